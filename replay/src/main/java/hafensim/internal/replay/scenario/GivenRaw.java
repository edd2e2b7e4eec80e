package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.Pose;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.wire.ResourceUse;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a hand-written {@code pose} or {@code attribute}. */
final class GivenRaw {
  static final List<String> KEYS = List.of("type", "bytes");
  static final List<String> POSE_KEYS = List.of("held", "once", "for", "blend", "sequence");

  /** A resource's id, and the length of the bytes after it. */
  private static final int CUSTOM_HEAD_BYTES = 3;

  /** A delta has to fit in a datagram, and a server's are far shorter. */
  private static final int MOST_BYTES = 4096;

  private GivenRaw() {}

  /** One with no {@code sequence} gets its number only as the session plays. */
  static GivenObject.Part pose(Yaml yaml, GivenResources resources) {
    if (yaml.isScalar() || yaml.isList()) {
      List<ResourceUse> held = uses(yaml, resources);
      return sequence -> new Pose(false, sequence, held, null, 0).attribute();
    }
    Keys keys = yaml.keys(POSE_KEYS);
    if (!keys.has("once")) {
      keys.forbid(List.of("for"), "needs `once:` beside it");
    }
    List<ResourceUse> held = uses(keys, "held", resources);
    List<ResourceUse> once = uses(keys, "once", resources);
    int tenths = once == null ? 0 : GivenObject.tenths(keys.get("for"), "a pose's time");
    boolean blends = keys.flag("blend", false);
    Optional<Integer> written = keys.find("sequence").map(each -> (int) each.whole(0, 255));
    return sequence -> new Pose(blends, written.orElse(sequence), held, once, tenths).attribute();
  }

  private static @Nullable List<ResourceUse> uses(Keys keys, String key, GivenResources resources) {
    return keys.has(key) ? uses(keys.get(key), resources) : null;
  }

  private static List<ResourceUse> uses(Yaml yaml, GivenResources resources) {
    return yaml.list().stream().map(item -> GivenObject.use(item, resources::spriteId)).toList();
  }

  /** One of a type that a rule reads is decoded, so that the model and a client get the same. */
  static Attribute attribute(Yaml yaml) {
    Keys keys = yaml.keys(KEYS);
    int type = (int) keys.get("type").whole(1, RawAttributes.LAST_TYPE);
    Bytes bytes = GivenObject.bytes(keys, MOST_BYTES);
    Yaml place = keys.find("bytes").orElse(yaml);
    Cursor in = new Cursor(bytes.toArray());
    Attribute attribute;
    try {
      attribute = new AllowList().attribute(type, in);
    } catch (Malformed e) {
      throw place.error("this is too short for an attribute of type " + type + ": " + e.why());
    }
    if (attribute instanceof Attribute.Follow) {
      if (!in.atEnd() && !Payload.of(attribute).bytes().equals(bytes)) {
        throw place.error("a follow cannot have a bone here; give only its target's four bytes");
      }
    } else if (!in.atEnd()) {
      throw place.error(
          "this has more bytes than a client reads of a "
              + attribute.kind()
              + " (type "
              + type
              + ")");
    }
    // The allow-list drops these bytes from a server's message, but a scenario's are its author's.
    return attribute instanceof Attribute.Custom custom
        ? new Attribute.Custom(
            custom.resource(),
            Bytes.wrap(Arrays.copyOfRange(bytes.toArray(), CUSTOM_HEAD_BYTES, bytes.length())))
        : attribute;
  }
}
