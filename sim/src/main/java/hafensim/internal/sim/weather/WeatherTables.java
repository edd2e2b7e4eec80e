package hafensim.internal.sim.weather;

import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the rows of the weather's tables. */
final class WeatherTables {
  private WeatherTables() {}

  private static Stream<Held> sorted(Held[] entries) {
    return Stream.of(entries).sorted(Comparator.comparing(entry -> entry.label));
  }

  static List<List<Datum>> held(Held[] entries) {
    return sorted(entries)
        .map(
            entry ->
                List.<Datum>of(
                    new Datum.Text(entry.label),
                    new Datum.Flag(entry.built != null),
                    new Datum.Flag(entry.drawn),
                    new Datum.Values(entry.sent.arguments())))
        .toList();
  }

  static List<List<Datum>> undrawn(Held[] entries, Settings settings, Resources resources) {
    return sorted(entries)
        .filter(entry -> !entry.drawn)
        .map(
            entry -> {
              Set<Reason> reasons = EnumSet.noneOf(Reason.class);
              reasons.addAll(entry.withheld);
              if (settings.dormant()) {
                reasons.add(Reason.DORMANT);
              }
              if (!entry.sent.dynamic() && !resources.named(entry.sent.resource().asInt())) {
                reasons.add(Reason.UNNAMED);
              }
              return List.of(new Datum.Text(entry.label), Reason.cell(reasons));
            })
        .toList();
  }

  static List<List<Datum>> sent(List<WeatherPair> pairs, Resources resources) {
    List<List<Datum>> rows = new ArrayList<>();
    for (WeatherPair pair : pairs) {
      rows.add(
          List.of(
              new Datum.Count(rows.size()),
              new Datum.Text(resources.label(pair.resource())),
              new Datum.Count(pair.arguments().size()),
              new Datum.Values(pair.arguments())));
    }
    return rows;
  }

  static List<List<Datum>> arguments(List<WeatherPair> pairs, Resources resources) {
    List<List<Datum>> rows = new ArrayList<>();
    for (WeatherPair pair : pairs) {
      for (int i = 0; i < pair.arguments().size(); i++) {
        Value value = pair.arguments().get(i);
        float[] channels = value instanceof Value.Group group ? group.channels() : null;
        rows.add(
            List.of(
                new Datum.Text(resources.label(pair.resource())),
                new Datum.Count(i),
                new Datum.Text(value.tag().toString()),
                value instanceof Value.Scalar number
                    ? new Datum.Real(number.asDouble())
                    : Datum.ABSENT,
                channels == null ? Datum.ABSENT : Datum.Colour.of(channels)));
      }
    }
    return rows;
  }

  static List<List<Datum>> particles(Held[] entries, long seed) {
    Particles particles = new Particles(seed);
    sorted(entries).forEach(entry -> particles.addAll(entry.built));
    return particles.rows();
  }
}
