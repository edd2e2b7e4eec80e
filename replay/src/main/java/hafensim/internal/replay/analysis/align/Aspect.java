package hafensim.internal.replay.analysis.align;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import hafensim.internal.replay.analysis.diff.RowComparison;
import hafensim.internal.replay.analysis.explain.Reading;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A part of the world that two players should see alike, and the message that sets it. */
enum Aspect {
  CLOCK(Topic.CLOCK, InputKind.TM),
  CALENDAR(Topic.SKY, InputKind.ASTRO),
  LIGHT(Topic.SKY, InputKind.LIGHT),
  SKY(Topic.SKY, InputKind.SKY),
  WEATHER(Topic.WEATHER, InputKind.WTH);

  private static final Map<Aspect, List<BuiltInField>> FIELDS =
      Stream.of(BuiltInField.values())
          .filter(field -> Shared.aspectOf(field) != null)
          .collect(groupingBy(field -> requireNonNull(Shared.aspectOf(field))));

  final Topic topic;
  final InputKind message;

  Aspect(Topic topic, InputKind message) {
    this.topic = topic;
    this.message = message;
  }

  List<BuiltInField> fields() {
    return requireNonNull(FIELDS.get(this));
  }

  /** For each value that both know and that is not the same. */
  List<Distance> between(Player a, Player b, long nanos) {
    List<Distance> all = new ArrayList<>();
    for (BuiltInField field : fields()) {
      Datum x = a.read(field);
      Datum y = b.read(field);
      if (x.equals(Datum.UNKNOWN) || y.equals(Datum.UNKNOWN)) {
        continue;
      }
      if (this == CLOCK) {
        all.add(Distance.ofClocks(field, a.gameTime(field, nanos), b.gameTime(field, nanos)));
      } else if (!x.equals(y)) {
        all.add(Distance.of(field, x, y));
      }
    }
    // A table speaks only where no field does, as for a weather that has no fields.
    if (all.stream().noneMatch(Distance::apart)) {
      for (Table table : Shared.TABLES) {
        if (table.topic() == topic) {
          RowComparison.compare(table, a.rows(table), b.rows(table), () -> true).stream()
              .filter(Shared::counts)
              .forEach(cell -> all.add(Distance.of(cell)));
        }
      }
    }
    return all;
  }

  String words(Distance distance) {
    if (this != CLOCK) {
      return distance.toString();
    }
    double apart = Datum.number(distance.b()) - Datum.number(distance.a());
    return Double.isNaN(apart)
        ? "a clock was NaN"
        : "B was " + Reading.gameSpan(apart) + (apart > 0 ? " ahead of A" : " behind A");
  }

  @Override
  public String toString() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
