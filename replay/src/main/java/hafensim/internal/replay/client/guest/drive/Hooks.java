package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Phase;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the patched client calls. A guest has one client at a time, so its parts are kept here.
 * {@link Patches} says where each call is.
 */
@SuppressWarnings({
  "NonFinalStaticField",
  "NullAway.Init"
}) // The driver sets them before the client runs.
public final class Hooks {
  private static final Random RANDOM = new Random(0);

  private static long nanos;
  private static Client client;
  private static ResourceShelf shelf;
  private static Options options;
  private static Sprites sprites;
  private static @Nullable SceneCounts counts;
  private static Ground ground;
  private static TheirParticles particles;
  private static @Nullable WeatherView view;
  private static @Nullable HeldMap heldMap;
  private static MissingLayers missingLayers;
  private static Consumer<Phase> phases;

  private Hooks() {}

  static void install(
      Client client,
      ResourceShelf shelf,
      Options options,
      Sprites sprites,
      MissingLayers missingLayers,
      Consumer<Phase> phases) {
    RANDOM.setSeed(0);
    Hooks.counts = null;
    Hooks.view = null;
    Hooks.heldMap = null;
    Hooks.ground = new Ground(client);
    Hooks.missingLayers = missingLayers;
    Hooks.client = client;
    Hooks.shelf = shelf;
    Hooks.options = options;
    Hooks.sprites = sprites;
    Hooks.phases = phases;
  }

  static void count(SceneCounts totals) {
    counts = totals;
  }

  static void surround(WeatherView view, TheirParticles particles, HeldMap heldMap) {
    Hooks.view = view;
    Hooks.particles = particles;
    Hooks.heldMap = heldMap;
  }

  /** Sets what the client's own clock reads. */
  static void setTime(long clientNanos) {
    nanos = clientNanos;
  }

  static long time() {
    return nanos;
  }

  public static double seconds() {
    return (double) nanos / 1e9;
  }

  public static long seed() {
    return RANDOM.nextLong();
  }

  public static double random() {
    return RANDOM.nextDouble();
  }

  public static void nothing() {}

  public static @Nullable Object none() {
    return null;
  }

  public static double groundHeight() {
    return 0;
  }

  public static Object up() {
    return requireNonNull(
        Client.invoke(
            requireNonNull(client.find("haven.Coord3f", "new(float, float, float)")),
            null,
            0f,
            0f,
            1f));
  }

  public static void gridAsked(Object map, Object place) {
    ground.provide(map, place, grid -> heldMap != null && heldMap.wasSent(grid));
  }

  public static Object camera(Object mapView) {
    return requireNonNull(view).camera(mapView);
  }

  public static void weatherMade(Object weather) {
    particles.made(weather);
  }

  public static void flakeMade(Object snow, Object flake) {
    particles.flakeMade(snow, flake);
  }

  public static void flakesMoved(Object snow, float dt) {
    particles.flakesMoved(snow, dt);
  }

  public static void particleSpawned(Object weather) {
    particles.spawned(weather);
  }

  public static void layerAsked(@Nullable Object answer, Object resource) {
    missingLayers.layerAsked(resource, answer);
  }

  public static void overlayEntering(Object overlay) {
    sprites.entering(overlay);
  }

  /** The client would ask the screen. */
  public static double largestScale() {
    return 2;
  }

  public static void readResources(Object pool) {
    shelf.readQueued(pool);
  }

  public static byte[] servedCode(byte[] classFile) {
    return Patches.apply(classFile);
  }

  public static boolean dormant() {
    return options.dormant();
  }

  public static List<Object> members() {
    return options.members();
  }

  public static void clockTicks() {
    phases.accept(Phase.CLOCK);
  }

  public static void objectsTick() {
    phases.accept(Phase.OBJECTS);
  }

  public static void overlayAdded(Object overlay, boolean later) {
    if (!later) {
      sprites.overlayAdded(overlay);
      gobChanged(Peek.get(overlay, "gob"));
    }
  }

  public static void gobChanged(Object gob) {
    if (counts != null) {
      counts.changed(OfflineSession.id(gob));
    }
  }

  public static boolean overlayDone(boolean done, Object overlay) {
    return sprites.done(overlay, done);
  }

  public static void spriteEnding(Object sprite) {
    sprites.ending(sprite);
  }

  public static void partAdded(Object sprite, float x, float y, float angle, Object node) {
    sprites.partAdded(sprite, new Sprites.Part(x, y, angle, node));
  }
}
