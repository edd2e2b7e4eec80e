package hafensim.internal.replay.analysis.diff;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.client.host.RandomSession;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.model.Model;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Changes one input of each of some seeded sessions. A slow reader looks at every field and table
 * in every frame, and {@code diff} has to say what it finds.
 */
class AnyChangeTest {
  private static final int SESSIONS = Integer.getInteger("changes", 150);
  private static final long LENGTH = 21 * Times.SECOND;

  private static final List<Table> TABLES =
      Stream.of(Table.values())
          .filter(new Model(Rules.BRODGAR, Ordering.ASSUMED, 0).provenance()::canList)
          .toList();

  /** The tables that some change showed in. */
  private final Set<Table> reached = EnumSet.noneOf(Table.class);

  /**
   * When anything first differed, and when each table first did while both had the same objects.
   */
  private record Truth(long firstNanos, Map<Table, Long> tables) {}

  @Test
  void diffFindsEveryChangeInTheFrameThatItShowsIn() {
    IntStream.rangeClosed(1, SESSIONS).forEach(this::check);
    assertThat(reached).containsExactlyElementsOf(TABLES);
  }

  private void check(int seed) {
    RandomSession session = new RandomSession(seed, Set.of(BuiltInSetting.values()), Rules.BRODGAR);
    List<Event> events = new ArrayList<>();
    try (Log log = session.log()) {
      Stream.generate(log::next).takeWhile(Objects::nonNull).forEach(events::add);
    }
    List<TimedSetting> settings = new ArrayList<>(session.conditions.settings());
    Source a = source(events, settings);
    if (seed % 6 == 0) {
      settings.remove(0);
    } else if (seed % 25 == 0) {
      settings.add(TimedSetting.parse("offset=11,0@10s"));
    }
    Source b =
        source(seed % 6 == 0 || seed % 25 == 0 ? events : new OneChange(seed).of(events), settings);
    Truth truth = truth(a, b);
    reached.addAll(truth.tables().keySet());
    try (ReplaySide x = new ReplaySide(a);
        ReplaySide y = new ReplaySide(b)) {
      Comparison comparison = new Comparison(x, y, Schema.MODEL.fields(), true);
      assertThat(comparison.differs() ? comparison.firstNanos() : Frame.UNKNOWN)
          .as("the first difference of seed %d, in %s", seed, truth.tables())
          .isEqualTo(truth.firstNanos());
      truth.tables().keySet().removeIf(Table::random);
      truth
          .tables()
          .forEach(
              (table, nanos) ->
                  assertThat(comparison.details())
                      .as("seed %d", seed)
                      .containsPattern(
                          "\n  " + table + "( \\S+)*  +" + Times.format(nanos) + "  +[0-9]+  "));
    }
  }

  private static Source source(List<Event> events, List<TimedSetting> settings) {
    Conditions conditions =
        new Conditions(5, List.of(), List.copyOf(settings), Rules.BRODGAR, false);
    return new Source(() -> new ListLog(events, LENGTH), conditions, List.of(), List.of(), null);
  }

  private static Truth truth(Source first, Source second) {
    long firstNanos = Frame.UNKNOWN;
    Map<Table, Long> tables = new EnumMap<>(Table.class);
    Set<Table> muddled = EnumSet.noneOf(Table.class);
    try (Replay a = first.start(first.open());
        Replay b = second.start(second.open())) {
      while (true) {
        Frame x = a.next();
        Frame y = b.next();
        if (x == null || y == null) {
          long alone = x != null ? x.nanos() : y != null ? y.nanos() : Frame.UNKNOWN;
          return new Truth(Math.min(firstNanos, alone), tables);
        }
        boolean differ =
            Stream.of(BuiltInField.values()).anyMatch(each -> differ(x.read(each), y.read(each)));
        for (Table table : TABLES) {
          // There are thousands of particles, and each stays for many frames.
          boolean due = !tables.containsKey(table) && (!table.random() || x.number() % 25 == 0);
          if (due && differ(x.view().rows(table), y.view().rows(table))) {
            differ = true;
            // An object that only one has is told of once, and not in each of its tables.
            if (table.ofObjects() && table != Table.GOBS && !ids(x).equals(ids(y))) {
              muddled.add(table);
            } else if (!muddled.contains(table)) {
              tables.put(table, x.nanos());
            }
          }
        }
        firstNanos = differ ? Math.min(firstNanos, x.nanos()) : firstNanos;
      }
    }
  }

  private static List<Datum> ids(Frame frame) {
    return frame.view().rows(Table.GOBS).stream().map(row -> row.get(0)).toList();
  }

  private static boolean differ(Datum a, Datum b) {
    return !a.equals(b) && !a.equals(Datum.UNKNOWN) && !b.equals(Datum.UNKNOWN);
  }

  private static boolean differ(List<List<Datum>> a, List<List<Datum>> b) {
    return a.size() != b.size()
        || IntStream.range(0, a.size())
            .anyMatch(
                row ->
                    IntStream.range(0, a.get(row).size())
                        .anyMatch(cell -> differ(a.get(row).get(cell), b.get(row).get(cell))));
  }
}
