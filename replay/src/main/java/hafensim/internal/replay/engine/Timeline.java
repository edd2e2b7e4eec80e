package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A log with the user's frames, stalls and settings merged in. At one instant the log's own events
 * come first, then the settings, then the frame.
 */
final class Timeline extends ForwardingLog {
  private static final long NEVER = Long.MAX_VALUE;
  private static final Input FRAME = new Input.FrameStart();

  /** 0 if the frames are the recorded ones. */
  private final int fps;

  private final Stall[] stalls;
  private final ArrayDeque<TimedSetting> settings;

  /** Once the user has set one, what the log says of it no longer counts. */
  private final Set<Setting> overruled = Setting.newSet();

  private @Nullable Event ahead;
  private boolean exhausted;
  private boolean insideRecordedFrame;
  private long frameIndex;
  private long frameNanos = NEVER;

  Timeline(Log source, Conditions conditions) {
    super(source);
    this.fps = Objects.requireNonNullElse(conditions.fpsFor(source.header()), 0);
    this.stalls = conditions.stalls().toArray(new Stall[0]);
    List<TimedSetting> sorted = new ArrayList<>(conditions.settings());
    sorted.sort(Comparator.comparingLong(TimedSetting::nanos));
    this.settings = new ArrayDeque<>(sorted);
    if (fps > 0) {
      advanceFrame();
    }
  }

  @Override
  public @Nullable Event next() {
    while (true) {
      if (ahead == null && !exhausted) {
        ahead = super.next();
        exhausted = ahead == null;
      }
      Event event = ahead;
      long horizon = event == null ? ending().nanos() + 1 : horizon(event);
      TimedSetting setting = settings.peek();
      if (setting != null && setting.nanos() < horizon && setting.nanos() <= frameNanos) {
        settings.remove();
        overruled.add(setting.change().setting());
        return new Event(Math.max(setting.nanos(), 0), setting.change());
      }
      if (frameNanos < horizon) {
        Event frame = new Event(frameNanos, FRAME);
        advanceFrame();
        return frame;
      }
      ahead = null;
      if (event == null || keeps(event)) {
        return event == null || event.before() == null || insideRecordedFrame
            ? event
            : new Event(event.nanos(), event.input());
      }
    }
  }

  /** What is merged in goes before this event if its time is less than this. */
  private long horizon(Event event) {
    if (insideRecordedFrame && event.before() != null) {
      return Long.MIN_VALUE;
    }
    return fps == 0 && event.input() instanceof Input.FrameStart
        ? event.nanos() + 1
        : event.nanos();
  }

  private boolean keeps(Event event) {
    if (event.input() instanceof Input.FrameStart) {
      insideRecordedFrame = fps == 0 && !stalled(event.nanos());
      return insideRecordedFrame;
    }
    return !(event.input() instanceof Input.SettingChange change
        && overruled.contains(change.setting()));
  }

  private void advanceFrame() {
    do {
      frameIndex++;
      // floor(k * 10^9 / fps), in two parts so that it cannot overflow.
      frameNanos = frameIndex / fps * Times.SECOND + frameIndex % fps * Times.SECOND / fps;
      for (Stall stall : stalls) {
        if (stall.covers(frameNanos)) {
          frameIndex =
              Math.max(
                  frameIndex, (stall.fromNanos() + stall.lengthNanos()) / Times.SECOND * fps - 1);
        }
      }
    } while (stalled(frameNanos));
  }

  private boolean stalled(long nanos) {
    for (Stall stall : stalls) {
      if (stall.covers(nanos)) {
        return true;
      }
    }
    return false;
  }
}
