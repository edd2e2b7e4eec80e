package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The times at which the player acts. A real player reacts to the screen, and a real server reacts
 * to the player, but a script cannot. So no fault may move a message or a frame past an action.
 */
final class ActionTimes {
  /** A player needs this long to see a change. It also holds a frame of the lowest rate. */
  private static final long SEEING_NANOS = Times.SECOND / 4;

  /**
   * A button goes down in one frame and up in the next, and the map finds its target in a third.
   */
  private static final int FRAMES_TO_ACT = 3;

  private final NavigableSet<Long> actions = new TreeSet<>();
  private final int fps;
  private final int leastFps;

  /** Takes events in the order of their times, and the frame rate that they pass at. */
  ActionTimes(List<Event> events, int fps) {
    this.fps = fps;
    NavigableSet<Long> instants = new TreeSet<>();
    for (Event event : events) {
      if (event.input() instanceof Input.PlayerAction) {
        actions.add(event.nanos());
      }
      if (event.input() instanceof Input.PlayerAction || Network.carries(event.input())) {
        instants.add(event.nanos());
      }
    }
    long longestFrame = Times.SECOND;
    for (long action : actions) {
      Long before = instants.lower(action);
      Long after = instants.higher(action);
      longestFrame = Math.min(longestFrame, before == null ? action : action - before);
      longestFrame =
          after == null ? longestFrame : Math.min(longestFrame, (after - action) / FRAMES_TO_ACT);
    }
    leastFps = (int) Math.min(fps, Math.floorDiv(Times.SECOND - 1, Math.max(longestFrame, 1)) + 1);
  }

  boolean actsAt(long nanos) {
    return actions.contains(nanos);
  }

  boolean any() {
    return !actions.isEmpty();
  }

  /** When what is sent at that time comes, if it is put off as far as the next action allows. */
  long due(long sentNanos, long wishedNanos) {
    Long action = actions.ceiling(sentNanos);
    long seeing = Math.max(SEEING_NANOS, Times.SECOND / fps);
    return action == null
        ? wishedNanos
        : Math.min(wishedNanos, Math.max(sentNanos, action - seeing));
  }

  /** The same for a message that only waits for those in front of it. */
  long notAfterTheNext(long sentNanos, long wishedNanos) {
    return Math.min(
        wishedNanos, Objects.requireNonNullElse(actions.ceiling(sentNanos), Long.MAX_VALUE));
  }

  /** As much of a fault of the frames as leaves each action its frames; null if none does. */
  @Nullable PlantedFault fitted(PlantedFault fault) {
    if (fault.kind() == FaultKind.FPS) {
      return new PlantedFault(FaultKind.FPS, 0, 0, 0, Math.max(fault.amount(), leastFps));
    } else if (fault.kind() != FaultKind.STALL) {
      return fault;
    }
    long from = fault.fromNanos();
    Long last = actions.floor(from);
    if (last != null) {
      from = Math.max(from, last + FRAMES_TO_ACT * Math.max(SEEING_NANOS, Times.SECOND / fps));
    }
    long to = due(fault.fromNanos(), fault.toNanos());
    return to > from ? new PlantedFault(FaultKind.STALL, from, to - from, 0, 0) : null;
  }
}
