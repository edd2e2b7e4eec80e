package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Step;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/**
 * Keeps what the renderer and the resources' own code have decided about one object, such as
 * whether it sways. The agent reads this at the end of the object's tick, under the object's lock,
 * so that the log and a checkpoint always agree.
 */
final class Decisions {
  private final long id;
  private final int firstFrame;

  /** A fork's option may change it from any thread. */
  volatile boolean sways;

  /** Whether the server has given it a drawable. */
  boolean drawn;

  /** Whether the tick that is under way has had to put something off. */
  boolean putOff;

  /** Whether it was built as a tree, so that a replay takes it to sway unless it is told. */
  boolean builtAsTree;

  private boolean loggedSway;
  private boolean kept;
  private List<Object> waiting = List.of();

  Decisions(long id, int firstFrame) {
    this.id = id;
    this.firstFrame = firstFrame;
  }

  /** Whether the log says that the object sways. */
  boolean loggedSway() {
    return loggedSway;
  }

  /** Whether something may change in its next tick that no hook would tell of. */
  boolean unsettled() {
    return kept || !waiting.isEmpty();
  }

  /** Gives the inputs for what has changed since the last call. */
  void look(Object gob, Consumer<Input.OfObject> inputs) {
    boolean swaysNow = sways;
    if (swaysNow != loggedSway || (builtAsTree && !swaysNow)) {
      loggedSway = swaysNow;
      inputs.accept(step(swaysNow ? Step.BEGIN_SWAY : Step.END_SWAY));
    }
    builtAsTree = false;
    if (kept != (!drawn && keptByItsOwn(gob))) {
      kept = !kept;
      inputs.accept(step(kept ? Step.KEEP : Step.LET_GO));
    }
    if (putOff || !waiting.isEmpty()) {
      lookAtOverlays(gob, inputs);
    }
    putOff = false;
  }

  private static boolean keptByItsOwn(Object gob) {
    Collection<?> overlays = Peek.items(gob, "ols");
    return Peek.flag(gob, "virtual")
        && overlays.stream().noneMatch(GobParts::isServers)
        && (!overlays.isEmpty() || GobParts.drawable(gob) != null);
  }

  private void lookAtOverlays(Object gob, Consumer<Input.OfObject> inputs) {
    List<Object> before = waiting;
    waiting =
        !putOff
            ? List.of()
            : Peek.items(gob, "ols").stream()
                .filter(each -> GobParts.isServers(each) && Peek.orNull(each, "slots") == null)
                .map(Object.class::cast)
                .toList();
    // Ends come first, since an overlay may have been replaced by another of its id.
    before.stream()
        .filter(each -> !waiting.contains(each))
        .forEach(each -> inputs.accept(wait(each, false)));
    waiting.stream()
        .filter(each -> !before.contains(each))
        .forEach(each -> inputs.accept(wait(each, true)));
  }

  private Input.OfObject step(Step step) {
    return new Input.ObjectStep(step, id, firstFrame);
  }

  private Input.OfObject wait(Object overlay, boolean waits) {
    return new Input.OverlayWait(id, firstFrame, Peek.number(overlay, "id").intValue(), waits);
  }
}
