package hafensim.internal.replay.analysis.summary;

import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Engine;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.weather.WeatherKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A tiny session with one input of each sort. Replaying it shows whether a client can take a real
 * session.
 */
public final class ProbeSession {
  private static final int FRAMES = 3;
  private static final int GREY = 0x808080ff;

  /** Something to try, and the field that shows whether the client took it. */
  private record Thing(String name, Input input, Field field, Datum expected) {}

  private static final List<String> RESOURCES =
      List.of("gfx/terobjs/kiln", "gfx/fx/flight", "gfx/fx/clouds");

  private static final List<Thing> THINGS =
      List.of(
          new Thing(
              "an object",
              delta(1, new Attribute.Drawable(0, Bytes.EMPTY)),
              BuiltInField.GOBS_COUNT,
              new Datum.Count(1)),
          new Thing(
              "an overlay",
              delta(2, new Attribute.OverlaySet(1, true, 1, Bytes.EMPTY)),
              BuiltInField.OVERLAYS_COUNT,
              new Datum.Count(1)),
          new Thing(
              "a walk",
              delta(3, new Attribute.Walk(0, 0, 1024, 0)),
              BuiltInField.MOVES_COUNT,
              new Datum.Count(1)),
          new Thing(
              "a light",
              new Input.LightChange(false, new Light(GREY, GREY, GREY, 1, 1)),
              BuiltInField.LIGHT_AMB,
              new Datum.Colour(GREY)),
          new Thing(
              "a weather",
              clouds(),
              BuiltInField.WEATHER_DRAWN,
              new Datum.Names(RESOURCES.subList(2, 3))));

  private final Engine engine;
  private long nanos;

  private ProbeSession(Engine engine) {
    this.engine = engine;
  }

  private static Input delta(int frame, Attribute attribute) {
    return new Input.ObjectDelta(1, frame, 0, false, false, List.of(attribute));
  }

  private static Input clouds() {
    List<Value> arguments =
        IntStream.of(1500, 50, 100, 40, 100).<Value>mapToObj(Value.Scalar::of).toList();
    return new Input.WeatherChange(false, List.of(new WeatherPair(Value.Scalar.of(2), arguments)));
  }

  /** Gives what went wrong first, if anything did. */
  public static Optional<String> run(Engine engine) {
    return new ProbeSession(engine).run();
  }

  private Optional<String> run() {
    String stage = "its first frame";
    try {
      frames();
      for (int id = 0; id < RESOURCES.size(); id++) {
        String name = RESOURCES.get(id);
        int version = WeatherKind.knownVersion(name).orElse(1);
        engine.apply(new Event(nanos, new Input.ResourceName(id, name, version)));
        engine.apply(new Event(nanos, new Input.ResourceArrival(id, ResourceFacts.PLAIN, "")));
      }
      for (Thing thing : THINGS) {
        stage = thing.name();
        engine.apply(new Event(nanos, thing.input()));
        frames();
        Datum held = engine.read(thing.field());
        if (!held.equals(thing.expected()) && !held.equals(Datum.UNKNOWN)) {
          return Optional.of(
              "given "
                  + stage
                  + ", its "
                  + thing.field()
                  + " is "
                  + Cells.shown(held)
                  + " and not "
                  + Cells.shown(thing.expected()));
        }
      }
      stage = "reading its tables";
      Stream.of(Table.values()).filter(table -> !table.modelOnly()).forEach(engine::rows);
      return Optional.empty();
    } catch (ClientCrash e) {
      return Optional.of(
          stage + " fails: " + e.getMessage() + " " + e.stack().stream().findFirst().orElse(""));
    }
  }

  private void frames() {
    for (int i = 0; i < FRAMES; i++) {
      nanos += Times.SECOND / 60;
      engine.frame(nanos, List.of());
    }
  }
}
