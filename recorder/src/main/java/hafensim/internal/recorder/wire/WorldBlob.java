package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.util.ArrayList;
import java.util.List;

/**
 * Decodes message 4.
 *
 * <pre>
 * u8 inc | (string branch, list values)...
 * </pre>
 */
final class WorldBlob {
  private final String branch;
  private final List<Value> values;

  private WorldBlob(String branch, List<Value> values) {
    this.branch = branch;
    this.values = values;
  }

  /** An input for each branch. */
  static List<Input> decode(Cursor in) throws Malformed {
    boolean incremental = in.uint8() != 0;
    List<Input> inputs = new ArrayList<>();
    while (!in.atEnd()) {
      inputs.add(new WorldBlob(in.string(), in.list()).input(incremental));
    }
    return inputs;
  }

  private Input input(boolean incremental) throws Malformed {
    return switch (branch) {
      case "tm" -> new Input.ServerTime(incremental, real(0));
      case "astro" -> new Input.AstroChange(incremental, astronomy());
      case "light" ->
          new Input.LightChange(
              incremental, new Light(colour(0), colour(1), colour(2), real(3), real(4)));
      case "wth" -> new Input.WeatherChange(incremental, weather());
      case "sky" -> new Input.SkyChange(incremental, sky());
      default -> new Input.UnknownBranch(branch);
    };
  }

  private Astronomy astronomy() throws Malformed {
    List<Double> calendar = new ArrayList<>();
    for (int i = 6; i < Math.min(values.size(), 6 + Astronomy.CALENDAR.size()); i++) {
      calendar.add(real(i));
    }
    Integer season = values.size() > 5 ? number(5).asInt() : null;
    return new Astronomy(
        real(0),
        real(1),
        real(2),
        number(3).asInt() != 0,
        colour(4),
        season,
        List.copyOf(calendar));
  }

  private List<WeatherPair> weather() throws Malformed {
    List<WeatherPair> pairs = new ArrayList<>();
    for (int i = 0; i < values.size(); i += 2) {
      WeatherPair pair = new WeatherPair(number(i), group(i + 1, Tag.LIST, "a list"));
      if (!pair.dynamic() && pair.resource().asInt() < 0) {
        throw expected(i, "a resource");
      }
      pairs.add(pair);
    }
    return List.copyOf(pairs);
  }

  /** Only what the client reads: no resource, or one, or two and a blend. */
  private List<Value> sky() throws Malformed {
    List<Value> kept = new ArrayList<>();
    for (int i = 0; i < (values.size() < 2 ? values.size() : 3); i++) {
      Tag tag = i < 2 ? values.get(i).tag() : null;
      kept.add(tag == Tag.NIL || tag == Tag.RESOURCE ? values.get(i) : number(i));
    }
    return List.copyOf(kept);
  }

  private double real(int index) throws Malformed {
    return number(index).asDouble();
  }

  private Value.Scalar number(int index) throws Malformed {
    if (index < values.size() && values.get(index) instanceof Value.Scalar number) {
      return number;
    }
    throw expected(index, "a number");
  }

  private int colour(int index) throws Malformed {
    int rgba = 0;
    for (Value channel : group(index, Tag.COLOUR, "a colour of four bytes")) {
      rgba = (rgba << 8) | ((Value.Scalar) channel).asInt();
    }
    return rgba;
  }

  private List<Value> group(int index, Tag tag, String wanted) throws Malformed {
    if (index < values.size()
        && values.get(index) instanceof Value.Group group
        && group.tag() == tag) {
      return group.items();
    }
    throw expected(index, wanted);
  }

  private Malformed expected(int index, String wanted) {
    String found = index < values.size() ? values.get(index).tag().toString() : "nothing";
    return new Malformed(
        "value " + (index + 1) + " of " + branch + " should be " + wanted + ", but is " + found);
  }
}
