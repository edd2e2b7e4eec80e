package hafensim.internal.replay.scenario.golden;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes the golden of a replay. An interval runs from just after one multiple of its length to the
 * next.
 */
public final class GoldenRecorder implements Listener {
  /** A golden of more rows than this is past reviewing. */
  private static final int MAX_ROWS = 500_000;

  private final List<Field> fields;
  private final long everyNanos;
  private final List<Tally> tallies;
  private final Tally times = new Tally(false);
  private final Map<String, NavigableMap<Long, Row>> rows = new LinkedHashMap<>();
  private final Set<Field> unknown = Field.newSet();
  private long intervalEnd;
  private long lastNanos;
  private long frames;
  private int rowCount;

  public GoldenRecorder(List<Field> fields, long everyNanos, Set<Field> ranged) {
    this.fields = fields;
    this.everyNanos = everyNanos;
    this.tallies = fields.stream().map(field -> new Tally(ranged.contains(field))).toList();
  }

  @Override
  public void frame(Frame frame) {
    if (frames > 0 && frame.nanos() > intervalEnd) {
      endInterval(intervalEnd);
    }
    intervalEnd = (frame.nanos() + everyNanos - 1) / everyNanos * everyNanos;
    lastNanos = frame.nanos();
    frames = frame.number();
    times.add(new Datum.Count(frame.nanos()));
    for (int i = 0; i < tallies.size(); i++) {
      Datum value = frame.read(fields.get(i));
      tallies.get(i).add(value);
      if (Datum.UNKNOWN.equals(value)) {
        unknown.add(fields.get(i));
      }
    }
  }

  /** The fields that have been unknown in some frame. */
  public Set<Field> unknown() {
    return unknown;
  }

  private void endInterval(long nanos) {
    Row frameRow = times.take();
    put(
        Golden.FRAME,
        nanos,
        frameRow == null ? null : new Row(frameRow.digest(), Long.toString(frames)));
    for (int i = 0; i < tallies.size(); i++) {
      put(fields.get(i).toString(), nanos, tallies.get(i).take());
    }
  }

  private void put(String field, long nanos, @Nullable Row row) {
    if (row == null) {
      return;
    }
    if (++rowCount > MAX_ROWS) {
      throw new BadInput(
          "the golden has more than the limit of " + MAX_ROWS + " rows; make `every:` longer");
    }
    rows.computeIfAbsent(field, name -> new TreeMap<>()).put(nanos, row);
  }

  /** Ends the last interval, at the last frame. To be called once, after at least one frame. */
  public Golden finish() {
    endInterval(lastNanos);
    return new Golden(rows);
  }
}
