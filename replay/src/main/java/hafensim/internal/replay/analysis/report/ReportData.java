package hafensim.internal.replay.analysis.report;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.analysis.explain.CauseFinder;
import hafensim.internal.replay.analysis.explain.Diagnosis;
import hafensim.internal.replay.analysis.explain.Finding;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a page can show of one replay, before it is thinned.
 *
 * @param session the log and its options, as words of a command line
 * @param clockUnset whether it ran without the server ever setting it
 * @param extra the fields that only this replay brings to the page, whether or not it has them
 * @param fields by name, with {@code frame} for the frames' lengths in milliseconds
 * @param weathers by resource; null if the replay does not have the weather
 * @param unseen what the detectors could not see
 * @param leftOut what there was too much of
 */
public record ReportData(
    String session,
    Header header,
    Conditions conditions,
    Outcome outcome,
    boolean clockUnset,
    List<Field> extra,
    Map<String, Series> fields,
    @Nullable Map<String, Series> weathers,
    List<Trail> trails,
    long shortestFrameNanos,
    List<Stall> stalls,
    List<StallsAndSettings.Change> changes,
    List<Long> marks,
    List<Finding> findings,
    List<LiveTracks.Taken> samples,
    Gaps unseen,
    List<Gap> leftOut) {
  /** Those that are plotted, or that a finding rests on. */
  private static final List<Field> FIELDS =
      Stream.of(
              Tracks.FIELDS,
              List.<Field>of(BuiltInField.WEATHER_HELD, BuiltInField.WEATHER_DRAWN),
              Diagnosis.FIELDS)
          .flatMap(List::stream)
          .distinct()
          .sorted(Field::compare)
          .toList();

  private static final int MOST_FINDINGS = 100;
  private static final int MOST_MARKS = 1000;

  /** All that the page rests on. */
  public List<Field> read() {
    return Stream.concat(FIELDS.stream(), extra.stream()).distinct().toList();
  }

  public Gaps gaps() {
    return Gaps.ofSession(outcome, read()).and(unseen);
  }

  /** Replays the session, and then again as far as it takes to test the causes. */
  public static ReportData of(Source source, String session) {
    Tracks tracks = new Tracks();
    ExtraTracks extra = new ExtraTracks(source.schema().ownFields());
    StallsAndSettings stallsAndSettings = new StallsAndSettings(source.conditions().stalls());
    Diagnosis diagnosis = new Diagnosis(source.conditions());
    Trails trails = new Trails(diagnosis.incidents());
    Header header;
    Outcome outcome;
    LiveTracks live;
    try (Log log = source.open()) {
      header = log.header();
      live = new LiveTracks(log);
      Replay replay = source.start(live);
      outcome =
          replay.run(
              frame -> {
                tracks.frame(frame);
                extra.frame(frame);
                stallsAndSettings.frame(frame);
                diagnosis.frame(frame);
                trails.frame(frame, replay.changedGobs());
              });
    }
    List<Gap> leftOut = new ArrayList<>(tracks.leftOut());
    leftOut.addAll(extra.leftOut());
    leftOut.addAll(stallsAndSettings.leftOut());
    leftOut.addAll(trails.leftOut());
    leftOut.addAll(live.leftOut());
    List<Finding> findings =
        CauseFinder.explain(
            first(diagnosis.finish(outcome), MOST_FINDINGS, "findings", leftOut), source);
    List<Long> marks = first(diagnosis.marks(), MOST_MARKS, "marks", leftOut);
    Map<String, Series> fields = tracks.fields();
    fields.putAll(extra.series(outcome.provenance()));
    fields.putAll(live.series());
    return new ReportData(
        session,
        header,
        source.conditions(),
        outcome,
        tracks.clockUnset(),
        extra.fields(),
        fields,
        tracks.weatherKnown() ? tracks.weathers() : null,
        trails.all(),
        stallsAndSettings.shortestNanos(),
        stallsAndSettings.stalls(),
        stallsAndSettings.changes(),
        marks,
        findings,
        live.samples(),
        diagnosis.gaps(outcome),
        leftOut);
  }

  private static <T> List<T> first(List<T> all, int most, String what, List<Gap> leftOut) {
    if (all.size() > most) {
      leftOut.add(PageLimit.on("the " + what, "the first " + most + " of " + all.size()));
    }
    return all.stream().limit(most).toList();
  }
}
