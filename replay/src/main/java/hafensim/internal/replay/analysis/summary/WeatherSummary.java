package hafensim.internal.replay.analysis.summary;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Describes which weather was held, and for how much of that time it was not drawn. */
final class WeatherSummary {
  private static final class Period {
    long heldNanos;
    long undrawnNanos;
  }

  private final Map<String, Period> periods = new TreeMap<>();
  private List<String> held = List.of();
  private List<String> drawn = List.of();
  private long sinceNanos;

  void frame(Frame frame) {
    if (frame.read(BuiltInField.WEATHER_HELD) instanceof Datum.Names nowHeld
        && frame.read(BuiltInField.WEATHER_DRAWN) instanceof Datum.Names nowDrawn) {
      if (!nowHeld.names().equals(held) || !nowDrawn.names().equals(drawn)) {
        settle(frame.nanos());
      }
      // The engine hands out the same lists until they change, and those compare at once.
      held = nowHeld.names();
      drawn = nowDrawn.names();
    }
  }

  private void settle(long nanos) {
    for (String name : held) {
      Period period = periods.computeIfAbsent(name, key -> new Period());
      period.heldNanos += nanos - sinceNanos;
      period.undrawnNanos += drawn.contains(name) ? 0 : nanos - sinceNanos;
    }
    sinceNanos = nanos;
  }

  List<String> tell(long endNanos) {
    settle(endNanos);
    List<String> lines = new ArrayList<>();
    for (Map.Entry<String, Period> entry : periods.entrySet()) {
      Period period = entry.getValue();
      String why =
          entry.getKey().startsWith("#")
              ? ", waiting for its name"
              : ", withheld for " + Numbers.time(period.undrawnNanos);
      lines.add(
          Plain.word(entry.getKey())
              + " for "
              + Numbers.time(period.heldNanos)
              + (period.undrawnNanos == 0 ? "" : why));
    }
    return lines;
  }
}
