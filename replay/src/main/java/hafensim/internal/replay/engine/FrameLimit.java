package hafensim.internal.replay.engine;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.SameObjectsLog;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Refuses a log as soon as a time in it asks for too many made-up frames, and before they run. */
public final class FrameLimit extends SameObjectsLog {
  /** Nine days at 60 a second, or thirteen hours at 1,000. */
  private static final long MAX_FRAMES = 50_000_000;

  /** Above this rate the frames cost far more than reading the log twice, to refuse it at once. */
  private static final int LOOK_FIRST_FPS = 1_000;

  private final int fps;
  private final long lastNanos;

  private FrameLimit(Log source, int fps, List<Stall> stalls) {
    super(source);
    this.fps = fps;
    this.lastNanos = lastNanos(fps, stalls);
  }

  /** Recorded frames are in the log one by one, so they need no limit. */
  static Log on(Log log, Source source) {
    Integer fps = source.conditions().fpsFor(log.header());
    if (fps == null) {
      return log;
    }
    List<Stall> stalls = source.conditions().stalls();
    if (fps > LOOK_FIRST_FPS && source.files().stream().noneMatch(Inputs::isPipe)) {
      try (Log ahead = new FrameLimit(source.open(), fps, stalls)) {
        ahead.skipToEnd();
      }
    }
    return new FrameLimit(log, fps, stalls);
  }

  /** For a session whose end is known before it is read. */
  public static long require(long endNanos, int fps, List<Stall> stalls) {
    if (endNanos > lastNanos(fps, stalls)) {
      throw refusal(endNanos, fps);
    }
    return endNanos;
  }

  /** The time by which the limit's worth of frames has run. */
  private static long lastNanos(int fps, List<Stall> stalls) {
    long last = MAX_FRAMES * Times.SECOND / fps;
    long counted = 0;
    List<Stall> sorted = new ArrayList<>(stalls);
    if (sorted.size() > 1) {
      sorted.sort(Comparator.comparingLong(Stall::fromNanos));
    }
    for (Stall stall : sorted) {
      long end = stall.fromNanos() + stall.lengthNanos();
      if (stall.fromNanos() <= last && end > counted) {
        last += end - Math.max(stall.fromNanos(), counted);
        counted = end;
      }
    }
    return last;
  }

  private static BadInput refusal(long nanos, int fps) {
    return new BadInput(
        Times.format(nanos)
            + " at "
            + fps
            + " frames a second is past the limit of "
            + MAX_FRAMES
            + " frames; choose a lower rate, or a shorter session");
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    long nanos = event == null ? ending().nanos() : event.nanos();
    if (nanos > lastNanos) {
      throw refusal(nanos, fps);
    }
    return event;
  }
}
