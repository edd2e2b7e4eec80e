package hafensim.internal.replay.client.guest.standin;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;

/** Seeds, counts and lists the particles of the game's own rain and snow. */
public final class TheirParticles {
  public static final String RAIN = "haven/res/gfx/fx/rain/Rain";
  public static final String SNOW = "haven/res/gfx/fx/snow/Snow";

  /** No profile has a path for these, since a live log must not be held to random numbers. */
  static final Set<BuiltInField> FIELDS =
      Set.of(
          BuiltInField.RAIN_SPAWNED,
          BuiltInField.RAIN_DROPS,
          BuiltInField.RAIN_SPLASHES,
          BuiltInField.SNOW_SPAWNED,
          BuiltInField.SNOW_FLAKES);

  /** A splash is thrown up so that it lands as it ends. */
  private static final float GRAVITY = 98.2f;

  /** What the code keeps no note of, for one weather. */
  private static final class Tally {
    long spawned;
    double seconds;
    final Map<Object, Birth> flakes = new WeakHashMap<>();
  }

  private record Birth(long number, double seconds, List<Float> place) {}

  private final Map<String, Long> built = new HashMap<>();
  private final Map<Object, Tally> tallies = new WeakHashMap<>();

  /**
   * The client builds its weathers in the order of a hash that differs from run to run, so each
   * class has seeds of its own.
   */
  public void made(Object weather) {
    String type = weather.getClass().getName();
    long number = built.merge(type, 1L, Long::sum);
    if (Peek.has(weather, "rnd") && Peek.orNull(weather, "rnd") instanceof Random random) {
      random.setSeed(type.hashCode() + number * 0x9e3779b97f4a7c15L);
    }
    if (Stream.of("mkdrop(float)", "addflake()")
        .anyMatch(shape -> LoadedClient.find(weather.getClass(), shape) != null)) {
      tallies.put(weather, new Tally());
    }
  }

  public void spawned(Object weather) {
    Tally tally = tallies.get(weather);
    if (tally != null) {
      tally.spawned++;
    }
  }

  public void flakeMade(Object snow, Object flake) {
    Tally tally = tallies.get(snow);
    if (tally != null && Peek.hasAll(flake, "x", "y", "z")) {
      List<Float> place = List.of(real(flake, "x"), real(flake, "y"), real(flake, "z"));
      tally.flakes.put(flake, new Birth(tally.spawned, tally.seconds, place));
    }
  }

  public void flakesMoved(Object snow, float dt) {
    Tally tally = tallies.get(snow);
    if (tally != null) {
      tally.seconds += dt;
    }
  }

  /** Unknown where another version of the code keeps it otherwise. */
  Datum read(BuiltInField field, Object weather) {
    return switch (field) {
      case RAIN_DROPS -> count(weather, "drops");
      case RAIN_SPLASHES -> count(weather, "splashes");
      case SNOW_FLAKES -> count(weather, "nf");
      default -> {
        Tally tally = tallies.get(weather);
        yield tally == null ? Datum.UNKNOWN : new Datum.Count(tally.spawned);
      }
    };
  }

  private static Datum count(Object weather, String name) {
    if (!Peek.has(weather, name)) {
      return Datum.UNKNOWN;
    }
    return new Datum.Count(
        Peek.orNull(weather, name) instanceof Number number
            ? number.longValue()
            : Peek.items(weather, name).size());
  }

  List<List<Datum>> rows(Object weather) {
    List<List<Datum>> rows = new ArrayList<>();
    add(rows, "drop", oldestFirst(weather, "drops").map(TheirParticles::drop));
    add(rows, "splash", oldestFirst(weather, "splashes").map(TheirParticles::splash));
    Tally tally = tallies.get(weather);
    if (tally != null
        && Peek.hasAll(weather, "flakes", "nf")
        && Peek.get(weather, "flakes") instanceof Object[] all) {
      long live = Peek.number(weather, "nf").longValue();
      add(
          rows,
          "flake",
          Stream.of(all)
              .limit(live)
              .filter(tally.flakes::containsKey)
              .sorted(
                  Comparator.comparingLong(
                      flake -> requireNonNull(tally.flakes.get(flake)).number()))
              .map(flake -> flake(flake, tally)));
    }
    return rows;
  }

  private static Stream<?> oldestFirst(Object weather, String name) {
    return Peek.has(weather, name)
        ? Peek.items(weather, name).stream()
            .sorted(Comparator.comparingDouble(each -> -real(each, "tm")))
        : Stream.empty();
  }

  private static void add(List<List<Datum>> rows, String kind, Stream<Stream<Datum>> particles) {
    int first = rows.size();
    particles.forEachOrdered(
        cells -> {
          Stream<Datum> key = Stream.of(new Datum.Text(kind), new Datum.Count(rows.size() - first));
          rows.add(Stream.concat(key, cells).toList());
        });
  }

  /** It keeps where it will land, and the table has where it started. */
  private static Stream<Datum> drop(Object drop) {
    float life = real(drop, "life");
    Stream<Float> start =
        Stream.of("x", "y", "z")
            .map(axis -> real(drop, "t" + axis) - life * real(drop, axis + "v"));
    return ofRain(drop, Stream.concat(start, reals(drop, "xv", "yv", "zv")));
  }

  private static Stream<Datum> splash(Object splash) {
    Stream<Float> upward = Stream.of(GRAVITY * real(splash, "life"));
    return ofRain(splash, Stream.concat(reals(splash, "ox", "oy", "oz", "xv", "yv"), upward));
  }

  private static Stream<Datum> ofRain(Object particle, Stream<Float> path) {
    return Stream.concat(
        Stream.concat(path, reals(particle, "tm", "life")).map(value -> new Datum.Real(value)),
        Stream.of(new Datum.Count(Peek.number(particle, "norm").longValue())));
  }

  private static Stream<Datum> flake(Object flake, Tally tally) {
    Birth birth = requireNonNull(tally.flakes.get(flake));
    Datum age = new Datum.Real((float) (tally.seconds - birth.seconds()));
    return Stream.concat(
        Stream.concat(birth.place().stream(), reals(flake, "xv", "yv", "zv"))
            .map(value -> new Datum.Real(value)),
        Stream.of(age, Datum.ABSENT, Datum.ABSENT));
  }

  private static Stream<Float> reals(Object owner, String... names) {
    return Stream.of(names).map(name -> real(owner, name));
  }

  private static float real(Object owner, String name) {
    return Peek.number(owner, name).floatValue();
  }
}
