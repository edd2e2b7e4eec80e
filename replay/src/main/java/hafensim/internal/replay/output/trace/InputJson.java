package hafensim.internal.replay.output.trace;

import hafensim.internal.recorder.wire.Pose;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.wire.ResourceUse;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.InterfaceText;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The members that each kind of input has in JSON. */
final class InputJson {
  private InputJson() {}

  static Json write(Json json, Input input) throws IOException {
    if (input instanceof Input.OfObject object) {
      json.put("gob", object.id());
    }
    return switch (input.kind()) {
      case DELTA -> delta(json, (Input.ObjectDelta) input);
      case REMOVAL -> json.put("frame", ((Input.ObjectRemoval) input).frame());
      case STEP -> {
        var step = (Input.ObjectStep) input;
        yield json.put("firstFrame", step.firstFrame())
            .put("step", step.step().name().toLowerCase(Locale.ROOT));
      }
      case SPRITE_END -> {
        var end = (Input.SpriteEnd) input;
        yield json.put("firstFrame", end.firstFrame()).put("overlay", end.overlay());
      }
      case OVERLAY_WAIT -> {
        var wait = (Input.OverlayWait) input;
        yield json.put("firstFrame", wait.firstFrame())
            .put("overlay", wait.overlay())
            .put("waiting", wait.waiting());
      }
      case TM -> {
        var update = (Input.ServerTime) input;
        yield json.put("inc", update.incremental()).put("time", update.gameTime());
      }
      case ASTRO -> {
        var change = (Input.AstroChange) input;
        yield astronomy(json.put("inc", change.incremental()), change.astronomy());
      }
      case LIGHT -> light(json, (Input.LightChange) input);
      case WTH -> {
        var change = (Input.WeatherChange) input;
        yield json.put("inc", change.incremental())
            .objects("weather", change.pairs(), InputJson::weather);
      }
      case SKY -> {
        var change = (Input.SkyChange) input;
        yield json.put("inc", change.incremental())
            .put("values", new Datum.Values(change.values()));
      }
      case UNKNOWN_BRANCH -> json.put("name", ((Input.UnknownBranch) input).name());
      case PLAYER -> json.put("gob", ((Input.Player) input).gob());
      case MESSAGE -> {
        var message = (Input.Message) input;
        yield json.put("type", message.type())
            .put("bytes", message.bytes().toString())
            .put("text", InterfaceText.of(message));
      }
      case ACTION -> json.put("text", InterfaceText.of(((Input.PlayerAction) input).action()));
      case GRID -> grid(json, (Input.Grid) input);
      case GRIDS_DROPPED -> json.put("kept", ((Input.GridsDropped) input).corners());
      case INDOORS -> json.put("indoors", ((Input.IndoorsChange) input).indoors());
      case RESOURCE_NAME -> {
        var name = (Input.ResourceName) input;
        json.put("id", name.id()).put("name", name.name()).put("version", name.version());
        yield name.slow() ? json.put("slow", true) : json;
      }
      case RESOURCE_ARRIVAL -> arrival(json, (Input.ResourceArrival) input);
      case SETTING -> {
        var change = (Input.SettingChange) input;
        yield json.put("key", change.setting().toString())
            .put("value", SettingText.format(change.choice()));
      }
      case CLOCK_RACE -> {
        var race = (Input.ClockRace) input;
        yield json.put("gtime", race.gameTime()).put("ctimefac", race.rate());
      }
      case VIEW -> json.put("composing", ((Input.ViewChange) input).composing());
      case IDLE_WEATHER -> json.put("resource", ((Input.IdleWeather) input).resource());
      case OBSERVATION -> ObservedJson.write(json, ((Input.Observation) input).observed());
      case CHECKPOINT -> checkpoint(json, (Input.Checkpoint) input);
      case UNHEEDED, FRAME, MARK -> json;
    };
  }

  private static Json delta(Json json, Input.ObjectDelta delta) throws IOException {
    return json.put("frame", delta.frame())
        .put("initFrame", delta.initFrame())
        .put("virtual", delta.virtual())
        .put("old", delta.old())
        .objects("attributes", delta.attributes(), each -> members -> attribute(members, each));
  }

  private static Json attribute(Json json, Attribute attribute) throws IOException {
    json.put(
        "type",
        attribute instanceof Attribute.Raw raw
            ? RawAttributes.name(raw)
            : attribute.kind().toString());
    if (attribute instanceof Attribute.OfResource user) {
      json.put("resource", user.resource());
    }
    return switch (attribute.kind()) {
      case MOVE -> {
        var move = (Attribute.Move) attribute;
        yield json.put("x", move.x()).put("y", move.y()).put("angle", move.angle());
      }
      case DRAWABLE -> state(json, ((Attribute.Drawable) attribute).state());
      case COMPOSITE -> json;
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        yield json.put("x", walk.x()).put("y", walk.y()).put("vx", walk.vx()).put("vy", walk.vy());
      }
      case WALK_STEP -> {
        var step = (Attribute.WalkStep) attribute;
        yield json.put("time", step.time()).put("end", step.end());
      }
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        yield json.put("target", homing.target())
            .put("x", homing.x())
            .put("y", homing.y())
            .put("speed", homing.speed());
      }
      case FOLLOW -> json.put("target", ((Attribute.Follow) attribute).target());
      case STOP -> json.put("motion", ((Attribute.Stop) attribute).motion().toString());
      case OVERLAY -> {
        var set = (Attribute.OverlaySet) attribute;
        yield state(json, set.state())
            .put("overlay", set.overlay())
            .put("persistent", set.persistent());
      }
      case OVERLAY_REMOVAL -> json.put("overlay", ((Attribute.OverlayRemoval) attribute).overlay());
      case CUSTOM -> state(json, ((Attribute.Custom) attribute).state());
      case RAW -> raw(json, (Attribute.Raw) attribute);
    };
  }

  private static Json raw(Json json, Attribute.Raw raw) throws IOException {
    Pose pose = Pose.of(raw);
    OptionalInt quarters = RawAttributes.quarters(raw);
    if (pose == null) {
      return quarters.isPresent()
          ? json.put("quarters", quarters.getAsInt())
          : state(json.put("number", raw.type()), raw.bytes());
    }
    json.put("sequence", pose.sequence()).put("blend", pose.blends());
    if (pose.held() != null) {
      json.objects("held", pose.held(), InputJson::use);
    }
    return pose.once() == null
        ? json
        : json.objects("once", pose.once(), InputJson::use).put("tenths", pose.tenths());
  }

  private static Json.Members use(ResourceUse use) {
    return json -> state(json.put("resource", use.resource()), use.state());
  }

  private static Json state(Json json, @Nullable Bytes state) throws IOException {
    return state == null ? json : json.put("bytes", state.toString());
  }

  private static Json astronomy(Json json, Astronomy sky) throws IOException {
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
    return json;
  }

  private static Json light(Json json, Input.LightChange change) throws IOException {
    return json.put("inc", change.incremental())
        .put("amb", Cells.colour(change.light().ambient()))
        .put("dif", Cells.colour(change.light().diffuse()))
        .put("spc", Cells.colour(change.light().specular()))
        .put("ang", change.light().angle())
        .put("elev", change.light().elevation());
  }

  private static Json.Members weather(WeatherPair pair) {
    return json ->
        json.object("resource", Json.tagged(pair.resource()))
            .put("arguments", new Datum.Values(pair.arguments()));
  }

  private static Json grid(Json json, Input.Grid grid) throws IOException {
    return json.put("x", grid.x())
        .put("y", grid.y())
        .put("identity", grid.identity())
        .objects(
            "tiles",
            grid.tiles(),
            tiles ->
                members -> members.put("resource", tiles.resource()).put("count", tiles.count()));
  }

  private static Json checkpoint(Json json, Input.Checkpoint checkpoint) throws IOException {
    for (Map.Entry<Field, Datum> reading : checkpoint.values().entrySet()) {
      json.put(reading.getKey().toString(), reading.getValue());
    }
    return json;
  }

  private static Json arrival(Json json, Input.ResourceArrival arrival) throws IOException {
    json.put("id", arrival.id());
    if (arrival.failed()) {
      return json.put("failed", true);
    }
    ResourceFacts facts = arrival.facts();
    return facts == null
        ? json.put("missing", arrival.lack().isEmpty() ? "not found" : arrival.lack())
        : json.object("facts", members -> facts(members, facts));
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
