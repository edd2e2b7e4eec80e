package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Notes the slow frames. They are judged at the end, since a sample may come after its frame. */
final class SlowFrames implements Detector {
  /** A little over the recorder's, so that a limit of ten frames a second is not slow. */
  private static final long SLOW_NANOS = Observed.SLOW_FRAME_NANOS * 21 / 20;

  private static final long LOGIN_NANOS = 10 * Times.SECOND;
  private static final long NEW_MAP_NANOS = 5 * Times.SECOND;

  /** Over a day of nothing else. Stalls are kept even so. */
  private static final int MOST_KEPT = 1_000_000;

  private record Noted(long fromNanos, long toNanos, long usualNanos, boolean loading) {}

  private final Conditions conditions;
  private final Consumer<Incident> found;
  private final Observations observations = new Observations();
  private final List<Noted> noted = new ArrayList<>();
  private boolean recorded;
  private boolean sampled;
  private long lastNanos;
  private long usualNanos;
  private long loadedNanos;

  SlowFrames(Conditions conditions, Consumer<Incident> found) {
    this.conditions = conditions;
    this.found = found;
  }

  /** Takes the log's header, before {@link #finish}. */
  void logIs(Header header) {
    recorded = conditions.fpsFor(header) == null;
    sampled = recorded && header.observing() != Observed.Means.NONE;
  }

  @Override
  public void frame(Frame frame) {
    for (Event event : frame.inputs()) {
      observations.see(event);
      if (event.input() instanceof Input.ViewChange view && view.composing()) {
        loadsFor(frame, LOGIN_NANOS);
      } else if (event.input().equals(Input.GridsDropped.ALL)) {
        loadsFor(frame, NEW_MAP_NANOS);
      }
    }
    long length = frame.nanos() - lastNanos;
    if (frame.number() == 1) {
      loadsFor(frame, LOGIN_NANOS);
    } else {
      if (length > (noted.size() < MOST_KEPT ? SLOW_NANOS : Stalls.NOTICED_NANOS)) {
        noted.add(new Noted(lastNanos, frame.nanos(), usualNanos, lastNanos < loadedNanos));
      }
      usualNanos += (Math.min(length, Stalls.NOTICED_NANOS) - usualNanos) / 8;
    }
    lastNanos = frame.nanos();
  }

  private void loadsFor(Frame frame, long nanos) {
    loadedNanos = Math.max(loadedNanos, frame.nanos() + nanos);
  }

  @Override
  public void finish(long endNanos) {
    observations.finish();
    List<SlowFrame> frames = noted.stream().map(this::judged).toList();
    frames.forEach(frame -> Stalls.of(frame, sampled).ifPresent(found));
    LowRates rates = new LowRates(frames, found);
    Stutters.amongQuickFrames(rates.apart(), found);
    Stutters.amongSlowFrames(rates.lesserParts(), found);
  }

  private SlowFrame judged(Noted frame) {
    boolean real =
        recorded
            && conditions.stalls().stream()
                .map(Stall::fromNanos)
                .noneMatch(nanos -> nanos > frame.fromNanos() && nanos < frame.toNanos());
    String why =
        real
            ? "the log is from a recorder that took no samples"
            : "the replay made these frame times, so no log has samples of them";
    return new SlowFrame(
        frame.fromNanos(),
        frame.toNanos(),
        frame.usualNanos(),
        real && frame.loading(),
        real && sampled
            ? observations.parts(frame.fromNanos(), frame.toNanos())
            : List.of(
                new SlowFrame.Part(
                    Holdup.Sort.UNKNOWN, why, frame.toNanos() - frame.fromNanos(), List.of())));
  }
}
