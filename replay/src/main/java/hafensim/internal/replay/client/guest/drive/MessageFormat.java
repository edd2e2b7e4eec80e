package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Converts a message to the form that a build takes. Only {@code wth} and {@code sky} keep the tags
 * that the server chose. A message that an older build could never have received is left out, and
 * the fields that it would have set are unknown until a full message replaces them.
 */
final class MessageFormat {
  /** Words that can follow "this client has no". */
  private static final class Lacking extends Exception {
    private static final long serialVersionUID = 1;

    Lacking(String what) {
      super(what);
    }
  }

  private static final int NO_RESOURCE = 0xffff;
  private static final Set<Field> BACKDROP =
      Set.of(BuiltInField.SKY_FIRST, BuiltInField.SKY_SECOND, BuiltInField.SKY_BLEND);

  /** Empty for a build that does not list them, which is taken to read everything. */
  private final Set<Tag> tags = EnumSet.noneOf(Tag.class);

  private final boolean takesNoResource;
  private final boolean takesDynamic;
  private final Set<Field> lost = Field.newSet();
  private final Map<InputKind, Gap> firstLosses = new EnumMap<>(InputKind.class);

  MessageFormat(LoadedClient client) {
    Class<?> message = client.type("haven.Message");
    Stream.of(message.getDeclaredFields())
        .filter(each -> each.getName().startsWith("T_") && Modifier.isStatic(each.getModifiers()))
        .map(
            each -> Peek.get(message, each.getName()) instanceof Integer code ? Tag.of(code) : null)
        .filter(tag -> tag != null)
        .forEach(tags::add);
    takesNoResource = has(client, "getresv(Object)");
    takesDynamic = takesNoResource && has(client, "dynres(UID)");
  }

  private static boolean has(LoadedClient client, String shape) {
    return Stream.of("haven.Session", "haven.Resource$Resolver")
        .anyMatch(owner -> client.find(owner, shape) != null);
  }

  /** Null for an input that is no message, or that is left out. */
  @Nullable Payload of(Input input, long nanos) {
    try {
      return Payload.of(tags.isEmpty() ? input : fitted(input));
    } catch (Lacking lacking) {
      boolean sky = input.kind() == InputKind.SKY;
      Set<Field> fields = sky ? BACKDROP : Topic.WEATHER.fields();
      Gap gap =
          Gap.of(
              sky ? "sky.*" : "the weather",
              "this client's protocol has no " + lacking.getMessage());
      lost.addAll(fields);
      // The weather has a table too, and a table cannot be unknown.
      Gap.Kind kind = sky ? Gap.Kind.UNKNOWN : Gap.Kind.ESSENTIAL;
      firstLosses.putIfAbsent(input.kind(), gap.as(kind).from(nanos).in(fields));
      return null;
    }
  }

  private Input fitted(Input input) throws Lacking {
    if (input instanceof Input.SkyChange sky) {
      List<Value> values = new ArrayList<>();
      for (Value value : sky.values()) {
        values.add(values.size() < 2 ? resource(value) : checked(value));
      }
      lost.removeAll(BACKDROP);
      return new Input.SkyChange(sky.incremental(), values);
    } else if (input instanceof Input.WeatherChange change) {
      List<WeatherPair> pairs = new ArrayList<>();
      for (WeatherPair pair : change.pairs()) {
        checked(new Value.Group(Tag.LIST, pair.arguments()));
        pairs.add(
            resource(pair.resource()) instanceof Value.Scalar id
                ? new WeatherPair(id, pair.arguments())
                : pair);
      }
      if (!change.incremental()) {
        lost.removeAll(Topic.WEATHER.fields());
      }
      return new Input.WeatherChange(change.incremental(), pairs);
    }
    return input;
  }

  /** Before an id had a tag of its own, it was sent as a plain number. */
  private Value resource(Value sent) throws Lacking {
    Value value = sent;
    if (sent instanceof Value.Scalar id
        && id.tag() == Tag.RESOURCE_ID
        && !tags.contains(Tag.RESOURCE_ID)) {
      value = Value.Scalar.of(id.asInt() == NO_RESOURCE ? -1 : id.asInt());
    }
    if (value.tag() == Tag.UNIQUE_ID) {
      require(takesDynamic, "dynamic resources");
    } else if (value.tag() == Tag.NIL || (value instanceof Value.Scalar id && id.asInt() < 0)) {
      require(takesNoResource, "way to name no resource");
    }
    return checked(value);
  }

  private Value checked(Value value) throws Lacking {
    require(tags.contains(value.tag()), "value of the type " + value.tag());
    // The parts of any other group are sent with no tags.
    if (value instanceof Value.Group group && group.tag().parts().isEmpty()) {
      for (Value item : group.items()) {
        checked(item);
      }
    }
    return value;
  }

  private static void require(boolean has, String what) throws Lacking {
    if (!has) {
      throw new Lacking(what);
    }
  }

  /** Takes the values that the client has for those fields. */
  List<Datum> withoutLost(List<Field> fields, List<Datum> values) {
    return lost.isEmpty()
        ? values
        : IntStream.range(0, fields.size())
            .mapToObj(i -> lost.contains(fields.get(i)) ? Datum.UNKNOWN : values.get(i))
            .toList();
  }

  List<Gap> gaps() {
    return List.copyOf(firstLosses.values());
  }
}
