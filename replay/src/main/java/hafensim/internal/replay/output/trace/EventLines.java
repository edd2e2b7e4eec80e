package hafensim.internal.replay.output.trace;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** Writes a log as JSON Lines: its header, each event, and its end. */
public final class EventLines {
  private EventLines() {}

  public static void write(Log log, Writer out) {
    Json lines = new Json(out);
    try {
      lines.line(json -> header(json, log.header()));
      for (Event event = log.next(); event != null; event = log.next()) {
        lines.line(event(event));
      }
      lines.line(json -> end(json, log.ending()));
    } finally {
      lines.flush();
    }
  }

  private static void start(Json json, long nanos, String type) throws IOException {
    json.put("t", (double) nanos / 1e9);
    json.put("type", type);
  }

  private static void header(Json json, Header header) throws IOException {
    start(json, 0, "header");
    json.put(
        "format",
        header.formatVersion() == 0 ? Datum.ABSENT : new Datum.Count(header.formatVersion()));
    json.put("originNanos", header.originNanos());
    json.put(
        "rules", header.rules() == null ? Datum.ABSENT : new Datum.Text(header.rules().toString()));
    json.put("live", header.live());
    json.put("client", header.client());
    json.put(
        "topics", new Datum.Names(header.topics().stream().map(Topic::toString).sorted().toList()));
  }

  private static void end(Json json, Ending ending) throws IOException {
    start(json, ending.nanos(), "end");
    json.put("closed", ending.closed());
    json.put("leftOut", ending.leftOut().messages());
    json.put("partsLeftOut", new Datum.Names(ending.leftOut().lines()));
    json.put("losses", new Datum.Names(ending.losses().stream().map(Gap::why).toList()));
  }

  private static Json.Members event(Event event) {
    return json -> {
      start(json, event.nanos(), event.input().kind().toString());
      if (event.before() != null) {
        json.put("before", event.before().name().toLowerCase(Locale.ROOT));
      }
      InputJson.write(json, event.input());
    };
  }
}
