package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Leaks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches a {@code leaks: false} check. */
final class LeakMonitor implements Monitor {
  private static final int MOST_CHAINS = 10;

  /** A client may hold a thing for a few frames, and then let it go. */
  private static final long RECENT_NANOS = Times.SECOND;

  private final Evidence evidence;
  private @Nullable Leaks leaks;
  private long frameNumber;
  private long nanos;

  LeakMonitor(Evidence evidence) {
    this.evidence = evidence;
  }

  static boolean looksAt(Frame frame) {
    return frame.lastBy(Frame.END);
  }

  @Override
  public void frame(Frame frame) {
    if (looksAt(frame)) {
      leaks = frame.view().leaks();
      frameNumber = frame.number();
      nanos = frame.nanos();
    }
  }

  @Override
  public @Nullable Breach finish(Outcome outcome) {
    if (!outcome.provenance().client()) {
      throw new BadInput("`leaks` needs a real client, and the model is none; add --client");
    } else if (!outcome.only().withInterface()) {
      throw new BadInput(
          "`only` leaves out the interface, which holds things and lets them go in its frames; add"
              + " `interface` to it");
    } else if (outcome.crash() != null) {
      throw new BadInput("the client crashes before the end, where leaks are looked for");
    } else if (leaks == null) {
      throw new BadInput("no frame runs, so this cannot fail");
    } else if (leaks.departures() <= 0 && leaks.held().isEmpty()) {
      throw new BadInput(
          "no object has left and no widget has been destroyed by the last frame, so this cannot"
              + " fail; add an item such as {gob: 7, remove: true}, a second before the end");
    }
    return leaks.held().isEmpty() ? null : breach(leaks.held());
  }

  private Breach breach(List<Leaks.Held> all) {
    List<String> details = new ArrayList<>();
    all.stream().limit(MOST_CHAINS).forEach(held -> details.addAll(describe(held)));
    if (all.size() > MOST_CHAINS) {
      details.add("and " + Numbers.count(all.size() - MOST_CHAINS, "more chain"));
    }
    details.addAll(evidence.debugging(frameNumber));
    int count = all.stream().mapToInt(held -> held.count() + held.behind()).sum();
    Leaks.Held first = all.get(0);
    // A shrunk scenario must still give a mended client the time to let go.
    return new Breach(
        first.shape() + (isRecent(first) ? ", for a moment" : ""),
        Frame.END,
        "the client still holds "
            + Numbers.count(count, "thing")
            + " that had gone, at "
            + Times.format(nanos),
        details);
  }

  private boolean isRecent(Leaks.Held held) {
    return nanos - held.leftNanos() < RECENT_NANOS;
  }

  private List<String> describe(Leaks.Held held) {
    List<String> lines = new ArrayList<>(List.of(held.what() + ", is held by:"));
    held.chain().forEach(link -> lines.add("  " + link));
    if (held.count() > 1) {
      lines.add("  (and " + (held.count() - 1) + " more in the same way)");
    }
    if (held.behind() > 0) {
      lines.add(
          "  (and "
              + held.behind()
              + " more through "
              + (held.count() > 1 ? "these)" : "this one)"));
    }
    if (isRecent(held)) {
      lines.add("  (it has only just gone; a later `end` shows whether the client lets it go)");
    }
    return lines;
  }

  @Override
  public List<Check.Condition> conditions() {
    return List.of();
  }
}
