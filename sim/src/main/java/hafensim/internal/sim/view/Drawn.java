package hafensim.internal.sim.view;

import hafensim.internal.sim.input.Motion;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where an object is drawn: a row of {@link Table#POSITIONS}, for what reads many in each frame.
 */
public record Drawn(long gob, double x, double y, Motion motion) {
  /** Null if its place is unknown. */
  static @Nullable Drawn of(List<Datum> row) {
    return row.get(1) instanceof Datum.Real x
            && row.get(2) instanceof Datum.Real y
            && row.get(3) instanceof Datum.Text mode
        ? new Drawn(
            ((Datum.Count) row.get(0)).value(),
            x.value(),
            y.value(),
            Motion.valueOf(mode.text().toUpperCase(Locale.ROOT)))
        : null;
  }

  public List<Datum> row() {
    return List.of(
        new Datum.Count(gob),
        new Datum.Real(x),
        new Datum.Real(y),
        new Datum.Text(motion.toString()));
  }

  public double distanceTo(Drawn other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }
}
