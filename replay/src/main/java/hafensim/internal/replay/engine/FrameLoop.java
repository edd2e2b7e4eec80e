package hafensim.internal.replay.engine;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.Ticker;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs an engine through a timeline. It holds inputs back until a frame follows them. The engine
 * therefore stays at the end of a frame while listeners read it, and the time of the next frame is
 * known.
 */
final class FrameLoop {
  /** More inputs than this are not held back, so that a long stall takes no more memory. */
  private static final int MOST_HELD = 50_000;

  private final Log timeline;
  private final OwnSettingGaps ownSettingGaps;
  private final InterfaceInputs interfaceInputs;
  private final List<Event> inside = new ArrayList<>();

  /** The inputs since the last frame, of which the first {@link #applied} have been applied. */
  private List<Event> held = new ArrayList<>();

  private List<Event> spare = new ArrayList<>();
  private int applied;

  /** The event that reading stopped at: a frame's start, unless too many inputs were held. */
  private @Nullable Event ahead;

  private boolean started;
  private long frames;
  private long nowNanos;
  private long player = Input.Player.NONE;
  private boolean anyPlayer;

  FrameLoop(Log timeline, OwnSettingGaps ownSettingGaps, InterfaceInputs interfaceInputs) {
    this.interfaceInputs = interfaceInputs;
    this.timeline = timeline;
    this.ownSettingGaps = ownSettingGaps;
  }

  /** The time of the input or the frame that the engine was last given. */
  long nowNanos() {
    return nowNanos;
  }

  /** The inputs that the engine has been given since the last whole frame. */
  List<Event> given() {
    return List.copyOf(held.subList(0, applied));
  }

  /** Runs the next frame. Gives null at the end of the log. */
  @Nullable Frame next(Ticker engine, View view) {
    if (!started) {
      started = true;
      hold(timeline.next());
    }
    // What comes after the last frame is applied too, since it can still crash the client.
    applyHeld(engine);
    while (ahead != null && !(ahead.input() instanceof Input.FrameStart)) {
      held.removeIf(
          event ->
              !(event.input() instanceof Input.SettingChange
                  || event.input() instanceof Input.ResourceName
                  || event.input() instanceof Input.Observation));
      applied = held.size();
      hold(ahead);
      applyHeld(engine);
    }
    return ahead == null ? null : frame(engine, view, ahead.nanos());
  }

  private Frame frame(Ticker engine, View view, long nanos) {
    List<Event> inputs = held;
    inside.clear();
    Event event = timeline.next();
    for (; event != null && event.before() != null; event = timeline.next()) {
      follow(event);
      inside.add(event);
      inputs.add(event);
    }
    nowNanos = nanos;
    applied = inputs.size();
    engine.frame(nanos, inside);
    held = spare;
    spare = inputs;
    held.clear();
    applied = 0;
    hold(event);
    boolean known = ahead != null && ahead.input() instanceof Input.FrameStart;
    return new Frame(
        ++frames,
        nanos,
        known ? requireNonNull(ahead).nanos() : Frame.UNKNOWN,
        inputs,
        view,
        player);
  }

  private void hold(@Nullable Event first) {
    Event event = first;
    while (event != null
        && !(event.input() instanceof Input.FrameStart)
        && held.size() - applied < MOST_HELD) {
      held.add(event);
      event = timeline.next();
    }
    ahead = event;
  }

  private void applyHeld(Ticker engine) {
    while (applied < held.size()) {
      Event event = held.get(applied++);
      nowNanos = event.nanos();
      follow(event);
      engine.apply(event);
    }
  }

  private void follow(Event event) {
    ownSettingGaps.follow(event);
    interfaceInputs.follow(event);
    if (event.input() instanceof Input.Player named) {
      player = named.gob();
      anyPlayer |= player != Input.Player.NONE;
    }
  }

  /** Whether the log has said so far which object is the player's. */
  boolean anyPlayer() {
    return anyPlayer;
  }
}
