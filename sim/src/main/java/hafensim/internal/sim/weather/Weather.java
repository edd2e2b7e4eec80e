package hafensim.internal.sim.weather;

import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Topic;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A weather that has been built. All of its arithmetic is in floats. */
public sealed interface Weather permits Clouds, WetGround, Rain, Snow, Weather.Opaque {
  /** The fields that a built weather answers. */
  Set<BuiltInField> FIELDS =
      Collections.unmodifiableSet(
          EnumSet.copyOf(
              Stream.of(BuiltInField.values())
                  .filter(
                      field -> field.topic() == Topic.WEATHER && !field.group().equals("weather"))
                  .toList()));

  /** Builds that of a resource. */
  static Weather of(Arguments arguments) throws Refusal {
    WeatherKind kind = WeatherKind.named(arguments.owner());
    return kind == null ? Opaque.INSTANCE : kind.build(arguments);
  }

  /** Its rows of the particles' table, under the seed 0. */
  static List<List<Datum>> particles(Weather weather) {
    Particles particles = new Particles(0);
    particles.addAll(weather);
    return particles.rows();
  }

  /** Takes a later message's arguments. */
  void update(Arguments arguments) throws Refusal;

  void tick(float dt);

  /** Absent for a field of some other weather. */
  Datum read(BuiltInField field);

  /** One whose rules we do not know. The map holds it, and its arguments. */
  enum Opaque implements Weather {
    INSTANCE;

    @Override
    public void update(Arguments arguments) {}

    @Override
    public void tick(float dt) {}

    @Override
    public Datum read(BuiltInField field) {
      return Datum.ABSENT;
    }
  }
}
