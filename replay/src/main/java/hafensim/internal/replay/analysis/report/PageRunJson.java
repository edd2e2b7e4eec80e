package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Outcome;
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
 * Writes a {@link PageRun} as the page's script reads it. Times are on the page's axis. They are in
 * seconds, except in a track or the map.
 */
record PageRunJson(PageRun pageRun) implements Json.Members {
  /** Finer than any plot, at a third of the bytes. */
  private static final MathContext DIGITS = new MathContext(7);

  /** An own field may be a clock, which is large and moves little. */
  private static final MathContext OWN_DIGITS = new MathContext(12);

  @Override
  public void write(Json json) throws IOException {
    ReportData data = pageRun.data();
    PathHider hider = new PathHider(data.session());
    about(json, hider);
    json.objects(
        "tracks",
        List.copyOf(pageRun.fields().entrySet()),
        each -> track(each.getKey(), each.getValue()));
    json.put("extra", hider.lines(data.extra().stream().map(Field::toString)));
    if (data.weathers() != null) {
      json.objects(
          "weathers",
          List.copyOf(pageRun.weathers().entrySet()),
          each -> track(Plain.line(each.getKey()), each.getValue()));
    }
    json.objects(
        "stalls",
        data.stalls().stream()
            .filter(stall -> stall.fromNanos() <= data.outcome().ending().nanos())
            .toList(),
        stall ->
            members -> {
              pageRun
                  .span(stall.fromNanos(), stall.fromNanos() + stall.lengthNanos())
                  .write(members);
              members.put("injected", data.conditions().stalls().contains(stall));
            });
    json.objects(
        "settings",
        data.changes(),
        change ->
            members -> {
              pageRun.span(change.nanos(), change.nanos()).write(members);
              members.put("at", pageRun.seconds(change.frameNanos()));
              members.put("text", change.text());
            });
    json.objects("marks", data.marks(), nanos -> pageRun.span(nanos, nanos));
    json.objects("findings", data.findings(), finding -> new FindingJson(finding, pageRun));
    json.object("sampled", new StacksJson(pageRun));
    json.object("map", new MapJson(pageRun.map().trails(), pageRun.startNanos()));
    json.put("mapLacksObjects", !pageRun.map().leftOut().isEmpty());
    Pairing pairing = pageRun.pairing();
    if (pairing != null) {
      json.object("pairing", pairing);
    }
  }

  private void about(Json json, PathHider hider) throws IOException {
    ReportData data = pageRun.data();
    Outcome outcome = data.outcome();
    Integer fps = data.conditions().fpsFor(data.header());
    json.put("session", Plain.line(data.session()));
    json.put("start", pageRun.seconds(0));
    json.put("end", pageRun.seconds(outcome.ending().nanos()));
    json.put("frames", outcome.frames());
    json.put("lastFrame", pageRun.seconds(outcome.lastFrameNanos()));
    json.put("shortestFrame", (double) data.shortestFrameNanos() / 1e9);
    json.put("lacksMovement", outcome.lacksMovement());
    json.put("fps", fps == null ? Datum.ABSENT : new Datum.Count(fps));
    json.put("live", data.header().live());
    json.put("whatIf", data.conditions().whatIf(data.header()));
    json.put("edited", data.conditions().edited());
    json.put("options", Plain.line(data.conditions().options().strip()));
    json.put("clockUnset", data.clockUnset());
    json.put("client", outcome.provenance().client());
    json.put("rules", outcome.provenance().rules().toString());
    json.put(
        "crash",
        outcome.crash() == null
            ? Datum.ABSENT
            : new Datum.Text(hider.line(outcome.crash().toString())));
    json.put("recordedCrashes", hider.lines(outcome.recordedInWords().stream()));
    json.put(
        "trimmed",
        hider.lines(
            Stream.of(Topic.values())
                .filter(topic -> topic != Topic.INTERFACE && !outcome.topics().contains(topic))
                .map(Topic::toString)));
    json.put("gaps", hider.lines(data.gaps().lines().stream()));
    json.put("cannotTell", data.gaps().best() == Answer.CANNOT_TELL);
    json.put("credits", hider.lines(Credits.of(outcome.provenance(), data.read()).stream()));

    json.put("warnings", hider.lines(outcome.gaps(Gap.Kind.INEXACT).stream().map(Gap::toString)));
    json.put(
        "notes",
        hider.lines(
            Stream.of(outcome.gaps(Gap.Kind.ESTIMATE), data.leftOut(), pageRun.map().leftOut())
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
