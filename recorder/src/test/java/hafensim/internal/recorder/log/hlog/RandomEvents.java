package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.wire.Pose;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.wire.ResourceUse;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Events of every kind, with values from the whole of each type. */
public final class RandomEvents {
  private final Random random;

  public RandomEvents(long seed) {
    random = new Random(seed);
  }

  List<Event> take(int count) {
    return some(
        count,
        () -> {
          long nanos =
              random.nextInt(200_000) * 1_000_000L
                  + (random.nextBoolean() ? 0 : random.nextInt(1000));
          return new Event(nanos, random.nextBoolean() ? null : any(Phase.values()), input());
        });
  }

  private Input input() {
    long id = random.nextBoolean() ? random.nextInt(5) : random.nextLong();
    boolean flag = random.nextBoolean();
    return switch (any(InputKind.values())) {
      case TM -> new Input.ServerTime(flag, random.nextDouble());
      case ASTRO -> new Input.AstroChange(flag, astronomy());
      case LIGHT -> new Input.LightChange(flag, light());
      case WTH ->
          new Input.WeatherChange(
              flag, some(2, () -> new WeatherPair(Value.Scalar.of(id()), values(2))));
      case SKY -> new Input.SkyChange(flag, values(0));
      case UNKNOWN_BRANCH -> new Input.UnknownBranch("größe");
      case RESOURCE_NAME -> new Input.ResourceName(id(), "gfx/" + id, id());
      case RESOURCE_ARRIVAL ->
          new Input.ResourceArrival(id(), flag ? facts() : null, flag ? "" : "only v2 was found");
      case DELTA ->
          random.nextBoolean()
              ? new Input.ObjectDelta(
                  id, random.nextInt(), 0, false, false, some(random.nextInt(2), this::step))
              : new Input.ObjectDelta(
                  id,
                  random.nextInt(),
                  random.nextInt(3),
                  flag,
                  random.nextBoolean(),
                  some(random.nextInt(4), this::attribute));
      case REMOVAL -> new Input.ObjectRemoval(id, random.nextInt());
      case STEP -> new Input.ObjectStep(any(Step.values()), id, random.nextInt());
      case SPRITE_END -> new Input.SpriteEnd(id, random.nextInt(), id());
      case OVERLAY_WAIT -> new Input.OverlayWait(id, random.nextInt(), id(), flag);
      case PLAYER -> new Input.Player(flag ? Input.Player.NONE : target());
      case SETTING -> setting();
      case FRAME -> new Input.FrameStart();
      case MARK -> new Input.Mark();
      case UNHEEDED -> new Input.Unheeded(id);
      case CLOCK_RACE -> new Input.ClockRace(random.nextDouble(), random.nextDouble());
      case VIEW -> new Input.ViewChange(flag);
      case IDLE_WEATHER -> new Input.IdleWeather("gfx/fx/rain");
      case GRID ->
          new Input.Grid(
              random.nextInt(),
              -id(),
              id(),
              some(random.nextInt(3), () -> new Input.Tiles(id(), random.nextInt(10_000))));
      case GRIDS_DROPPED ->
          new Input.GridsDropped(
              random.nextInt(), random.nextInt(), random.nextInt(), random.nextInt());
      case INDOORS -> new Input.IndoorsChange(flag);
      case CHECKPOINT -> checkpoint();
      case OBSERVATION -> new Input.Observation(observed());
      // A log never holds these two.
      case MESSAGE, ACTION -> input();
    };
  }

  /** One that a server could send. */
  public Input message() {
    boolean flag = random.nextBoolean();
    return switch (random.nextInt(6)) {
      case 0 -> new Input.ServerTime(flag, random.nextDouble());
      case 1 -> new Input.AstroChange(flag, astronomy());
      case 2 -> new Input.LightChange(flag, light());
      case 3 ->
          new Input.WeatherChange(
              flag,
              some(random.nextInt(3), () -> new WeatherPair(Value.Scalar.of(id()), values(2))));
      case 4 ->
          new Input.SkyChange(
              flag, some(any(new Integer[] {0, 1, 3}), () -> Value.Scalar.of(id())));
      default -> new Input.ResourceName(id(), "gfx/größe", id());
    };
  }

  private Observed observed() {
    int stacks = 1 + random.nextInt(2);
    return switch (random.nextInt(4)) {
      case 0 ->
          new Observed.Failure(
              any(Observed.Ended.values()),
              some(stacks, () -> new Observed.Thrown("a.B$1", calls())));
      case 1 ->
          new Observed.Sample(
              id(),
              some(
                  stacks,
                  () ->
                      new Observed.Doing(
                          any(Observed.State.values()),
                          random.nextBoolean() ? "" : "a.C",
                          calls())),
              random.nextBoolean());
      case 2 -> new Observed.Collection(id(), random.nextLong() >>> 1, id(), random.nextBoolean());
      default -> new Observed.Standstill(id());
    };
  }

  private List<Call> calls() {
    return some(
        random.nextInt(3),
        () -> new Call(random.nextBoolean() ? Call.OTHER : "a.D", "<init>", id()));
  }

  private Input checkpoint() {
    return new Input.Checkpoint(
        Map.of(
            BuiltInField.CLOCK_GAP,
            new Datum.Real(random.nextBoolean() ? Double.NaN : -0.0),
            BuiltInField.ASTRO_DT,
            Datum.ABSENT,
            BuiltInField.SKY_FIRST,
            new Datum.Text("gfx/sky"),
            BuiltInField.ASTRO_NIGHT,
            new Datum.Flag(false),
            BuiltInField.LIGHT_AMB,
            new Datum.Colour(random.nextInt()),
            BuiltInField.GOBS_COUNT,
            new Datum.Count(random.nextInt(2)),
            BuiltInField.WEATHER_HELD,
            new Datum.Names(some(random.nextInt(3), () -> "#" + id()))));
  }

  private Input setting() {
    BuiltInSetting setting = any(BuiltInSetting.values());
    Choice[] choices = {
      Choice.Switch.ON,
      Choice.Switch.OFF,
      new Choice.Percent(7),
      new Choice.Point(-1, 2),
      new Choice.Preview(light())
    };
    Choice choice = any(choices);
    return new Input.SettingChange(setting, setting.accepts(choice) ? choice : setting.initial());
  }

  private Astronomy astronomy() {
    Integer season = random.nextBoolean() ? null : random.nextInt(4);
    return new Astronomy(
        random.nextDouble(),
        0.25,
        -0.0,
        random.nextBoolean(),
        random.nextInt(),
        season,
        some(season == null ? 0 : random.nextInt(6), random::nextDouble));
  }

  private Light light() {
    return new Light(
        random.nextInt(),
        random.nextInt(),
        random.nextInt(),
        random.nextDouble(),
        random.nextGaussian());
  }

  private ResourceFacts facts() {
    return new ResourceFacts(
        List.of(new ResourceFacts.Entry("spr", "a.B", values(1))),
        List.of(new ResourceFacts.Library("lib/plants", id())),
        List.of(-1, id()),
        List.of(id()),
        any(ResourceFacts.Trait.values()),
        any(ResourceFacts.Trait.values()),
        random.nextBoolean() ? "cave" : null);
  }

  public Attribute attribute() {
    return switch (any(Attribute.Kind.values())) {
      case MOVE -> new Attribute.Move(random.nextInt(), random.nextInt(), id());
      case DRAWABLE -> new Attribute.Drawable(id() / 2, bytes());
      case COMPOSITE -> new Attribute.Composite(id());
      case WALK ->
          new Attribute.Walk(
              random.nextInt(), random.nextInt(), random.nextInt(), random.nextInt());
      case WALK_STEP -> step();
      case HOMING ->
          new Attribute.Homing(target(), random.nextInt(), random.nextInt(), random.nextInt());
      case FOLLOW -> new Attribute.Follow(target());
      case STOP ->
          new Attribute.Stop(any(new Motion[] {Motion.WALKING, Motion.HOMING, Motion.FOLLOWING}));
      case OVERLAY ->
          new Attribute.OverlaySet(random.nextInt() >>> 1, random.nextBoolean(), id() / 2, bytes());
      case OVERLAY_REMOVAL -> new Attribute.OverlayRemoval(id(), random.nextBoolean());
      case CUSTOM -> new Attribute.Custom(id(), random.nextBoolean() ? null : bytes());
      case RAW ->
          random.nextBoolean()
              ? RawAttributes.health(random.nextInt(5))
              : new Pose(
                      random.nextBoolean(),
                      random.nextInt(256),
                      List.of(new ResourceUse(id() / 4, bytes())),
                      null,
                      0)
                  .attribute();
    };
  }

  private long target() {
    return random.nextLong(0xffffffffL);
  }

  private Attribute step() {
    return new Attribute.WalkStep(
        random.nextInt(Integer.MAX_VALUE),
        random.nextBoolean() ? Attribute.WalkStep.NO_END : random.nextInt() >>> 1);
  }

  public List<Value> values(int depth) {
    return some(random.nextInt(4), () -> value(any(Tag.values()), depth));
  }

  private Value value(Tag tag, int depth) {
    return switch (tag) {
      case FLOAT32 -> Value.Scalar.of(random.nextFloat());
      case FLOAT64 -> Value.Scalar.of(random.nextGaussian());
      case STRING -> new Value.Text("ä" + id());
      case BYTES -> new Value.Raw(bytes());
      case LIST -> new Value.Group(tag, depth == 0 ? List.of() : values(depth - 1));
      case MAP ->
          new Value.Group(
              tag, depth == 0 ? List.of() : some(2, () -> value(any(Tag.values()), depth - 1)));
      default ->
          tag.width() > 0
              ? new Value.Scalar(tag, bits(tag))
              : new Value.Group(tag, tag.parts().stream().map(part -> value(part, 0)).toList());
    };
  }

  private long bits(Tag tag) {
    int spare = 64 - 8 * tag.width();
    return tag.signed() ? random.nextLong() >> spare : random.nextLong() >>> spare;
  }

  private Bytes bytes() {
    byte[] bytes = new byte[random.nextInt(3)];
    random.nextBytes(bytes);
    return Bytes.wrap(bytes);
  }

  private int id() {
    return random.nextBoolean() ? 0 : random.nextInt(65536);
  }

  private <T> T any(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static <T> List<T> some(int count, Supplier<T> next) {
    return Stream.generate(next).limit(count).toList();
  }
}
