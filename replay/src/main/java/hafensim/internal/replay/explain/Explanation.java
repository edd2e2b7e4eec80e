package hafensim.internal.replay.explain;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.text.Numbers;
import hafensim.internal.replay.text.Plain;
import hafensim.internal.replay.text.Sections;
import hafensim.internal.replay.trace.Json;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.util.List;

/**
 * Words findings, for a person or as JSON.
 *
 * @param session the log and its options, as words of a command line
 */
public record Explanation(List<Finding> findings, String session) {
  private static final int MOST_TIMES = 6;

  public long faults() {
    return findings.stream().filter(Finding::fault).count();
  }

  /** Takes the ways in which the replay is not the session. */
  public String text(List<String> inexact) {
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
    Sections end = new Sections();
    end.add("Not exact", inexact);
    return text
        + (faults() == 0 ? "No fault" : Numbers.count(faults(), "fault"))
        + (findings.size() == faults()
            ? ""
            : ", and " + Numbers.count(findings.size() - faults(), "note"))
        + ".\n"
        + end;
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
                + "; told here is "
                + new Finding.Span(worst.fromNanos(), worst.toNanos()))
        + (finding.markNanos() == null
            ? ""
            : "; near the player's mark at " + Numbers.time(finding.markNanos()));
  }

  public void writeJson(java.io.Writer out) {
    Json json = new Json(out);
    json.array(findings, finding -> members -> write(finding, members));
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
    json.objects(
        "times",
        finding.spans(),
        span ->
            members -> {
              members.put("from", seconds(span.fromNanos()));
              members.put("to", seconds(span.toNanos()));
            });
  }

  private static Datum seconds(long nanos) {
    return new Datum.Real((double) nanos / 1e9);
  }
}
