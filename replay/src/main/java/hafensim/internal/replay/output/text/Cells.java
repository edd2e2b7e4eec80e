package hafensim.internal.replay.output.text;

import static java.util.stream.Collectors.joining;

import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.view.Datum;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** Spells a value as a trace's cell has it. */
public final class Cells {
  private Cells() {}

  /** Empty if it is absent or unknown. */
  public static String text(Datum datum) {
    if (datum instanceof Datum.Real real) {
      return Numbers.exact(real.value());
    } else if (datum instanceof Datum.Count count) {
      return Long.toString(count.value());
    } else if (datum instanceof Datum.Flag flag) {
      return Boolean.toString(flag.value());
    } else if (datum instanceof Datum.Colour colour) {
      return colour(colour.rgba());
    } else if (datum instanceof Datum.Text text) {
      return Plain.words(text.text());
    } else if (datum instanceof Datum.Values values) {
      return "[" + spaced(values.values(), Plain::word) + "]";
    } else if (datum instanceof Datum.Names names) {
      StringJoiner words = new StringJoiner(" ");
      for (String name : names.names()) {
        words.add(Plain.word(name));
      }
      return words.toString();
    }
    return "";
  }

  /** For prose, where an empty cell would not show. */
  public static String shown(Datum datum) {
    String text = text(datum);
    if (datum instanceof Datum.Absent) {
      return datum.equals(Datum.UNKNOWN) ? "unknown" : "absent";
    }
    return text.isEmpty() ? "(none)" : text;
  }

  public static String colour(int rgba) {
    return "#" + HexFormat.of().toHexDigits(rgba);
  }

  /** With spaces between them, and their strings as they are. It is not yet safe to print. */
  public static String arguments(List<Value> values) {
    return spaced(values, text -> text);
  }

  private static String spaced(List<Value> values, UnaryOperator<String> strings) {
    return values.stream().map(value -> value(value, strings)).collect(joining(" "));
  }

  private static String value(Value value, UnaryOperator<String> strings) {
    if (value instanceof Value.Scalar number) {
      return number.whole() ? Long.toString(number.bits()) : Numbers.exact(number.asDouble());
    } else if (value instanceof Value.Text text) {
      return strings.apply(text.text());
    } else if (value instanceof Value.Raw raw) {
      return "0x" + raw.bytes();
    }
    return value.tag() == Tag.NIL
        ? "nil"
        : "[" + spaced(((Value.Group) value).items(), strings) + "]";
  }
}
