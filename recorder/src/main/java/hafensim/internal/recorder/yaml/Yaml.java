package hafensim.internal.recorder.yaml;

import hafensim.internal.recorder.text.Literals;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A value in a YAML file. Each way of reading it throws {@link Misplaced} if it does not fit. */
public final class Yaml {
  /** A key and its value. */
  public record Pair(Yaml key, Yaml value) {}

  private final YamlFile file;
  private final Node node;

  Yaml(YamlFile file, Node node) {
    this.file = file;
    this.node = node;
    // To YAML, "! astro.night" is a tag and a value, so the negation would vanish.
    if (file.line(place()).startsWith("!", place().column() - 1)) {
      throw error("YAML takes a leading ! for a tag; write not, or put the whole value in quotes");
    }
  }

  public Place place() {
    return file.place(node.getStartMark());
  }

  /** The place of a character of its text, as nearly as can be told. */
  public Place place(int offset) {
    Place start = place();
    String line = file.line(start);
    int at = line.indexOf(text(), Math.min(start.column() - 1, line.length()));
    return at < 0 ? start : new Place(start.file(), start.line(), at + offset + 1);
  }

  public Misplaced error(String why) {
    return place().error(why + colourHint());
  }

  public String colourHint() {
    return file.colourHint(place());
  }

  public boolean isScalar() {
    return node instanceof ScalarNode;
  }

  /** Whether nothing was written for it. */
  public boolean isEmpty() {
    return node instanceof ScalarNode scalar && scalar.isPlain() && scalar.getValue().isEmpty();
  }

  public boolean isList() {
    return node instanceof SequenceNode;
  }

  public String text() {
    if (!(node instanceof ScalarNode scalar)) {
      throw error(
          "expected one value here, not a list or keys; if it has ': ' in it, put it in quotes");
    }
    if (scalar.getValue().isEmpty() && scalar.isPlain()) {
      throw error("the value is missing");
    }
    return scalar.getValue().strip();
  }

  /** The same with the spaces at its ends, which only quotes can give it. */
  public String exactText() {
    return isQuoted() ? ((ScalarNode) node).getValue() : text();
  }

  /** Whether it is written as text, whatever it looks like. */
  public boolean isQuoted() {
    return node instanceof ScalarNode scalar && !scalar.isPlain();
  }

  /** Its text, through a parser that throws {@link BadInput}. */
  public <T> T parse(Function<String, T> parser) {
    String text = text();
    try {
      return parser.apply(text);
    } catch (BadInput e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }

  public long time() {
    return parse(Times::parse);
  }

  /** Null if it is not one of the usual spellings of true or false. */
  public @Nullable Boolean flagOrNull() {
    return isScalar() ? Literals.flag(text()) : null;
  }

  public boolean flag() {
    Boolean flag = flagOrNull();
    if (flag == null) {
      throw error("expected true or false, not '" + text() + "'");
    }
    return flag;
  }

  public double number() {
    try {
      double number = new BigDecimal(text()).doubleValue();
      if (Double.isInfinite(number)) {
        throw error("a number is at most about 1.8e308, either way, not '" + text() + "'");
      }
      return number;
    } catch (NumberFormatException e) {
      throw error("expected a number like 1.5, not '" + text() + "'");
    }
  }

  /** For a number that is sent as a 32-bit float. */
  public float float32() {
    float number = (float) number();
    if (Float.isInfinite(number)) {
      throw error("the wire carries a float of up to about 3.4e38, either way");
    }
    return number;
  }

  public long whole(long least, long most) {
    return whole(BigInteger.valueOf(least), BigInteger.valueOf(most));
  }

  /** Any 64 bits, written with a sign or without. */
  public long int64() {
    return whole(
        BigInteger.valueOf(Long.MIN_VALUE), BigInteger.TWO.pow(64).subtract(BigInteger.ONE));
  }

  private long whole(BigInteger least, BigInteger most) {
    BigInteger number = text().matches("-?[0-9]{1,20}") ? new BigInteger(text()) : null;
    if (number == null || number.compareTo(least) < 0 || number.compareTo(most) > 0) {
      throw error(
          "expected a whole number from " + least + " to " + most + ", not '" + text() + "'");
    }
    return number.longValue();
  }

  public int colour() {
    try {
      return Literals.colour(text());
    } catch (IllegalArgumentException e) {
      throw error("expected a colour like \"#rrggbb\" or \"#rrggbbaa\", not '" + text() + "'");
    }
  }

  /** A file or folder that exists, relative to the scenario. */
  public Path path() {
    Path path = pathBeside(place().file());
    if (!Files.exists(path)) {
      throw error(
          "there is no "
              + path
              + "; a path is relative to the scenario file"
              + Suggestions.neighbour(path));
    }
    return path;
  }

  /** The path that it names, relative to that file. It need not exist. */
  public Path pathBeside(Path other) {
    try {
      return other.resolveSibling(text().replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw error("this is not a path: " + e.getReason());
    }
  }

  /** Takes the text of its file, and gives that with other words in this value's place. */
  public String replacedIn(String source, String words) {
    int from = source.offsetByCodePoints(0, node.getStartMark().orElseThrow().getIndex());
    int to = source.offsetByCodePoints(0, node.getEndMark().orElseThrow().getIndex());
    return source.substring(0, from) + words + source.substring(to);
  }

  /** Its items. One value on its own counts as a list of one. */
  public List<Yaml> list() {
    return node instanceof SequenceNode items
        ? items.getValue().stream().map(item -> new Yaml(file, item)).toList()
        : List.of(this);
  }

  /** Its keys and values, in the order written. */
  public List<Pair> pairs() {
    if (!(node instanceof MappingNode mapping)) {
      throw error("expected keys here, each as `key: value` with a space after the colon");
    }
    List<Pair> pairs = new ArrayList<>();
    Map<String, Yaml> seen = new HashMap<>();
    for (NodeTuple tuple : mapping.getValue()) {
      Yaml key = new Yaml(file, tuple.getKeyNode());
      Yaml earlier = seen.put(key.text(), key);
      if (earlier != null) {
        throw key.error(
            "duplicate key '"
                + key.text()
                + "', first on line "
                + earlier.place().line()
                + "; remove one, or start a new item with '- '");
      }
      pairs.add(new Pair(key, new Yaml(file, tuple.getValueNode())));
    }
    return pairs;
  }

  public Keys keys(List<String> allowed) {
    return new Keys(this, allowed);
  }

  public String wholeFile() {
    return file.text();
  }
}
