package hafensim.internal.replay.scenario.expr;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.view.Column;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.RowKey;
import hafensim.internal.sim.view.Thing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds one row of a table in each frame.
 *
 * @param key each is written out, or is a bare column of the current row
 * @param presence whether the row has ever been found
 */
record Lookup(Thing thing, List<Term> key, Presence presence) {
  /** With no column, it reads only whether there is such a row. */
  Datum read(Frame frame, @Nullable Column column) {
    List<Datum> values = new ArrayList<>(key.size());
    for (Term term : key) {
      Datum value = term.literal() != null ? term.literal() : term.reader().read(frame);
      if (value instanceof Datum.Absent) {
        return value;
      }
      values.add(value);
    }
    RowKey row = new RowKey(thing, values);
    Datum value =
        column == null
            ? row.read(frame.view(), frame.player(), -1)
            : row.read(frame.view(), frame.player(), column);
    if (!presence.found()) {
      boolean empty =
          value instanceof Datum.Absent && row.find(frame.view(), frame.player()) != null;
      presence.note(empty ? Operators.TRUE : value);
    }
    return value;
  }
}
