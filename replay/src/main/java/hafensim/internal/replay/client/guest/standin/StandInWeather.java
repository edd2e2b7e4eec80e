package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.weather.Weather;
import java.awt.Color;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the model's weathers, as the client's {@code Glob.Weather}. */
final class StandInWeather implements LoadedClient.Answers {
  final Weather weather;

  private final String name;
  private final ResourceFacts.Habits habits;
  private final Set<String> idle;
  private final Object state;
  private double age;

  /**
   * Builds one.
   *
   * @param idle the resources whose next tick is to do nothing, as that set changes
   * @param state a render state that does nothing, by which it can be found in the scene
   */
  StandInWeather(Resource resource, Object[] arguments, Set<String> idle, Object state) {
    this.state = state;
    this.name = resource.name();
    this.habits = resource.facts() == null ? ResourceFacts.Habits.USUAL : resource.facts().habits();
    this.idle = idle;
    try {
      weather = Weather.of(arguments(name, arguments));
    } catch (Refusal refusal) {
      throw StandIns.crash(refusal);
    }
  }

  @Override
  public @Nullable Object call(String method, Object[] given) {
    return switch (method) {
      case "tick" -> !idle.contains(name) && tick((Double) given[0]);
      case "state" -> state;
      case "remove" -> !habits.refusesRemoval();
      case "update" -> {
        update((Object[]) given[0]);
        yield null;
      }
      default -> null;
    };
  }

  /** Returns whether it ends itself. */
  private boolean tick(double dt) {
    weather.tick((float) dt);
    age += dt;
    return habits.endsBy(age);
  }

  private void update(Object[] decoded) {
    try {
      weather.update(arguments(name, decoded));
    } catch (Refusal refusal) {
      throw StandIns.crash(refusal);
    }
  }

  /** As the client decoded them. The weathers read only numbers and colours. */
  private static Arguments arguments(String name, Object[] decoded) {
    return new Arguments(name, Stream.of(decoded).map(StandInWeather::value).toList());
  }

  private static Value value(@Nullable Object decoded) {
    if (decoded instanceof Integer whole) {
      return Value.Scalar.of(whole);
    } else if (decoded instanceof Number number) {
      return Value.Scalar.of(number.floatValue());
    } else if (decoded instanceof Color colour) {
      return Value.Group.colour(Integer.rotateLeft(colour.getRGB(), 8));
    } else if (decoded != null && Peek.is(decoded, "haven.FColor")) {
      return new Value.Group(
          Tag.FLOAT_COLOUR,
          Stream.of("r", "g", "b", "a").map(channel -> value(Peek.get(decoded, channel))).toList());
    }
    return Value.Group.NIL;
  }
}
