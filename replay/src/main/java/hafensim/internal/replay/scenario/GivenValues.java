package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the tagged values of a hand-written widget message, of any type that the wire has. */
final class GivenValues {
  private static final List<Tag> WHOLE =
      List.of(Tag.UINT8, Tag.UINT16, Tag.INT8, Tag.INT16, Tag.INT64, Tag.UNIQUE_ID);

  /** Each says by its one key what its value is. */
  static final List<String> TYPE_KEYS =
      Stream.concat(
              Stream.of("resource", "widget", "text", "bytes", "map", "float64", "wire"),
              WHOLE.stream().map(Tag::toString))
          .toList();

  private static final List<String> KEYS =
      Stream.concat(Stream.of("x", "y"), TYPE_KEYS.stream()).toList();
  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]+");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\.?[0-9][0-9.]*([eE][-+]?[0-9]+)?");

  /** The ids of the resources that the values have named so far. */
  final List<Integer> named = new ArrayList<>();

  private final GivenResources resources;
  private final ToIntFunction<Yaml> widgets;

  GivenValues(GivenResources resources, ToIntFunction<Yaml> widgets) {
    this.resources = resources;
    this.widgets = widgets;
  }

  List<Value> all(List<Yaml> items) {
    return items.stream().map(this::one).toList();
  }

  private Value one(Yaml yaml) {
    if (yaml.isList()) {
      return new Value.Group(Tag.LIST, all(yaml.list()));
    } else if (yaml.isScalar()) {
      return scalar(yaml);
    }
    Keys keys = yaml.keys(KEYS);
    if (keys.has("x") || keys.has("y")) {
      keys.forbid(TYPE_KEYS, "does not go with x and y");
      return pair(keys.get("x"), keys.get("y"));
    } else if (keys.names().size() != 1) {
      throw yaml.error("a value has x and y, or one of: " + String.join(", ", TYPE_KEYS));
    }
    String key = keys.names().iterator().next();
    return typed(key, keys.get(key));
  }

  private static Value scalar(Yaml yaml) {
    if (yaml.isQuoted()) {
      return yaml.text().matches("#(\\p{XDigit}{6}|\\p{XDigit}{8})")
          ? Value.Group.colour(yaml.colour())
          : text(yaml);
    } else if (yaml.text().matches("null|nil|~")) {
      return Value.Group.NIL;
    } else if (yaml.text().matches("true|false")) {
      throw yaml.error("the wire has no true or false; write 1 or 0, or put text in quotes");
    }
    return NUMBER.matcher(yaml.text()).matches() ? number(yaml) : text(yaml);
  }

  /** A whole number is an int32, and any other a float32. */
  static Value number(Yaml yaml) {
    return WHOLE_NUMBER.matcher(yaml.text()).matches()
        ? Value.Scalar.of((int) yaml.whole(Integer.MIN_VALUE, Integer.MAX_VALUE))
        : Value.Scalar.of(yaml.float32());
  }

  static Value.Text text(Yaml yaml) {
    if (yaml.exactText().contains("\0")) {
      throw yaml.error("the wire ends a string at a zero character, so it cannot hold one");
    }
    return new Value.Text(yaml.exactText());
  }

  private static Value pair(Yaml x, Yaml y) {
    return WHOLE_NUMBER.matcher(x.text()).matches() && WHOLE_NUMBER.matcher(y.text()).matches()
        ? new Value.Group(Tag.COORD, List.of(number(x), number(y)))
        : new Value.Group(
            Tag.COORD64, List.of(Value.Scalar.of(x.number()), Value.Scalar.of(y.number())));
  }

  private Value typed(String type, Yaml yaml) {
    return switch (type) {
      case "resource" -> {
        // Every build takes this tag, and it tells the id from a plain number when it is spelt.
        named.add(resources.id(yaml));
        yield new Value.Scalar(Tag.UINT16, resources.id(yaml));
      }
      case "widget" -> Value.Scalar.of(widgets.applyAsInt(yaml));
      case "text" -> text(yaml);
      case "bytes" -> new Value.Raw(bytes(yaml));
      case "map" ->
          new Value.Group(
              Tag.MAP,
              all(
                  yaml.pairs().stream()
                      .flatMap(each -> Stream.of(each.key(), each.value()))
                      .toList()));
      case "float64" -> Value.Scalar.of(yaml.number());
      case "wire" -> wire(yaml);
      default -> whole(Suggestions.choose("type", type, WHOLE), yaml);
    };
  }

  private static Value whole(Tag tag, Yaml yaml) {
    if (tag.width() == Long.BYTES) {
      return new Value.Scalar(tag, yaml.int64());
    }
    long count = 1L << (Byte.SIZE * tag.width());
    long least = tag.signed() ? -count / 2 : 0;
    return new Value.Scalar(tag, yaml.whole(least, least + count - 1));
  }

  static Bytes bytes(Yaml hex) {
    try {
      return Bytes.wrap(HexFormat.of().parseHex(hex.text()));
    } catch (IllegalArgumentException e) {
      throw hex.error("expected bytes as pairs of hex digits, like 01 or 0aff");
    }
  }

  static Value wire(Yaml hex) {
    String wanted = "expected one tagged value in hex, like 0407 for the uint8 7";
    try {
      Cursor cursor = new Cursor(HexFormat.of().parseHex(hex.text()));
      List<Value> values = cursor.list();
      if (values.size() != 1 || !cursor.atEnd()) {
        throw hex.error(wanted);
      }
      return values.get(0);
    } catch (Malformed e) {
      throw hex.error(wanted + "; " + e.why());
    } catch (IllegalArgumentException e) {
      throw hex.error(wanted);
    }
  }
}
