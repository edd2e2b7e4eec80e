package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;

/** Collects the stalls and the changes of settings in a replay. */
final class StallsAndSettings implements Listener {
  static final int MOST_STALLS = 1000;

  /** For each setting, so that a camera on the move does not crowd the others out. */
  static final int MOST_CHANGES = 200;

  private static final long LONG_FRAME_NANOS = Times.SECOND / 2;

  /** A setting as {@code --set} spells it, and the first frame that it holds in. */
  record Change(long nanos, long frameNanos, String text) {}

  private final List<Stall> asked;
  private final Queue<Stall> longFrames =
      new PriorityQueue<>(
          Comparator.comparingLong(Stall::lengthNanos).thenComparingLong(Stall::fromNanos));
  private final List<Change> changes = new ArrayList<>();
  private final Map<Setting, Long> changeCounts = Setting.newMap();
  private long longFrameCount;
  private long lastNanos;
  private long shortestNanos = Long.MAX_VALUE;

  StallsAndSettings(List<Stall> asked) {
    this.asked = asked;
  }

  @Override
  public void frame(Frame frame) {
    for (Event event : frame.inputs()) {
      if (event.input() instanceof Input.SettingChange change
          && changeCounts.merge(change.setting(), 1L, Long::sum) <= MOST_CHANGES) {
        changes.add(new Change(event.nanos(), frame.nanos(), SettingText.format(change)));
      }
    }
    long length = frame.nanos() - lastNanos;
    if (frame.number() > 1 && length > LONG_FRAME_NANOS && !wasAsked(lastNanos, frame.nanos())) {
      longFrames.add(new Stall(lastNanos, length));
      if (++longFrameCount > MOST_STALLS) {
        longFrames.remove();
      }
    }
    shortestNanos = frame.number() > 1 ? Math.min(shortestNanos, length) : shortestNanos;
    lastNanos = frame.nanos();
  }

  /** The least time from one frame to the next; 0 if there were not two. */
  long shortestNanos() {
    return shortestNanos == Long.MAX_VALUE ? 0 : shortestNanos;
  }

  private boolean wasAsked(long fromNanos, long toNanos) {
    return asked.stream()
        .anyMatch(stall -> stall.fromNanos() > fromNanos && stall.fromNanos() < toNanos);
  }

  /** Those that were asked for, however short, and the long frames that were not. */
  List<Stall> stalls() {
    return Stream.concat(asked.stream(), longFrames.stream())
        .sorted(Comparator.comparingLong(Stall::fromNanos))
        .toList();
  }

  List<Change> changes() {
    return changes;
  }

  List<Gap> leftOut() {
    List<Gap> gaps = new ArrayList<>();
    if (longFrameCount > MOST_STALLS) {
      gaps.add(PageLimit.on("the stalls", "the longest " + MOST_STALLS + " of " + longFrameCount));
    }
    changeCounts.forEach(
        (setting, count) -> {
          if (count > MOST_CHANGES) {
            gaps.add(
                PageLimit.on(
                    "the changes of " + setting, "the first " + MOST_CHANGES + " of " + count));
          }
        });
    return gaps;
  }
}
