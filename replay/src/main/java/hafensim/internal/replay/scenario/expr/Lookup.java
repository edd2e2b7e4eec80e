package hafensim.internal.replay.scenario.expr;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.RowKey;
import org.jspecify.annotations.Nullable;

/** The search for one row of a table, frame after frame, and whether it has ever been found. */
final class Lookup {
  private final RowKey key;
  private boolean missed;
  private boolean found;

  Lookup(RowKey key) {
    this.key = key;
  }

  /** With no column, it reads only whether there is such a row. */
  Datum read(Frame frame, @Nullable Column column) {
    Datum value =
        column == null
            ? key.read(frame.view(), frame.player(), -1)
            : key.read(frame.view(), frame.player(), column);
    if (!found) {
      found = !(value instanceof Datum.Absent) || key.find(frame.view(), frame.player()) != null;
      missed |= value.equals(Datum.ABSENT);
    }
    return value;
  }

  boolean neverFound() {
    return missed && !found;
  }
}
