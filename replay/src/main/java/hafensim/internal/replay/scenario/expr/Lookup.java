package hafensim.internal.replay.scenario.expr;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.RowKey;

/** The search for one row of a table, frame after frame, and whether it has ever been found. */
final class Lookup {
  private final RowKey key;
  private boolean missed;
  private boolean found;

  Lookup(RowKey key) {
    this.key = key;
  }

  /** See {@link RowKey#read}. */
  Datum read(Frame frame, int column) {
    Datum value = key.read(frame.view(), frame.player(), column);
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
