package hafensim.internal.replay.analysis.summary;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.List;

/** Describes what the map held, and for how long the fork judged the player to be indoors. */
final class MapSummary {
  private long mostGrids;
  private boolean judging;
  private boolean indoors;
  private long indoorsNanos;
  private long lastNanos;

  void ambienceSwitchedOn() {
    judging = true;
  }

  void frame(Frame frame) {
    if (!frame.inputs().isEmpty()
        && frame.read(BuiltInField.MAP_GRIDS) instanceof Datum.Count grids) {
      mostGrids = Math.max(mostGrids, grids.value());
    }
    if (judging) {
      indoorsNanos += indoors ? frame.nanos() - lastNanos : 0;
      indoors = frame.read(BuiltInField.MAP_INDOORS) instanceof Datum.Flag flag && flag.value();
      lastNanos = frame.nanos();
    }
  }

  List<String> tell() {
    return mostGrids == 0
        ? List.of()
        : List.of(
            "up to "
                + Numbers.count(mostGrids, "grid")
                + "; "
                + (judging
                    ? "counted as indoors for " + Numbers.time(indoorsNanos)
                    : "indoors was never checked, since ambience was off"));
  }
}
