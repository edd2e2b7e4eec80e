package hafensim.internal.replay.output.text;

import static java.util.stream.Collectors.joining;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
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
    String kind = InputKind.of(input).toString();
    if (input instanceof Input.ServerTime figure) {
      return branch(kind, figure.incremental()) + Numbers.exact(figure.gameTime());
    } else if (input instanceof Input.AstroChange change) {
      Astronomy sky = change.astronomy();
      int values = 5 + (sky.season() == null ? 0 : 1) + sky.calendar().size();
      return kind
          + " dt="
          + Numbers.exact(sky.dayFraction())
          + " night="
          + sky.night()
          + ", "
          + values
          + " values";
    } else if (input instanceof Input.LightChange change) {
      return branch(kind, change.incremental())
          + SettingText.format(new Choice.Preview(change.light()));
    } else if (input instanceof Input.WeatherChange change) {
      return branch(kind, change.incremental())
          + (change.pairs().isEmpty()
              ? "none"
              : change.pairs().stream().map(this::weather).collect(joining(", ")));
    } else if (input instanceof Input.ObjectDelta delta) {
      return delta(delta);
    } else if (input instanceof Input.ObjectRemoval removal) {
      return "gob " + removal.id() + " (frame " + removal.frame() + ") is removed";
    } else if (input instanceof Input.Grid grid) {
      return kind
          + " "
          + grid.x()
          + ","
          + grid.y()
          + grid.tiles().stream()
              .map(tiles -> tiles.count() + " " + name(tiles.resource()))
              .collect(joining(", ", " (", ")"));
    } else if (input instanceof Input.GridsDropped drop) {
      return "grids are kept only within " + drop.corners();
    } else if (input instanceof Input.Unheeded unheeded) {
      return "gob " + unheeded.id() + ": the client found no work in that";
    } else if (input instanceof Input.SpriteEnd end) {
      return "gob " + end.id() + ": overlay " + end.overlay() + " finishes";
    } else if (input instanceof Input.OverlayWait wait) {
      return "gob "
          + wait.id()
          + ": overlay "
          + wait.overlay()
          + (wait.waiting() ? " waits for its textures" : " may enter the scene");
    }
    return kind;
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
    return ("gob "
            + delta.id()
            + " (frame "
            + delta.frame()
            + flags
            + ") "
            + delta.attributes().stream().map(this::attribute).collect(joining(", ")))
        .strip();
  }

  private String attribute(Attribute attribute) {
    if (attribute instanceof Attribute.Drawable drawable) {
      return ("drawable " + name(drawable.resource()) + " " + drawable.state()).strip();
    } else if (attribute instanceof Attribute.Composite composite) {
      return "composite " + name(composite.resource());
    } else if (attribute instanceof Attribute.OverlaySet set) {
      return ((set.persistent() ? "" : "transient ")
              + "overlay "
              + set.overlay()
              + " "
              + name(set.resource())
              + " "
              + state(set))
          .strip();
    } else if (attribute instanceof Attribute.OverlayRemoval removal) {
      return "remove overlay " + removal.overlay();
    } else if (attribute instanceof Attribute.Custom custom) {
      return "attribute " + name(custom.resource());
    }
    return "move";
  }

  private String state(Attribute.OverlaySet set) {
    OptionalInt life =
        Resource.PLUME.equals(names.get(set.resource()))
            ? PlumeState.life(set.state())
            : OptionalInt.empty();
    return set.state()
        + (life.isEmpty() ? "" : " (life " + Numbers.exact(life.getAsInt() / 10.0) + "s)");
  }

  private String name(int id) {
    return Plain.word(names.getOrDefault(id, "#" + id));
  }
}
