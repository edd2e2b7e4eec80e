package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.analysis.explain.Finding;
import hafensim.internal.replay.analysis.explain.Incident;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.trace.Json;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a finding as JSON, with the description and the command for each of its incidents. */
record FindingJson(Finding finding, PageRun pageRun) implements Json.Members {
  /** A run's findings share these. A later time has no words, unless it is the worst. */
  static final int MOST_TOLD = 600;

  @Override
  public void write(Json json) throws IOException {
    List<Incident> times = new ArrayList<>(finding.incidents());
    if (!times.contains(finding.worst())) {
      times.add(finding.worst());
    }
    int worst = times.indexOf(finding.worst());
    int told = MOST_TOLD / pageRun.data().findings().size();
    Long mark = finding.markNanos();
    json.put("kind", finding.kind().toString());
    json.put("fault", finding.fault());
    json.put("rule", finding.kind().rule());
    json.put("ofPlayer", finding.ofPlayer());
    json.put("mark", mark == null ? Datum.ABSENT : pageRun.seconds(mark));
    json.put("count", finding.count());
    json.put("worst", worst);
    json.objects(
        "times",
        IntStream.range(0, times.size()).boxed().toList(),
        i -> members -> time(times.get(i), i < told || i == worst, members));
  }

  private void time(Incident incident, boolean told, Json json) throws IOException {
    pageRun.span(incident.fromNanos(), incident.toNanos()).write(json);
    Incident.About about = incident.about();
    if (about != null) {
      json.put("gob", about.gob());
    }
    if (told) {
      PathHider hider = new PathHider(pageRun.data().session());
      Finding alone = finding.only(incident);
      json.put("message", hider.line(incident.message()));
      json.put("causes", hider.lines(alone.causes().tested().stream()));
      json.put("seen", hider.lines(alone.seen().stream()));
      json.put("look", Plain.line(incident.look()));
    }
  }
}
