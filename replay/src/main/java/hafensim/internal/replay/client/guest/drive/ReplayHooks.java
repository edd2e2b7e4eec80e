package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.standin.Sprites;
import hafensim.internal.sim.input.Phase;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the patched client calls as it works. A guest has one client at a time, so its parts are
 * kept here. {@link Patches} says where each call is.
 */
@SuppressWarnings({"NonFinalStaticField", "NullAway.Init"}) // They are set before the client runs.
public final class ReplayHooks {
  private static LoadedClient client;
  private static Driver driver;

  /** Null until the session has begun. */
  private static @Nullable Running running;

  /** Whether the rain or snow that is ticking had no camera in the live client. */
  private static boolean idling;

  private ReplayHooks() {}

  static void install(LoadedClient client, Driver driver) {
    ReplayHooks.client = client;
    ReplayHooks.driver = driver;
    running = null;
    idling = false;
  }

  static void follow(Running session) {
    running = session;
  }

  public static void nothing() {}

  public static void connecting() {
    driver.startUp.connecting();
  }

  public static void sessionMade(Object session) {
    driver.startUp.sessionMade(session);
  }

  public static void interfaceMade(Object ui) {
    driver.startUp.interfaceMade(ui);
  }

  public static void widgetMade(Object widget) {
    driver.widgets.made(widget);
  }

  public static void widgetToldToGo(Object widget) {
    if (running != null) {
      driver.leaks.departures.toldToGo(widget);
    }
  }

  public static void widgetDestroyed(Object widget) {
    if (running != null) {
      driver.leaks.departures.destroyed(widget);
    }
  }

  public static void classDefined(Class<?> type) {
    driver.leaks.defined(type);
  }

  public static void messageSent(Object message) {
    driver.sent.add(message);
  }

  public static void messageUnhandled() {
    if (running != null) {
      running.ui.feed.unhandled();
    }
  }

  public static boolean refusesConsole() {
    return running != null && running.ui.refusesConsole();
  }

  public static void groundAsked(
      Object view, Object out, Object state, Object point, Consumer<@Nullable Object> answer) {
    if (running != null && view.equals(running.view.widget())) {
      running.ui.map.groundAsked(point, answer);
    }
  }

  public static void objectAsked(
      Object view, Object out, Object state, Object point, Consumer<@Nullable Object> answer) {
    if (running != null && view.equals(running.view.widget())) {
      running.ui.map.objectAsked(point, answer);
    }
  }

  public static void deltaReceived(@Nullable Object work) {
    if (running != null) {
      running.session.received(work);
    }
  }

  public static void readResources(Object pool) {
    driver.supplier.readQueued(pool);
  }

  public static void layerWanted(Object resource, Class<?> layer, @Nullable Object id) {
    driver.supplier.boneAsked(resource, layer, id);
  }

  public static void layerAsked(@Nullable Object answer, Object resource) {
    driver.missingLayers.layerAsked(resource, answer);
  }

  public static byte[] servedCode(byte[] classFile) {
    return client.loader.patch(classFile);
  }

  public static void gridAsked(Object map, Object place) {
    driver.ground.provide(map, place, running == null ? null : running.map);
  }

  public static void meshAsked(Object grid, Object place) {
    driver.ground.buildIfNeverBuilt(grid, place);
  }

  public static boolean dormant() {
    return driver.options.dormant();
  }

  private static void reach(Phase phase) {
    if (running != null) {
      running.frames.reach(phase);
    }
  }

  public static void worldTicks() {
    reach(Phase.SKY);
  }

  public static void clockTicks() {
    reach(Phase.CLOCK);
  }

  public static void objectsTick() {
    reach(Phase.OBJECTS);
  }

  public static void worldTicked() {
    if (running != null) {
      running.worldTicked();
    }
  }

  public static void sceneTicked(Object view) {
    if (running != null && view.equals(running.view.widget())) {
      running.frames.sceneTicked();
    }
  }

  public static boolean withholdsWeather() {
    return running != null && running.withholdsWeather();
  }

  public static void weatherGiven(Collection<?> weathers) {
    if (running != null) {
      running.weatherGiven(weathers);
    }
  }

  public static void weatherState(Object weather, @Nullable Object state) {
    driver.drawn.stateGiven(weather, state);
  }

  public static boolean holdsBack(Object list, Object gob) {
    return running != null && running.gate.holdsBack(gob);
  }

  public static void gobLeaves(Object gob) {
    if (running != null) {
      running.gate.forget(gob);
      driver.leaks.departures.left(gob);
    }
  }

  public static void slotAdded(Object tree) {
    driver.drawn.slots.added(tree);
  }

  public static void slotRemoved(Object tree) {
    driver.drawn.slots.removed(tree);
  }

  public static void weatherMade(Object weather) {
    driver.weathers.particles.made(weather);
  }

  public static void particlesTick(String resource) {
    idling = driver.weathers.isIdle(resource);
  }

  public static void particlesTicked() {
    idling = false;
  }

  public static void cameraAsked() {
    if (idling) {
      throw client.loading();
    }
  }

  public static void flakeMade(Object snow, Object flake) {
    driver.weathers.particles.flakeMade(snow, flake);
  }

  public static void flakesMoved(Object snow, float dt) {
    driver.weathers.particles.flakesMoved(snow, dt);
  }

  public static void particleSpawned(Object weather) {
    driver.weathers.particles.spawned(weather);
  }

  public static void overlayEntering(Object overlay) {
    driver.sprites.entering(overlay);
  }

  public static void overlayAdded(Object overlay, boolean later) {
    if (!later) {
      driver.sprites.overlayAdded(overlay);
      gobChanged(Peek.get(overlay, "gob"));
    }
  }

  public static void gobChanged(Object gob) {
    if (running != null) {
      running.readings.counts.changed(GobParts.id(gob));
    }
  }

  public static boolean overlayDone(boolean done, Object overlay) {
    return driver.sprites.done(overlay, done);
  }

  public static void spriteEnding(Object sprite) {
    driver.sprites.ending(sprite);
  }

  public static void partAdded(Object sprite, float x, float y, float angle, Object node) {
    driver.sprites.partAdded(sprite, new Sprites.Part(x, y, angle, node));
  }
}
