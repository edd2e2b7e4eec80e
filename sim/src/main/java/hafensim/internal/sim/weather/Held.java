package hafensim.internal.sim.weather;

import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.view.Reason;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One entry of the weather map: raw arguments until it is built. */
final class Held {
  WeatherPair sent;
  long sentNanos;
  String label = "";
  boolean loaded;
  boolean drawn;
  boolean idle;
  @Nullable Weather built;

  /** What keeps it from being built, ticked or drawn. */
  final Set<Reason> withheld = EnumSet.noneOf(Reason.class);

  ResourceFacts.Habits habits = ResourceFacts.Habits.USUAL;

  /** For how many seconds it has been ticked. */
  double age;

  Held(WeatherPair sent) {
    this.sent = sent;
  }

  Arguments arguments() {
    return new Arguments(label, sent.arguments());
  }

  /** Whether a message that does not name it leaves it be. */
  boolean stays() {
    return built != null && habits.refusesRemoval();
  }
}
