package hafensim.internal.replay.client.guest.drive;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.boot.StackText;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.outside.Time;
import hafensim.internal.replay.engine.FrameScope;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Phase;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * Runs a client's frames. A live log has inputs inside a frame, so the client calls back at each
 * phase, and this class applies the inputs that belong there.
 */
final class Frames {
  private final LoadedClient client;
  private final Outside outside;
  private final GameSession session;
  private final GameView view;
  private final SessionStart start;
  private final Consumer<Event> apply;
  private final Queue<Event> inside = new ArrayDeque<>();
  private boolean started;
  private boolean underWay;
  private boolean sceneTicked;
  private boolean awaitsWeather;
  private long frameNanos;

  Frames(
      LoadedClient client,
      Outside outside,
      GameSession session,
      GameView view,
      SessionStart start,
      Consumer<Event> apply) {
    this.client = client;
    this.outside = outside;
    this.session = session;
    this.view = view;
    this.start = start;
    this.apply = apply;
  }

  void run(long nanos, List<Event> events) {
    double passed = started ? Math.max(seconds(nanos) - seconds(frameNanos), 0) : 0;
    started = true;
    frameNanos = nanos;
    inside.addAll(events);
    Time.set(start.originNanos() + nanos);
    underWay = true;
    sceneTicked = false;
    if (start.scope() != FrameScope.WHOLE) {
      client.call(RequiredMethod.TICK, session.glob);
      view.tickAlone(passed);
      if (start.scope() == FrameScope.MAP_VIEW) {
        outside.threads.settle();
      }
    } else if (!outside.renderer.runFrame()) {
      throw new ClientCrash(
          ClientCrash.WAITS + ", since it waits for something that never comes",
          StackText.lines(outside.threads.stackOf(true)));
    }
    reach(Phase.WEATHER);
    underWay = false;
    awaitsWeather = false;
  }

  boolean isUnderWay() {
    return underWay;
  }

  private double seconds(long nanos) {
    return (double) (start.originNanos() + nanos) / 1e9;
  }

  /** Applies what came before this phase of the frame. */
  void reach(Phase phase) {
    if (underWay && !inside.isEmpty()) {
      while (!inside.isEmpty() && requireNonNull(inside.element().before()).compareTo(phase) <= 0) {
        apply.accept(inside.remove());
      }
      Time.set(start.originNanos() + frameNanos);
    }
  }

  /** The map view has ticked its scene, and goes on to the sun and the weather. */
  void sceneTicked() {
    reach(Phase.SUN);
    sceneTicked = true;
    awaitsWeather = true;
  }

  /** Whether the map view was ticked in the last frame. */
  boolean tickedTheScene() {
    return sceneTicked;
  }

  /** Gives whether this is the map view's call for the frame, and not some other code's. */
  boolean weatherAsked() {
    boolean byTheView = awaitsWeather;
    awaitsWeather = false;
    return byTheView;
  }
}
