package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.SameObjectsLog;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A log that notes its live client's crashes as it is read. */
public final class RecordedCrashes extends SameObjectsLog {
  /** A last frame that is shorter may only have been slow. */
  private static final long HANG_NANOS = 5 * Times.SECOND;

  /** Until then a frame may have been at other work. */
  private static final long STUCK_NANOS = Times.SECOND;

  private static final int MOST_FAILURES = 1000;

  private final boolean observed;
  private final History history = new History();
  private final List<RecordedCrash> failures = new ArrayList<>();
  private long lastFrameNanos = -1;
  private long failedFrameNanos = -1;

  /**
   * The last frame that was sampled while it was stuck. It has no inputs until a later one comes.
   */
  private @Nullable RecordedCrash stuck;

  private long stuckByNanos;

  public RecordedCrashes(Log source) {
    super(source);
    observed = source.header().observing() != Observed.Means.NONE;
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    if (observed && event != null) {
      follow(event);
    }
    return event;
  }

  private void follow(Event event) {
    if (event.input() instanceof Input.FrameStart) {
      lastFrameNanos = event.nanos();
    } else if (event.input() instanceof Input.Observation observation) {
      if (observation.observed() instanceof Observed.Failure failure) {
        failed(event.nanos(), failure);
      } else if (observation.observed() instanceof Observed.Sample sample
          && (sample.deadlock() || sample.intoNanos() >= STUCK_NANOS)) {
        sampled(event.nanos(), sample);
      }
    } else {
      if (stuck != null && event.nanos() > stuckByNanos) {
        stuck = withInputs(stuck);
      }
      history.note(event);
    }
  }

  private void failed(long nanos, Observed.Failure failure) {
    if (failure.ended() == Observed.Ended.FRAME) {
      failedFrameNanos = nanos;
    }
    if (failures.size() < MOST_FAILURES) {
      failures.add(
          new RecordedCrash(
              nanos, failure, ofTheClient(failure.root().calls()), history.describe()));
    }
  }

  /** An endless loop calls various methods, so its cause is the method that it never leaves. */
  private void sampled(long frameNanos, Observed.Sample sample) {
    List<Call> calls = ofTheClient(sample.threads().get(0).calls());
    if (stuck == null || stuck.nanos() != frameNanos) {
      stuck = new RecordedCrash(frameNanos, sample, calls, List.of());
      stuckByNanos = frameNanos + Math.min(sample.intoNanos(), STUCK_NANOS);
      return;
    }
    // A frame that has lasted this long may also have been slow elsewhere before it hung.
    boolean early = sample.deadlock() || length(stuck) < HANG_NANOS / 2;
    List<Call> earlier = stuck.calls();
    List<Call> shared = calls.stream().dropWhile(call -> !earlier.contains(call)).toList();
    stuck =
        new RecordedCrash(
            frameNanos, sample, early || shared.isEmpty() ? calls : shared, stuck.before());
  }

  private RecordedCrash withInputs(RecordedCrash hang) {
    return hang.before().isEmpty()
        ? new RecordedCrash(hang.nanos(), hang.seen(), hang.calls(), history.describe())
        : hang;
  }

  private static long length(RecordedCrash hang) {
    return ((Observed.Sample) hang.seen()).intoNanos();
  }

  public static List<Call> ofTheClient(List<Call> calls) {
    return calls.stream().filter(call -> Call.isOfTheClient(call.type())).toList();
  }

  /** Ask once the log has been read. */
  public List<RecordedCrash> all() {
    List<RecordedCrash> all = new ArrayList<>(failures);
    if (stuck != null && neverEnds(stuck)) {
      all.add(withInputs(stuck));
    }
    return all;
  }

  private boolean neverEnds(RecordedCrash frame) {
    if (lastFrameNanos > frame.nanos() || failedFrameNanos >= frame.nanos()) {
      return false;
    }
    // A log that was trimmed in the middle of a long frame still has all of that frame's samples.
    boolean lastsToTheEnd =
        ending().cutShort() || ending().nanos() + STUCK_NANOS >= frame.nanos() + length(frame);
    return frame.isDeadlock() || (length(frame) >= HANG_NANOS && lastsToTheEnd);
  }
}
