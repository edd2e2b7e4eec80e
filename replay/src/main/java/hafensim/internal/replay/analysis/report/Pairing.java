package hafensim.internal.replay.analysis.report;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.replay.analysis.align.Alignment;
import hafensim.internal.replay.analysis.diff.Comparison;
import hafensim.internal.replay.analysis.diff.ReplaySide;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.trace.Json;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Places two runs on one time axis, and holds where {@code diff} says that they first differ. The
 * axis counts from the start of the earlier session.
 *
 * @param offsetNanos how long after A's session B's began
 * @param firstNanos when they first differ, on the axis; null if they were not seen to
 * @param words what they differ in at that time, or else the whole verdict
 * @param details as {@code diff} prints them
 */
public record Pairing(
    boolean aligned, long offsetNanos, @Nullable Long firstNanos, String words, String details)
    implements Json.Members {
  /** Frame by frame, each from its own start. */
  public static Pairing byFrame(Source first, Source second) {
    if (Stream.concat(first.files().stream(), second.files().stream()).anyMatch(Inputs::isPipe)) {
      return new Pairing(false, 0, null, "Not compared, since a pipe can be read only once.", "");
    }
    try (ReplaySide a = new ReplaySide(first);
        ReplaySide b = new ReplaySide(second)) {
      List<Field> all = a.schema().and(b.schema()).fields();
      Comparison comparison = Comparison.untilTheyDiffer(a, b, all);
      if (comparison.differs()) {
        return new Pairing(
            false, 0, comparison.firstNanos(), comparison.firstIn(), comparison.firsts());
      }
      Gaps gaps = Gaps.ofBoth(a.gaps(all), b.gaps(all));
      return new Pairing(false, 0, null, comparison.conclusion(gaps).toString(), "");
    }
  }

  /** By the server's clock. */
  public static Pairing aligned(Source first, Source second) {
    Alignment alignment = new Alignment(first, second);
    List<Gaps> gaps =
        alignment.outcomes().stream().map(outcome -> Gaps.of(outcome, Alignment.FIELDS)).toList();
    long offset = alignment.offsetNanos();
    OptionalLong apart = alignment.firstApartNanos();
    return new Pairing(
        true,
        offset,
        apart.isPresent() ? apart.getAsLong() + Math.max(-offset, 0) : null,
        alignment.conclusion(Gaps.ofBoth(gaps.get(0), gaps.get(1))).toString(),
        alignment.toString());
  }

  /** Where on the axis a run's session starts. Run A is 0. */
  long startNanos(int run) {
    return Math.max(run == 0 ? -offsetNanos : offsetNanos, 0);
  }

  @Override
  public void write(Json json) throws IOException {
    PathHider hider = new PathHider("");
    json.put("aligned", aligned);
    json.put(
        "first", firstNanos == null ? Datum.ABSENT : new Datum.Real((double) firstNanos / 1e9));
    json.put("words", hider.line(words));
    json.put("details", hider.lines(details.lines()));
  }
}
