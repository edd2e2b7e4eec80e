package hafensim.internal.replay.client.host;

import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A short, busy session that moves every field: late names, stale and repeated deltas, odd clock
 * clock updates, stalls and settings. It holds nothing that a server would not send.
 */
public final class RandomSession {
  private static final long LENGTH = 20 * Times.SECOND;
  private static final List<String> WEATHERS =
      List.of("clouds", "wet", "rain", "snow", "seasonmap", "quake");

  /** The resources by id: the weathers, then these. */
  private static final int PLUME = 6,
      MARKER = 7,
      HIDE = 8,
      KILN = 9,
      CLUE = 10,
      WHEAT = 11,
      HOPS = 12,
      CHIVES = 13,
      BODY = 14,
      SWAY = 15,
      NIL = 16,
      GRASS = 17;

  private final Random random;
  private final List<Event> events = new ArrayList<>();
  private final Map<Long, Integer> frames = new HashMap<>();
  public final Conditions conditions;

  /** It changes only those settings. */
  public RandomSession(long seed, Set<Setting> settings, Rules rules) {
    random = new Random(new SplittableRandom(seed).nextLong());
    nameResources();
    events.add(new Event(0, new Input.LightChange(false, light())));
    updates();
    repeat(5, () -> new Input.AstroChange(true, astronomy()));
    repeat(8, () -> new Input.LightChange(chance(80), light()));
    repeat(
        4,
        () ->
            new Input.SkyChange(
                true,
                List.<Value>of(
                        Value.Scalar.of(random.nextInt(20) - 1),
                        Value.Scalar.of(MARKER),
                        Value.Scalar.of(random.nextFloat()))
                    .subList(0, pick(List.of(0, 1, 3)))));
    repeat(10, () -> new Input.WeatherChange(chance(85), weather()));
    List<Long> times = LongStream.range(0, 250).map(i -> time()).sorted().boxed().toList();
    times.forEach(nanos -> events.add(new Event(nanos, objectMessage())));
    name(NIL, "gfx/tiles/nil", tileset("nil"));
    name(GRASS, "gfx/tiles/grass", tileset("gnd"));
    events.add(new Event(0, TimedSetting.parse("camera=0,0").change()));
    repeat(12, () -> chance(80) ? grid() : new Input.GridsDropped(0, 0, random.nextInt(3) - 1, 1));
    events.sort(Comparator.comparingLong(Event::nanos));
    List<BuiltInSetting> known =
        Stream.of(BuiltInSetting.values()).filter(settings::contains).toList();
    conditions =
        new Conditions(
            pick(List.of(7, 20, 30, 60)),
            Stream.generate(() -> new Stall(time(), time() / 8)).limit(random.nextInt(3)).toList(),
            Stream.generate(() -> setting(pick(known))).limit(known.isEmpty() ? 0 : 25).toList(),
            rules,
            false);
  }

  public Log log() {
    return new ListLog(events, LENGTH);
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Some fall on a frame. */
  private long time() {
    return chance(20) ? random.nextInt(20) * Times.SECOND : random.nextInt(20_000_000) * 1000L;
  }

  private void repeat(int count, Supplier<Input> input) {
    for (int i = 0; i < count; i++) {
      events.add(new Event(time(), input.get()));
    }
  }

  private void nameResources() {
    for (int id = 0; id < WEATHERS.size(); id++) {
      name(id, "gfx/fx/" + WEATHERS.get(id), id == WEATHERS.size() - 1 ? madeUpWeather() : null);
    }
    name(PLUME, Resource.PLUME, null);
    name(MARKER, "gfx/fx/marker", facts(List.of(), List.of(), List.of()));
    name(HIDE, "gfx/terobjs/items/hide", facts(List.of(), List.of(-1), List.of()));
    name(KILN, "gfx/terobjs/kiln", facts(List.of(), List.of(-1), List.of()));
    name(CLUE, "gfx/terobjs/clue", facts(List.of(), List.of(-1), List.of()));
    name(WHEAT, "gfx/terobjs/plants/wheat", plant(PlantFactory.GROWING, 1 + random.nextInt(12)));
    name(HOPS, "gfx/terobjs/plants/hops", plant(PlantFactory.TRELLIS, 1 + random.nextInt(12)));
    name(
        CHIVES,
        "gfx/terobjs/herbs/chives",
        plant(PlantFactory.GAUSSIAN, 2, 2 + random.nextInt(8), 3));
    name(BODY, "gfx/kritter/hedgehog", facts(List.of(), List.of(), List.of()));
    name(SWAY, Attribute.Custom.SWAY, null);
  }

  private ResourceFacts madeUpWeather() {
    return new ResourceFacts(
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        ResourceFacts.Trait.NO,
        ResourceFacts.Trait.NO,
        null,
        new ResourceFacts.Habits(chance(50) ? 0 : time() / 4, chance(50)));
  }

  private void name(int id, String name, ResourceFacts facts) {
    long nanos = chance(75) ? 0 : time();
    events.add(new Event(nanos, new Input.ResourceName(id, name, 1)));
    events.add(new Event(nanos, new Input.ResourceArrival(id, facts, "")));
  }

  private static ResourceFacts facts(
      List<ResourceFacts.Entry> code, List<Integer> meshes, List<Integer> links) {
    return new ResourceFacts(
        code,
        List.of(),
        meshes,
        links,
        ResourceFacts.Trait.of(code.isEmpty() && !meshes.isEmpty()),
        ResourceFacts.Trait.NO,
        null);
  }

  private static ResourceFacts plant(PlantFactory factory, int... arguments) {
    List<Value> values = IntStream.of(arguments).<Value>mapToObj(Value.Scalar::of).toList();
    return facts(
        List.of(new ResourceFacts.Entry(ResourceFacts.Entry.SPRITE, factory.className(), values)),
        List.of(0, 1, 10, 17, 12, 20),
        List.of(1, 33));
  }

  private void updates() {
    double rate = 2 + 4 * random.nextDouble();
    double jump = 0;
    for (long nanos = time() / 10;
        nanos < LENGTH;
        nanos += 1000 + time() / (chance(25) ? 500 : 6)) {
      jump += chance(90) ? 0 : random.nextInt(1400) - 700;
      events.add(
          new Event(
              nanos,
              new Input.ServerTime(
                  chance(90), 1e6 + jump + rate * (double) nanos / 1e9 + random.nextGaussian())));
    }
  }

  private Astronomy astronomy() {
    Integer season = chance(80) ? random.nextInt(4) : null;
    return new Astronomy(
        random.nextDouble(),
        random.nextDouble(),
        random.nextDouble(),
        chance(50),
        random.nextInt(),
        season,
        random.doubles(season == null ? 0 : random.nextInt(6)).boxed().toList());
  }

  private Light light() {
    return new Light(
        random.nextInt(),
        random.nextInt(),
        random.nextInt(),
        20 * random.nextDouble() - 10,
        4 * random.nextDouble() - 2);
  }

  private List<WeatherPair> weather() {
    return IntStream.range(0, WEATHERS.size())
        .filter(id -> chance(70))
        .mapToObj(id -> new WeatherPair(Value.Scalar.of(id), arguments(WEATHERS.get(id))))
        .toList();
  }

  private List<Value> arguments(String weather) {
    return switch (weather) {
      case "clouds" ->
          Stream.concat(
                  Stream.of(Value.Scalar.of(1 + random.nextInt(3000))),
                  numbers(pick(List.of(4, 6))).stream())
              .toList();
      case "wet" -> List.of(Value.Group.colour(random.nextInt()), numbers(1).get(0));
      case "rain" -> numbers(pick(List.of(1, 4, 7)));
      default -> numbers(1);
    };
  }

  /** Of any type that holds a number, since each rounds in its own way. */
  private List<Value> numbers(int count) {
    return Stream.<Value>generate(
            () ->
                switch (random.nextInt(4)) {
                  case 0 -> Value.Scalar.of(random.nextInt(300));
                  case 1 -> Value.Scalar.of(300 * random.nextFloat());
                  case 2 -> Value.Scalar.of(300 * random.nextDouble());
                  default ->
                      new Value.Scalar(
                          pick(
                              List.of(Tag.UINT8, Tag.FLOAT8, Tag.UNORM8, Tag.SNORM16, Tag.MNORM32)),
                          random.nextInt(120));
                })
        .limit(count)
        .toList();
  }

  private static ResourceFacts tileset(String tiler) {
    return new ResourceFacts(
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        ResourceFacts.Trait.NO,
        ResourceFacts.Trait.NO,
        tiler);
  }

  private Input grid() {
    int empty = 1 + random.nextInt(Input.Grid.TILES - 1);
    return new Input.Grid(
        random.nextInt(2),
        random.nextInt(2),
        random.nextInt(9),
        List.of(new Input.Tiles(NIL, empty), new Input.Tiles(GRASS, Input.Grid.TILES - empty)));
  }

  private Input objectMessage() {
    long id = 1000L + random.nextInt(10);
    int frame = frames.merge(id, 2, Integer::sum) + (chance(85) ? 0 : random.nextInt(8) - 5);
    if (chance(8)) {
      return new Input.ObjectRemoval(id, frame);
    }
    // A server's flag is the same in all of an object's deltas.
    return new Input.ObjectDelta(
        id,
        frame,
        chance(8) ? Math.max(frame - random.nextInt(3), 0) : 0,
        id % 5 == 0,
        chance(20),
        Stream.generate(() -> chance(40) ? movement(id) : attribute())
            .limit(random.nextInt(5))
            .toList());
  }

  /** An object follows only one with a lower id, since a ring would end the session. */
  private Attribute movement(long id) {
    int x = random.nextInt(3) * 33_333;
    return switch (random.nextInt(10)) {
      case 0, 1, 2 ->
          new Attribute.Walk(
              x, -x, chance(50) ? 2000 : random.nextInt(9000) - 4500, chance(80) ? -777 : 0);
      case 3, 4, 5 ->
          new Attribute.WalkStep(
              random.nextInt(4000), chance(70) ? Attribute.WalkStep.NO_END : random.nextInt(4000));
      case 6, 7 ->
          new Attribute.Homing(
              1000L + random.nextInt(chance(50) ? 2 : 12),
              x,
              random.nextInt(9999),
              random.nextInt(40_000) - 2000);
      case 8 -> new Attribute.Follow(id - 1 - random.nextInt(3));
      default -> new Attribute.Stop(pick(List.of(Motion.WALKING, Motion.HOMING, Motion.FOLLOWING)));
    };
  }

  private Attribute attribute() {
    int overlay = chance(95) ? 1 + random.nextInt(6) : Integer.MAX_VALUE - random.nextInt(2);
    Bytes state = PlumeState.of(1 + 7 * random.nextInt(3), 0);
    return switch (random.nextInt(12)) {
      case 0 ->
          new Attribute.Move(
              random.nextInt(99_999), -random.nextInt(99_999), random.nextInt(65_536));
      case 1, 2 ->
          new Attribute.Drawable(
              pick(List.of(KILN, CLUE, WHEAT, HOPS, CHIVES)),
              Bytes.wrap(new byte[] {(byte) random.nextInt(3)}));
      case 3 -> chance(50) ? new Attribute.Composite(BODY) : new Attribute.Custom(SWAY, null);
      case 4, 5, 6 -> new Attribute.OverlayRemoval(overlay, chance(50));
      default ->
          new Attribute.OverlaySet(
              overlay, chance(60), pick(List.of(PLUME, PLUME, MARKER, HIDE)), state);
    };
  }

  private TimedSetting setting(BuiltInSetting setting) {
    Choice choice =
        setting.kind() == BuiltInSetting.Kind.PERCENT
            ? new Choice.Percent(1 + random.nextInt(100))
            : Choice.Switch.of(chance(setting == BuiltInSetting.DORMANT ? 35 : 55));
    return new TimedSetting(
        new Input.SettingChange(setting, choice), chance(10) ? TimedSetting.START : time());
  }
}
