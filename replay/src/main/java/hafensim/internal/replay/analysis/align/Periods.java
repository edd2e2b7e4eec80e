package hafensim.internal.replay.analysis.align;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** Collects observations of each object into spans, and keeps the spans that last over a second. */
final class Periods<T> {
  /** The value is what was seen at its worst. */
  record Period<T>(long gob, long fromNanos, long toNanos, T worst) {}

  private final BinaryOperator<T> worse;
  private final Map<Long, Period<T>> open = new TreeMap<>();
  private final List<Period<T>> ended = new ArrayList<>();

  /** Takes a way to choose between what was seen earlier and now. */
  Periods(BinaryOperator<T> worse) {
    this.worse = worse;
  }

  /** Takes all the objects that they are apart in now. */
  void see(Map<Long, T> apart, long nanos) {
    List.copyOf(open.keySet()).stream().filter(gob -> !apart.containsKey(gob)).forEach(this::end);
    apart.forEach(
        (gob, seen) ->
            open.merge(
                gob,
                new Period<>(gob, nanos, nanos, seen),
                (old, now) ->
                    new Period<>(gob, old.fromNanos(), nanos, worse.apply(old.worst(), seen))));
  }

  private void end(long gob) {
    Period<T> period = requireNonNull(open.remove(gob));
    if (period.toNanos() - period.fromNanos() > Times.SECOND) {
      ended.add(period);
    }
  }

  List<Period<T>> finish() {
    List.copyOf(open.keySet()).forEach(this::end);
    return ended;
  }
}
