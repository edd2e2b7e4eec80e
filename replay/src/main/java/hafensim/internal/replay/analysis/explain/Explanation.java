package hafensim.internal.replay.analysis.explain;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.replay.output.trace.Json;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Formats findings, as text or as JSON.
 *
 * @param session the log and its options, as words of a command line
 * @param unseen what the detectors could not see, besides what the replay lacks
 */
public record Explanation(List<Finding> findings, String session, Outcome outcome, Gaps unseen) {
  private static final int MOST_TIMES = 6;

  public long faults() {
    return findings.stream().filter(Finding::fault).count();
  }

  public Conclusion conclusion() {
    long notes = findings.size() - faults();
    Gaps gaps = Gaps.ofSession(outcome, Diagnosis.FIELDS).and(unseen);
    String none = gaps.isEmpty() ? "No fault" : "No fault in what was looked at";
    return Conclusion.of(
        faults() > 0,
        (faults() == 0 ? none : Numbers.count(faults(), "fault"))
            + (notes == 0 ? "" : ", and " + Numbers.count(notes, "note"))
            + ".",
        gaps);
  }

  /** The ways in which any replay of such a log is not the session. */
  public String inexact() {
    Sections text = new Sections();
    text.add("Not exact", outcome.gaps(Gap.Kind.ESTIMATE).stream().map(Gap::toString).toList());
    return text.toString();
  }

  /** The findings, which come before the conclusion. */
  public String text() {
    StringBuilder text = new StringBuilder();
    for (Finding finding : findings) {
      Sections parts = new Sections();
      parts.add("  When", when(finding));
      parts.add("  Cause", finding.causes().tested());
      parts.add("  Seen", finding.seen());
      parts.add("  Rule", finding.kind().rule());
      text.append(finding.fault() ? "FAULT " : "note  ")
          .append(finding.kind())
          .append(": ")
          .append(Plain.line(finding.worst().message()))
          .append('\n')
          .append(parts);
      // Never wrapped, so that it can be pasted.
      text.append("  Show     ").append(Plain.line(finding.command(session))).append("\n\n");
    }
    return text.toString();
  }

  private static String when(Finding finding) {
    String times =
        finding.spans().stream()
            .limit(MOST_TIMES)
            .map(Finding.Span::toString)
            .collect(joining(", "));
    Incident worst = finding.worst();
    return (finding.count() == 1
            ? times
            : finding.count()
                + " times: "
                + times
                + (finding.count() > MOST_TIMES ? ", and so on" : "")
                + "; the one shown is "
                + new Finding.Span(worst.fromNanos(), worst.toNanos()))
        + (finding.ofPlayer() ? "; it happened to the player" : "")
        + (finding.markNanos() == null
            ? ""
            : "; near the player's mark at " + Numbers.time(finding.markNanos()));
  }

  public void writeJson(java.io.Writer out) {
    Json json = new Json(out);
    List<Json.Members> items = new ArrayList<>();
    findings.forEach(finding -> items.add(members -> write(finding, members)));
    // A crash is among the findings already.
    conclusion()
        .gaps()
        .without(Gap.Kind.CRASH)
        .all()
        .forEach(gap -> items.add(members -> write(gap, members)));
    json.array(items, item -> item);
    json.flush();
  }

  private void write(Finding finding, Json json) throws IOException {
    json.put("kind", finding.kind().toString());
    json.put("fault", finding.fault());
    json.put("from", seconds(finding.fromNanos()));
    json.put("to", seconds(finding.toNanos()));
    json.put("message", finding.worst().message());
    json.put("causes", new Datum.Names(finding.causes().tested()));
    json.put("justBefore", new Datum.Names(finding.causes().justBefore()));
    json.put("details", new Datum.Names(finding.worst().details()));
    json.put("rule", finding.kind().rule());
    json.put("command", finding.command(session));
    json.put("mark", finding.markNanos() == null ? Datum.ABSENT : seconds(finding.markNanos()));
    json.put("count", finding.count());
    Incident.About about = finding.worst().about();
    if (about != null) {
      json.put("gob", about.gob()).put("player", finding.ofPlayer());
      json.put("tiles", number(about.tiles())).put("seconds", number(about.seconds()));
    }
    json.objects(
        "times",
        finding.spans(),
        span ->
            members -> {
              members.put("from", seconds(span.fromNanos()));
              members.put("to", seconds(span.toNanos()));
            });
  }

  /** With the keys of a finding, so that one reader serves both. */
  private void write(Gap gap, Json json) throws IOException {
    json.put("kind", "not-looked-at");
    json.put("fault", false);
    json.put("from", seconds(gap.fromNanos()));
    json.put("to", seconds(outcome.ending().nanos()));
    json.put("message", "Not looked at: " + gap + ".");
    json.put("causes", new Datum.Names(List.of()));
    json.put("rule", "A verdict holds only for what was looked at.");
    json.put("command", "hafensim replay " + session);
    json.put("mark", Datum.ABSENT);
    json.put("count", 1);
    json.put("times", new Datum.Names(List.of()));
  }

  private static Datum seconds(long nanos) {
    return new Datum.Real((double) nanos / 1e9);
  }

  private static Datum number(@Nullable Double value) {
    return value == null ? Datum.ABSENT : new Datum.Real(value);
  }
}
