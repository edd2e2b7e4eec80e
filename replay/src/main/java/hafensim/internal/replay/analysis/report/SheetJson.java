package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Recurrence;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Credits;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.trace.Json;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A sheet as the page's script reads it. Times are on the page's axis, and in seconds but for those
 * of a track or the map.
 */
record SheetJson(Sheet sheet) implements Json.Members {
  /** Finer than any plot, at a third of the bytes. */
  private static final MathContext DIGITS = new MathContext(7);

  /** An own field may be a clock, which is large and moves little. */
  private static final MathContext OWN_DIGITS = new MathContext(12);

  @Override
  public void write(Json json) throws IOException {
    Study study = sheet.study();
    Discreet discreet = new Discreet(study.session());
    about(json, discreet);
    json.objects(
        "tracks",
        List.copyOf(sheet.fields().entrySet()),
        each -> track(each.getKey(), each.getValue()));
    json.put("extra", discreet.lines(study.extra().stream().map(Field::toString)));
    if (study.weathers() != null) {
      json.objects(
          "weathers",
          List.copyOf(sheet.weathers().entrySet()),
          each -> track(Plain.line(each.getKey()), each.getValue()));
    }
    json.objects(
        "stalls",
        study.stalls().stream()
            .filter(stall -> stall.fromNanos() <= study.outcome().ending().nanos())
            .toList(),
        stall ->
            members -> {
              sheet.span(stall.fromNanos(), stall.fromNanos() + stall.lengthNanos()).write(members);
              members.put("injected", study.conditions().stalls().contains(stall));
            });
    json.objects(
        "settings",
        study.changes(),
        change ->
            members -> {
              sheet.span(change.nanos(), change.nanos()).write(members);
              members.put("at", sheet.seconds(change.frameNanos()));
              members.put("text", change.text());
            });
    json.objects("marks", study.marks(), nanos -> sheet.span(nanos, nanos));
    json.objects("findings", study.findings(), finding -> new FindingJson(finding, sheet));
    json.object("sampled", new StacksJson(sheet));
    json.object("map", new MapJson(sheet.map().trails(), sheet.startNanos()));
    json.put("mapLacksObjects", !sheet.map().leftOut().isEmpty());
    Pairing pairing = sheet.pairing();
    if (pairing != null) {
      json.object("pairing", pairing);
    }
  }

  private void about(Json json, Discreet discreet) throws IOException {
    Study study = sheet.study();
    Outcome outcome = study.outcome();
    Integer fps = study.conditions().fpsFor(study.header());
    json.put("session", Plain.line(study.session()));
    json.put("start", sheet.seconds(0));
    json.put("end", sheet.seconds(outcome.ending().nanos()));
    json.put("frames", outcome.frames());
    json.put("lastFrame", sheet.seconds(outcome.lastFrameNanos()));
    json.put("shortestFrame", (double) study.shortestFrameNanos() / 1e9);
    json.put("lacksMovement", outcome.lacksMovement());
    json.put("fps", fps == null ? Datum.ABSENT : new Datum.Count(fps));
    json.put("live", study.header().live());
    json.put("whatIf", study.conditions().whatIf(study.header()));
    json.put("edited", study.conditions().edited());
    json.put("options", Plain.line(study.conditions().options().strip()));
    json.put("clockUnset", study.clockUnset());
    json.put("client", outcome.provenance().client());
    json.put("rules", outcome.provenance().rules().toString());
    json.put(
        "crash",
        outcome.crash() == null
            ? Datum.ABSENT
            : new Datum.Text(discreet.line(outcome.crash().toString())));
    json.put(
        "recordedCrashes",
        discreet.lines(
            outcome.recorded().stream()
                .map(
                    each ->
                        "in the live client, "
                            + each
                            + ": "
                            + Recurrence.of(each, outcome).words())));
    json.put(
        "trimmed",
        discreet.lines(
            Stream.of(Topic.values())
                .filter(topic -> topic != Topic.INTERFACE && !outcome.topics().contains(topic))
                .map(Topic::toString)));
    json.put("gaps", discreet.lines(study.gaps().lines().stream()));
    json.put("cannotTell", study.gaps().best() == Answer.CANNOT_TELL);
    json.put("credits", discreet.lines(Credits.of(outcome.provenance(), study.read()).stream()));

    json.put(
        "warnings", discreet.lines(outcome.gaps(Gap.Kind.INEXACT).stream().map(Gap::toString)));
    json.put(
        "notes",
        discreet.lines(
            Stream.of(outcome.gaps(Gap.Kind.ESTIMATE), study.leftOut(), sheet.map().leftOut())
                .flatMap(List::stream)
                .map(Gap::toString)));
  }

  /**
   * Two lists with commas: the microseconds from each point to the next, and the values as a CSV
   * trace has them. An unknown value is a question mark. A tilde follows the time of a point that
   * skips.
   */
  private static Json.Members track(String name, Series.Shown shown) {
    StringJoiner steps = new StringJoiner(",");
    StringJoiner values = new StringJoiner(",");
    boolean own = OwnField.isName(name);
    long micros = 0;
    for (Point point : shown.points()) {
      // Rounded up, so that no value shows before its frame. Two frames in one microsecond would be
      // one point to the plot.
      long step = Math.max((point.nanos() + 999) / 1000 - micros, steps.length() == 0 ? 0 : 1);
      micros += step;
      steps.add(step + (point.skips() ? "~" : ""));
      values.add(
          point.value() instanceof Datum.Real real && Double.isFinite(real.value())
              ? Numbers.exact(
                  new BigDecimal(real.value()).round(own ? OWN_DIGITS : DIGITS).doubleValue())
              : point.value().equals(Datum.UNKNOWN) ? "?" : Cells.text(point.value()));
    }
    return json -> {
      json.put("name", name);
      json.put("bucket", (double) shown.bucketNanos() / 1e9);
      json.put("steps", steps.toString());
      json.put("values", values.toString());
    };
  }
}
