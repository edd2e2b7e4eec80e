package hafensim.internal.replay.output.text;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.privacy.PictureStandIns;
import hafensim.internal.recorder.wire.Pose;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Datum;
import java.util.Map;
import java.util.OptionalInt;

/** A message in one line, with its resources by name. */
public record InputText(Map<Integer, String> names) {
  public String of(Input input) {
    String kind = input.kind().toString();
    return switch (input.kind()) {
      case TM -> {
        var update = (Input.ServerTime) input;
        yield branch(kind, update.incremental()) + Numbers.exact(update.gameTime());
      }
      case ASTRO -> kind + " " + astronomy(((Input.AstroChange) input).astronomy());
      case LIGHT -> {
        var change = (Input.LightChange) input;
        yield branch(kind, change.incremental())
            + SettingText.format(new Choice.Preview(change.light()));
      }
      case WTH -> {
        var change = (Input.WeatherChange) input;
        yield branch(kind, change.incremental())
            + (change.pairs().isEmpty()
                ? "none"
                : change.pairs().stream().map(this::weather).collect(joining(", ")));
      }
      case DELTA -> delta((Input.ObjectDelta) input);
      case REMOVAL ->
          gob(input) + " (frame " + ((Input.ObjectRemoval) input).frame() + ") is removed";
      case PLAYER -> "the player is object " + ((Input.Player) input).gob();
      case MESSAGE -> InterfaceText.of((Input.Message) input);
      case ACTION -> InterfaceText.of(((Input.PlayerAction) input).action());
      case GRID -> kind + " " + grid((Input.Grid) input);
      case GRIDS_DROPPED -> "grids are kept only within " + ((Input.GridsDropped) input).corners();
      case UNHEEDED -> gob(input) + ": the client found no work in that";
      case SPRITE_END ->
          gob(input) + ": overlay " + ((Input.SpriteEnd) input).overlay() + " finishes";
      case OVERLAY_WAIT -> {
        var wait = (Input.OverlayWait) input;
        yield gob(input)
            + ": overlay "
            + wait.overlay()
            + (wait.waiting() ? " waits for its textures" : " may enter the scene");
      }
      case STEP, SKY, UNKNOWN_BRANCH, RESOURCE_NAME, RESOURCE_ARRIVAL, FRAME, SETTING, MARK -> kind;
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> kind;
    };
  }

  private static String gob(Input input) {
    return "gob " + ((Input.OfObject) input).id();
  }

  private static String astronomy(Astronomy sky) {
    int values = 5 + (sky.season() == null ? 0 : 1) + sky.calendar().size();
    return "dt="
        + Numbers.exact(sky.dayFraction())
        + " night="
        + sky.night()
        + ", "
        + values
        + " values";
  }

  private String grid(Input.Grid grid) {
    return grid.x()
        + ","
        + grid.y()
        + grid.tiles().stream()
            .map(tiles -> tiles.count() + " " + name(tiles.resource()))
            .collect(joining(", ", " (", ")"));
  }

  private static String branch(String kind, boolean incremental) {
    return kind + (incremental ? " " : " (full) ");
  }

  private String weather(WeatherPair pair) {
    String name = pair.dynamic() ? pair.dynamicName() : name(pair.resource().asInt());
    return name + " " + Cells.text(new Datum.Values(pair.arguments()));
  }

  private String delta(Input.ObjectDelta delta) {
    String flags =
        (delta.initFrame() > 0 ? ", init " + delta.initFrame() : "")
            + (delta.virtual() ? ", virtual" : "")
            + (delta.old() ? ", old" : "");
    return (gob(delta)
            + " (frame "
            + delta.frame()
            + flags
            + ") "
            + delta.attributes().stream().map(this::attribute).collect(joining(", ")))
        .strip();
  }

  private String attribute(Attribute attribute) {
    String name = attribute instanceof Attribute.OfResource user ? name(user.resource()) : "";
    return switch (attribute.kind()) {
      case MOVE -> "move";
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        yield "walk from "
            + units(walk.x(), walk.y())
            + " at "
            + units(walk.vx(), walk.vy())
            + " a second";
      }
      case WALK_STEP ->
          "step to "
              + Numbers.rounded(
                  ((Attribute.WalkStep) attribute).time() * Attribute.WalkStep.SECONDS_A_TICK, 3)
              + "s";
      case HOMING -> "homing on " + ((Attribute.Homing) attribute).target();
      case FOLLOW -> "follow " + ((Attribute.Follow) attribute).target();
      case STOP -> "stop " + ((Attribute.Stop) attribute).motion();
      case DRAWABLE -> {
        Bytes state = ((Attribute.Drawable) attribute).state();
        yield ("drawable " + name + " " + shown(state, PictureStandIns.hasRoomForPicture(state)))
            .strip();
      }
      case COMPOSITE -> "composite " + name;
      case OVERLAY -> {
        var set = (Attribute.OverlaySet) attribute;
        String sort = set.persistent() ? "overlay " : "transient overlay ";
        yield (sort + set.overlay() + " " + name + " " + state(set)).strip();
      }
      case OVERLAY_REMOVAL -> "remove overlay " + ((Attribute.OverlayRemoval) attribute).overlay();
      case CUSTOM -> "attribute " + name;
      case RAW -> raw((Attribute.Raw) attribute);
    };
  }

  private String raw(Attribute.Raw raw) {
    OptionalInt quarters = RawAttributes.quarters(raw);
    return (quarters.isPresent()
            ? "health " + quarters.getAsInt()
            : Pose.of(raw) != null ? "pose" : "attribute of type " + raw.type())
        + raw.resources().stream().map(id -> " " + name(id)).collect(joining());
  }

  private static String units(int x, int y) {
    return Numbers.rounded(x * Attribute.Move.UNITS_A_STEP, 1)
        + ","
        + Numbers.rounded(y * Attribute.Move.UNITS_A_STEP, 1);
  }

  private String state(Attribute.OverlaySet set) {
    OptionalInt life =
        Resource.PLUME.equals(names.get(set.resource()))
            ? PlumeState.life(set.state())
            : OptionalInt.empty();
    return shown(set.state(), PictureStandIns.mayHoldPicture(set.state()))
        + (life.isEmpty() ? "" : " (life " + Numbers.exact(life.getAsInt() / 10.0) + "s)");
  }

  /** These lines go into reports, and a recording still has the ids of players' pictures. */
  private static String shown(Bytes state, boolean mayHoldPicture) {
    return mayHoldPicture ? "(" + state.length() + " bytes)" : state.toString();
  }

  private String name(int id) {
    return Plain.word(names.getOrDefault(id, "#" + id));
  }
}
