package hafensim.internal.replay.analysis.summary;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;

/** Describes how many objects there were, and how much of their smoke was withheld. */
final class SceneSummary {
  private static final int MOST_RETURNS = 5;

  private long mostGobs;
  private long mostPlumes;
  private long mostWithheld;
  private long mostSprouts;
  private long mostSwaying;
  private long mostMoving;
  private long sprouts;
  private boolean sproutsUnknown;
  private long withheldNanos;
  private boolean withholding;
  private long lastNanos;
  private final List<String> returns = new ArrayList<>();

  /** Takes a frame, and whether {@code smoke} was switched on for it. */
  void frame(Frame frame, boolean smokeSwitchedOn) {
    // With no input, nothing grows and nothing comes to be withheld.
    if (frame.inputs().isEmpty() && !withholding) {
      return;
    }

    long plumes = count(frame, BuiltInField.PLUMES_COUNT);
    long withheld = plumes - count(frame, BuiltInField.PLUMES_SHOWN);
    sprouts = count(frame, BuiltInField.SPROUTS_DRAWN);
    sproutsUnknown |= sprouts < 0;
    mostGobs = Math.max(mostGobs, count(frame, BuiltInField.GOBS_COUNT));
    mostPlumes = Math.max(mostPlumes, plumes);
    mostWithheld = Math.max(mostWithheld, withheld);
    mostSprouts = Math.max(mostSprouts, sprouts);
    mostSwaying = Math.max(mostSwaying, count(frame, BuiltInField.SWAY_ACTIVE));
    mostMoving = Math.max(mostMoving, count(frame, BuiltInField.MOVES_COUNT));
    if (withholding) {
      withheldNanos += frame.nanos() - lastNanos;
      if (smokeSwitchedOn && returns.size() < MOST_RETURNS) {
        noteReturn(frame);
      }
    }
    withholding = withheld > 0;
    lastNanos = frame.nanos();
  }

  private void noteReturn(Frame frame) {
    List<String> columns = Table.OVERLAYS.columns();
    long removed = 0;
    for (List<Datum> row : frame.view().rows(Table.OVERLAYS)) {
      if (isTrue(row.get(columns.indexOf("shown"))) && isTrue(row.get(columns.indexOf("ending")))) {
        removed++;
      }
    }
    if (removed > 0) {
      returns.add(
          "at "
              + Numbers.time(frame.nanos())
              + " smoke came back, with "
              + Numbers.count(removed, "plume")
              + " that the server had already removed");
    }
  }

  private static boolean isTrue(Datum datum) {
    return datum instanceof Datum.Flag flag && flag.value();
  }

  private static long count(Frame frame, Field field) {
    return frame.read(field) instanceof Datum.Count count ? count.value() : -1;
  }

  void tell(Sections text) {
    if (mostGobs == 0) {
      return;
    }
    text.add(
        "Objects",
        "up to "
            + mostGobs
            + " at once"
            + (mostMoving == 0 ? "" : ", up to " + mostMoving + " moving")
            + (mostSwaying == 0 ? "" : ", and up to " + mostSwaying + " swaying"));
    if (mostPlumes > 0) {
      String withheld =
          mostWithheld == 0
              ? "none"
              : "up to " + mostWithheld + ", over " + Numbers.time(withheldNanos);
      List<String> lines =
          new ArrayList<>(
              List.of("up to " + Numbers.count(mostPlumes, "plume") + "; withheld: " + withheld));
      lines.addAll(returns);
      text.add("Smoke", lines);
    }
    if (sproutsUnknown) {
      text.add("Plants", "unknown, since their resources are missing");
    } else if (mostSprouts > 0) {
      text.add(
          "Plants",
          "up to "
              + Numbers.count(mostSprouts, "sprout")
              + " drawn, and "
              + sprouts
              + " at the end");
    }
  }
}
