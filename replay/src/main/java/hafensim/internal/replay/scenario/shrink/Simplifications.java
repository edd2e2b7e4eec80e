package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.scenario.Naming;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the simpler forms of one message. Repeating them always ends at a form that has no simpler
 * one.
 */
final class Simplifications {
  private static final int WHITE = 0xffffffff;
  private static final int FEW = 20;

  private Simplifications() {}

  static <T> List<T> replace(List<T> items, int index, T item) {
    List<T> copy = new ArrayList<>(items);
    copy.set(index, item);
    return copy;
  }

  static Stream<? extends Input> of(Input input, Draft draft) {
    return switch (input.kind()) {
      case TM -> {
        var update = (Input.ServerTime) input;
        yield Stream.concat(
            Stream.of(new Input.ServerTime(true, update.gameTime())),
            rounder(update.gameTime())
                .filter(time -> time != 0)
                .map(time -> new Input.ServerTime(update.incremental(), time)));
      }
      case ASTRO -> {
        var change = (Input.AstroChange) input;
        yield Stream.concat(
            Stream.of(new Input.AstroChange(true, change.astronomy())),
            plainer(change.astronomy())
                .map(sky -> new Input.AstroChange(change.incremental(), sky)));
      }
      case LIGHT -> {
        var change = (Input.LightChange) input;
        yield plainer(change.light())
            .map(light -> new Input.LightChange(change.incremental(), light));
      }
      case WTH -> {
        var change = (Input.WeatherChange) input;
        yield Stream.concat(
            Stream.of(new Input.WeatherChange(true, change.pairs())),
            each(change.pairs(), Simplifications::plainer)
                .map(pairs -> new Input.WeatherChange(change.incremental(), pairs)));
      }
      case DELTA -> {
        var d = (Input.ObjectDelta) input;
        Map<Integer, Naming> namings = Naming.among(draft.events());
        yield Stream.concat(
            Stream.of(
                new Input.ObjectDelta(d.id(), d.frame(), 0, d.virtual(), d.old(), d.attributes()),
                new Input.ObjectDelta(
                    d.id(), d.frame(), d.initFrame(), false, d.old(), d.attributes()),
                new Input.ObjectDelta(
                    d.id(), d.frame(), d.initFrame(), d.virtual(), false, d.attributes())),
            each(d.attributes(), attribute -> plainer(attribute, namings)).map(d::with));
      }
      case MESSAGE -> WidgetArguments.plainer((Input.Message) input);
      case ACTION -> Actions.plainer((Input.PlayerAction) input);
      case REMOVAL, STEP, SPRITE_END, OVERLAY_WAIT, UNHEEDED -> Stream.empty();
      case SKY, UNKNOWN_BRANCH, GRID, GRIDS_DROPPED -> Stream.empty();
      case RESOURCE_NAME, RESOURCE_ARRIVAL, PLAYER, FRAME, SETTING, MARK -> Stream.empty();
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> Stream.empty();
    };
  }

  /** The list with one item made plainer, in every way. */
  static <T> Stream<List<T>> each(List<T> items, Function<T, Stream<? extends T>> plainer) {
    return IntStream.range(0, items.size())
        .boxed()
        .flatMap(i -> plainer.apply(items.get(i)).map(item -> replace(items, i, item)));
  }

  /** The list without its one half, and then without each item if it has few. */
  static <T> Stream<List<T>> shorter(List<T> items) {
    int half = items.size() / 2;
    Stream<List<T>> halves =
        half < 2
            ? Stream.empty()
            : Stream.of(items.subList(0, half), items.subList(half, items.size()));
    return Stream.concat(
        halves,
        IntStream.range(0, items.size() <= FEW ? items.size() : 0)
            .mapToObj(
                gone ->
                    Stream.concat(items.stream().limit(gone), items.stream().skip(gone + 1L))
                        .toList()));
  }

  /** Zero, then the number with more and more of its decimals, short of all that it has. */
  private static Stream<Double> rounder(double value) {
    return Stream.concat(
            Stream.of(0.0),
            IntStream.of(0, 1, 2, 3, 6)
                .mapToObj(
                    decimals ->
                        Double.isFinite(value)
                            ? Double.parseDouble(Numbers.rounded(value, decimals))
                            : 0))
        .takeWhile(round -> Double.compare(round, value) != 0)
        .distinct();
  }

  private static Stream<Astronomy> plainer(Astronomy sky) {
    List<Double> parts = List.of(sky.dayFraction(), sky.moonPhase(), sky.yearFraction());
    List<Double> calendar = sky.calendar();
    return Stream.of(
            Stream.of(
                with(sky, parts, null, List.of()),
                with(
                    sky,
                    parts,
                    sky.season(),
                    calendar.subList(0, Math.max(calendar.size() - 1, 0))),
                new Astronomy(
                    parts.get(0),
                    parts.get(1),
                    parts.get(2),
                    false,
                    sky.moonColour(),
                    sky.season(),
                    calendar),
                new Astronomy(
                    parts.get(0),
                    parts.get(1),
                    parts.get(2),
                    sky.night(),
                    WHITE,
                    sky.season(),
                    calendar)),
            each(parts, Simplifications::rounder)
                .map(others -> with(sky, others, sky.season(), calendar)),
            each(calendar, Simplifications::rounder)
                .map(others -> with(sky, parts, sky.season(), others)))
        .flatMap(all -> all);
  }

  private static Astronomy with(
      Astronomy sky, List<Double> parts, @Nullable Integer season, List<Double> calendar) {
    return new Astronomy(
        parts.get(0), parts.get(1), parts.get(2), sky.night(), sky.moonColour(), season, calendar);
  }

  private static Stream<Light> plainer(Light light) {
    return Stream.concat(
        each(
                List.of(light.ambient(), light.diffuse(), light.specular()),
                colour -> Stream.of(WHITE))
            .map(
                colours ->
                    new Light(
                        colours.get(0),
                        colours.get(1),
                        colours.get(2),
                        light.angle(),
                        light.elevation())),
        each(List.of(light.angle(), light.elevation()), Simplifications::rounder)
            .map(
                angles ->
                    new Light(
                        light.ambient(),
                        light.diffuse(),
                        light.specular(),
                        angles.get(0),
                        angles.get(1))));
  }

  private static Stream<WeatherPair> plainer(WeatherPair pair) {
    List<Value> arguments = pair.arguments();
    return Stream.concat(
            IntStream.range(0, arguments.size()).mapToObj(count -> arguments.subList(0, count)),
            each(arguments, Simplifications::plainer))
        .map(others -> new WeatherPair(pair.resource(), others));
  }

  /** In one of the two types that a number can be written in. */
  private static Stream<Value> plainer(Value value) {
    if (!(value instanceof Value.Scalar number) || number.tag() == Tag.INT32) {
      return Stream.empty();
    }
    Stream<Value> floats =
        Stream.concat(rounder(number.asFloat()).skip(1), Stream.of(number.asDouble()))
            .<Value>map(round -> Value.Scalar.of(round.floatValue()))
            .takeWhile(round -> !round.equals(value));
    return Stream.concat(Stream.of(Value.Scalar.of(Math.round(number.asFloat()))), floats);
  }

  private static Stream<? extends Attribute> plainer(
      Attribute attribute, Map<Integer, Naming> namings) {
    return switch (attribute.kind()) {
      case MOVE -> {
        var move = (Attribute.Move) attribute;
        yield each(List.of(move.x(), move.y(), move.angle()), part -> Stream.of(0))
            .map(parts -> new Attribute.Move(parts.get(0), parts.get(1), parts.get(2)));
      }
      case DRAWABLE -> {
        var drawable = (Attribute.Drawable) attribute;
        yield shorter(drawable.state())
            .map(state -> new Attribute.Drawable(drawable.resource(), state));
      }
      case OVERLAY -> {
        var set = (Attribute.OverlaySet) attribute;
        Naming naming = namings.get(set.resource());
        Stream<Bytes> states =
            naming != null && naming.name().equals(Resource.PLUME)
                ? Stream.of(
                        PlumeState.of(20, 0),
                        PlumeState.of(PlumeState.life(set.state()).orElse(20), 0))
                    .takeWhile(state -> !state.equals(set.state()))
                : shorter(set.state());
        yield Stream.concat(
            Stream.of(new Attribute.OverlaySet(set.overlay(), true, set.resource(), set.state())),
            states.map(
                state ->
                    new Attribute.OverlaySet(
                        set.overlay(), set.persistent(), set.resource(), state)));
      }
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        yield each(List.of(walk.x(), walk.y(), walk.vx(), walk.vy()), Simplifications::wholeTiles)
            .map(
                parts ->
                    new Attribute.Walk(parts.get(0), parts.get(1), parts.get(2), parts.get(3)));
      }
      case WALK_STEP -> {
        var step = (Attribute.WalkStep) attribute;
        yield Stream.of(
            new Attribute.WalkStep(step.time(), Attribute.WalkStep.NO_END),
            new Attribute.WalkStep(step.time() / 1024 * 1024, step.end()));
      }
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        yield each(List.of(homing.x(), homing.y(), homing.speed()), Simplifications::wholeTiles)
            .map(
                parts ->
                    new Attribute.Homing(
                        homing.target(), parts.get(0), parts.get(1), parts.get(2)));
      }
      case COMPOSITE, OVERLAY_REMOVAL, CUSTOM, FOLLOW, STOP, RAW -> Stream.empty();
    };
  }

  private static Stream<Integer> wholeTiles(int steps) {
    return Stream.of(0, steps / 1024 * 1024);
  }

  private static Stream<Bytes> shorter(Bytes state) {
    return IntStream.range(0, Math.min(state.length(), 2))
        .mapToObj(length -> Bytes.wrap(Arrays.copyOf(state.toArray(), length)));
  }
}
