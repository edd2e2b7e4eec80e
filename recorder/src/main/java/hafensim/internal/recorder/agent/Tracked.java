package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.input.Step;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The recorder's data on one of the server's objects. All of its hooks run under that object's
 * lock, except the one for the object's leaving.
 */
final class Tracked {
  private static final long NEVER = -1;

  final long id;
  final int firstFrame;

  /**
   * Whether it has ever been sent an overlay, so that a count looks only where there may be one.
   */
  boolean overlaid;

  /** Whether it has ever been sent a movement. */
  boolean moved;

  boolean plant;

  /** As the client built them, read when it did, so that a count costs the frame little. */
  volatile int sprouts;

  final Decisions decisions;

  /** The last count that it was in. */
  volatile @Nullable ObjectCounts countedIn;

  private final Tap tap;
  private boolean inScene;
  private volatile boolean leaving;
  private volatile long leftInFrame = NEVER;

  Tracked(Tap tap, long id, int firstFrame) {
    this.tap = tap;
    this.id = id;
    this.firstFrame = firstFrame;
    this.decisions = new Decisions(id, firstFrame);
  }

  void note(
      Object gob,
      Step step,
      Map<Setting, Choice> read,
      Note.@Nullable Used resource,
      int overlaysAdded) {
    note(
        gob,
        new Note.Stepped(
            this, new Input.ObjectStep(step, id, firstFrame), read, resource, overlaysAdded));
  }

  /** Its next tick is then noted too, which tells whether this came before or after a frame's. */
  private void note(Object gob, Note.Stepped note) {
    tap.frames.flag(gob, true);
    tap.add(note);
  }

  void applying() {
    tap.frames.applying(this);
  }

  /** Follows a new drawable or resource attribute. */
  void lookAgain(Object gob) {
    countSprouts(plant ? GobParts.drawable(gob) : null);
    decisions.sways = GobParts.sway(gob) != null;
  }

  /** A fork's option may build the drawable again, from any thread. */
  void countSprouts(@Nullable Object drawable) {
    Object sprite =
        plant && drawable != null && Peek.has(drawable, "spr")
            ? Peek.orNull(drawable, "spr")
            : null;
    sprouts = sprite != null && Peek.has(sprite, "parts") ? Peek.items(sprite, "parts").size() : 0;
  }

  /** The client's own settings as they stand, for a step that built something. */
  Map<Setting, Choice> ownSettings(Object gob) {
    return tap.frames.own.read(Peek.get(gob, "glob"));
  }

  void swayChanged(Object gob, boolean sways) {
    decisions.sways = sways;
    tap.frames.flag(gob, true);
  }

  void putOff(Object gob) {
    decisions.putOff = true;
    tap.frames.flag(gob, true);
  }

  void joined(Object gob) {
    note(gob, Step.JOIN, Map.of(), null, 0);
  }

  void sceneChanged(Object gob) {
    boolean placed = !Peek.items(gob, "slots").isEmpty();
    if (placed != inScene && leftInFrame == NEVER) {
      inScene = placed;
      note(gob, placed ? Step.ENTER_SCENE : Step.EXIT_SCENE, Map.of(), null, 0);
    }
  }

  void leaving() {
    leaving = true;
  }

  /**
   * A virtual object that leaves of itself follows a rule, so only a loader's removal is an input.
   */
  void left(Object gob) {
    leftInFrame = tap.frames.number.get();
    if (leaving) {
      note(gob, Step.LEAVE, Map.of(), null, 0);
    }
  }

  static void spriteEnded(Object overlay) {
    Object gob = Peek.get(overlay, "gob");
    Peek.set(overlay, HookSites.FLAG, true);
    if (GobParts.isServers(overlay)
        && Peek.orNull(gob, HookSites.OURS) instanceof Tracked tracked) {
      Input.SpriteEnd end =
          new Input.SpriteEnd(
              tracked.id, tracked.firstFrame, Peek.number(overlay, "id").intValue());
      tracked.note(gob, new Note.Stepped(tracked, end, Map.of(), null, 0));
    }
  }

  void ticked(Object gob, boolean changed) {
    if (changed) {
      tap.frames.flag(gob, false);
      decisions.look(gob, input -> tap.add(new Note.Stepped(this, input, Map.of(), null, 0)));
      if (decisions.unsettled()) {
        tap.frames.flag(gob, true);
      }
    }
    ObjectCounts counts = tap.frames.counts;
    if (counts != null && leftInFrame != tap.frames.number.get()) {
      countedIn = counts;
      counts.count(gob, this);
    }
    if (changed) {
      tap.add(new Note.Ticked(this));
    }
  }
}
