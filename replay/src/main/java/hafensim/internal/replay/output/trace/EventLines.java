package hafensim.internal.replay.output.trace;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Loss;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.InputKind;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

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
    json.put("leftOut", ending.leftOut());
    json.put("losses", new Datum.Names(ending.losses().stream().map(Loss::text).toList()));
  }

  private static Json.Members event(Event event) {
    return json -> {
      start(json, event.nanos(), InputKind.of(event.input()).toString());
      if (event.before() != null) {
        json.put("before", event.before().name().toLowerCase(Locale.ROOT));
      }
      world(json, event.input());
      map(json, event.input());
      ObjectJson.write(json, event.input());
      session(json, event.input());
    };
  }

  private static void world(Json json, Input input) throws IOException {
    if (input instanceof Input.ServerTime figure) {
      json.put("inc", figure.incremental());
      json.put("time", figure.gameTime());
    } else if (input instanceof Input.AstroChange change) {
      json.put("inc", change.incremental());
      astronomy(json, change.astronomy());
    } else if (input instanceof Input.LightChange change) {
      json.put("inc", change.incremental());
      json.put("amb", Cells.colour(change.light().ambient()));
      json.put("dif", Cells.colour(change.light().diffuse()));
      json.put("spc", Cells.colour(change.light().specular()));
      json.put("ang", change.light().angle());
      json.put("elev", change.light().elevation());
    } else if (input instanceof Input.WeatherChange change) {
      json.put("inc", change.incremental());
      json.objects(
          "weather",
          change.pairs(),
          pair ->
              members -> {
                members.object("resource", Json.tagged(pair.resource()));
                members.put("arguments", new Datum.Values(pair.arguments()));
              });
    } else if (input instanceof Input.SkyChange change) {
      json.put("inc", change.incremental());
      json.put("values", new Datum.Values(change.values()));
    } else if (input instanceof Input.UnknownBranch branch) {
      json.put("name", branch.name());
    }
  }

  private static void map(Json json, Input input) throws IOException {
    if (input instanceof Input.Grid grid) {
      json.put("x", grid.x());
      json.put("y", grid.y());
      json.put("identity", grid.identity());
      json.objects(
          "tiles",
          grid.tiles(),
          tiles ->
              members -> {
                members.put("resource", tiles.resource());
                members.put("count", tiles.count());
              });
    } else if (input instanceof Input.GridsDropped drop) {
      json.put("kept", drop.corners());
    } else if (input instanceof Input.IndoorsChange change) {
      json.put("indoors", change.indoors());
    }
  }

  private static void astronomy(Json json, Astronomy sky) throws IOException {
    json.put("dt", sky.dayFraction());
    json.put("mp", sky.moonPhase());
    json.put("yt", sky.yearFraction());
    json.put("night", sky.night());
    json.put("mc", Cells.colour(sky.moonColour()));
    if (sky.season() != null) {
      json.put("is", sky.seasonOrDefault());
    }
    for (int i = 0; i < sky.calendar().size(); i++) {
      json.put(Astronomy.CALENDAR.get(i), sky.calendarOrDefault(i));
    }
  }

  private static void session(Json json, Input input) throws IOException {
    if (input instanceof Input.ResourceName name) {
      json.put("id", name.id());
      json.put("name", name.name());
      json.put("version", name.version());
    } else if (input instanceof Input.ResourceArrival arrival) {
      json.put("id", arrival.id());
      ResourceFacts facts = arrival.facts();
      if (facts == null) {
        json.put("missing", arrival.lack().isEmpty() ? "not found" : arrival.lack());
      } else {
        json.object("facts", members -> facts(members, facts));
      }
    } else if (input instanceof Input.SettingChange change) {
      json.put("key", change.setting().toString());
      json.put("value", SettingText.format(change.choice()));
    } else if (input instanceof Input.ClockRace race) {
      json.put("gtime", race.gameTime());
      json.put("ctimefac", race.rate());
    } else if (input instanceof Input.ViewChange change) {
      json.put("composing", change.composing());
    } else if (input instanceof Input.IdleWeather idle) {
      json.put("resource", idle.resource());
    } else if (input instanceof Input.Checkpoint checkpoint) {
      for (Map.Entry<Field, Datum> reading : new TreeMap<>(checkpoint.values()).entrySet()) {
        json.put(reading.getKey().toString(), reading.getValue());
      }
    }
  }

  private static void facts(Json json, ResourceFacts facts) throws IOException {
    json.objects(
        "entries",
        facts.entries(),
        entry ->
            members -> {
              members.put("kind", entry.kind());
              members.put("class", entry.className());
              members.put("arguments", new Datum.Values(entry.arguments()));
            });
    json.objects(
        "libraries",
        facts.libraries(),
        library ->
            members -> {
              members.put("name", library.name());
              members.put("version", library.version());
            });
    json.put("meshes", facts.meshes());
    json.put("links", facts.links());
    json.put("updatable", facts.updatable().name().toLowerCase(Locale.ROOT));
    json.put("gradual", facts.gradual().name().toLowerCase(Locale.ROOT));
    if (facts.tiler() != null) {
      json.put("tiler", facts.tiler());
    }
    if (!facts.habits().equals(ResourceFacts.Habits.USUAL)) {
      json.put("lasts", (double) facts.habits().lastsNanos() / 1e9);
      json.put("stays", facts.habits().refusesRemoval());
    }
  }
}
