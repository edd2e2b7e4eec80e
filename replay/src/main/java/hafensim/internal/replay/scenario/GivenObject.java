package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a hand-written delta or removal. Its attributes apply in the order written. */
final class GivenObject {
  static final List<String> ATTRIBUTES =
      Stream.concat(
              Stream.of(
                  "move",
                  "drawable",
                  "composite",
                  "overlay",
                  "plume",
                  "removeOverlay",
                  "sway",
                  "custom",
                  "attribute"),
              GivenMovement.ATTRIBUTES.stream())
          .toList();
  private static final List<String> FLAGS = List.of("init", "virtual", "old");

  static final List<String> KEYS =
      Stream.of(List.of("frame", "remove", "finish", "attributes"), FLAGS, ATTRIBUTES)
          .flatMap(List::stream)
          .toList();
  static final List<String> MOVE_KEYS = List.of("x", "y", "angle");
  static final List<String> DRAWABLE_KEYS = List.of("resource", "bytes");
  static final List<String> OVERLAY_KEYS = List.of("id", "resource", "bytes", "persistent");
  static final List<String> RAW_KEYS = List.of("type", "bytes");
  static final List<String> PLUME_KEYS = List.of("id", "life", "persistent");

  static final String WIRE_RANGE =
      "the wire carries a position or speed of up to about 23 million, either way";

  private static final long TENTH = Times.SECOND / 10;

  private final GivenResources resources;

  private GivenObject(GivenResources resources) {
    this.resources = resources;
  }

  static long id(Yaml yaml) {
    return yaml.whole(0, 0xffffffffL);
  }

  static List<Script.Message> read(Keys keys, GivenResources resources) {
    Yaml gob = keys.get("gob");
    long id = id(gob);
    Optional<Integer> written = keys.find("frame").map(GivenObject::positive);
    if (keys.has("finish")) {
      keys.forbid(
          KEYS.stream().filter(key -> !key.equals("finish")).toList(),
          "does not go with finish, which is not a server message");
      int overlay = positive(keys.get("finish"));
      return List.of((time, frames) -> new Input.SpriteEnd(id, frames.first(id), overlay));
    }
    if (keys.flag("remove", false)) {
      keys.forbid(ATTRIBUTES, "does not go with remove");
      keys.forbid(FLAGS, "does not go with remove");
      keys.forbid(List.of("attributes"), "does not go with remove");
      return List.of(
          (time, frames) ->
              new Input.ObjectRemoval(id, written.orElseGet(() -> nextFrame(id, frames, gob))));
    }
    List<Attribute> attributes = new GivenObject(resources).attributes(keys);
    Optional<Integer> init =
        keys.find("init").filter(yaml -> yaml.flagOrNull() == null).map(GivenObject::positive);
    boolean fresh = init.isEmpty() && keys.flag("init", false);
    boolean virtual = keys.flag("virtual", false);
    boolean old = keys.flag("old", false);
    return List.of(
        (time, frames) -> {
          int frame = written.orElseGet(() -> nextFrame(id, frames, gob));
          return new Input.ObjectDelta(
              id, frame, init.orElse(fresh ? frame : 0), virtual, old, attributes);
        });
  }

  /** The frame of a delta that has none written. It is known only as the session plays. */
  static int nextFrame(long id, ServerFrames frames, Yaml item) {
    if (frames.next(id) < 0) {
      throw item.error(
          "object "
              + id
              + " has had frame "
              + Integer.MAX_VALUE
              + ", and the wire carries no later one");
    }
    return frames.next(id);
  }

  private List<Attribute> attributes(Keys keys) {
    List<Attribute> attributes = new ArrayList<>();
    for (String key : keys.names()) {
      if (key.equals("attributes")) {
        for (Yaml item : keys.list(key)) {
          Keys inner = item.keys(ATTRIBUTES);
          inner
              .list("walk")
              .forEach(
                  walk ->
                      walk.keys(GivenMovement.WALK_KEYS)
                          .forbid(List.of("for"), "does not go inside `attributes:`"));
          attributes.addAll(attributes(inner));
        }
      } else if (ATTRIBUTES.contains(key)) {
        keys.list(key).forEach(item -> attribute(key, item).ifPresent(attributes::add));
      }
    }
    return attributes;
  }

  private static int positive(Yaml yaml) {
    return (int) yaml.whole(0, Integer.MAX_VALUE);
  }

  private Optional<Attribute> attribute(String key, Yaml yaml) {
    return Optional.ofNullable(
        switch (key) {
          case "move" -> move(yaml.keys(MOVE_KEYS));
          case "drawable" -> drawable(yaml);
          case "composite" -> new Attribute.Composite(resources.id(yaml));
          case "overlay" -> {
            Keys keys = yaml.keys(OVERLAY_KEYS);
            yield overlay(keys, resources.spriteId(keys.get("resource")), bytes(keys));
          }
          case "custom" -> new Attribute.Custom(resources.id(yaml), null);
          case "plume" -> plume(yaml);
          case "attribute" -> {
            Keys keys = yaml.keys(RAW_KEYS);
            yield RawAttributes.of((int) keys.get("type").whole(1, 127), bytes(keys));
          }
          case "removeOverlay" -> new Attribute.OverlayRemoval(positive(yaml), true);
          case "sway" ->
              yaml.flag() ? new Attribute.Custom(resources.id(Attribute.Custom.SWAY), null) : null;
          default -> GivenMovement.attribute(key, yaml);
        });
  }

  /** In the game's units and radians, rounded to what the wire can carry. */
  private static Attribute move(Keys keys) {
    double angle = keys.find("angle").map(Yaml::number).orElse(0.0);
    return new Attribute.Move(
        steps(keys, "x"),
        steps(keys, "y"),
        (int) Math.round(angle / (2 * Math.PI) % 1 * 65536) & 0xffff);
  }

  /** 0 if it is not given. */
  static int steps(Keys keys, String key) {
    return keys.find(key).map(GivenObject::steps).orElse(0);
  }

  static int steps(Yaml units) {
    long steps = Math.round(units.number() / Attribute.Move.UNITS_A_STEP);
    if (steps != (int) steps) {
      throw units.error(WIRE_RANGE);
    }
    return (int) steps;
  }

  private Attribute drawable(Yaml yaml) {
    if (yaml.isScalar()) {
      return new Attribute.Drawable(resources.spriteId(yaml), Bytes.EMPTY);
    }
    Keys keys = yaml.keys(DRAWABLE_KEYS);
    return new Attribute.Drawable(resources.spriteId(keys.get("resource")), bytes(keys));
  }

  private Attribute plume(Yaml yaml) {
    if (yaml.isScalar()) {
      return new Attribute.OverlaySet(
          positive(yaml), true, resources.id(Resource.PLUME), PlumeState.of(20, 0));
    }
    Keys keys = yaml.keys(PLUME_KEYS);
    long life = keys.find("life").map(Yaml::time).orElse(20 * TENTH);
    if (life % TENTH != 0 || life > 255 * TENTH) {
      throw keys.get("life").error("a puff's life is in whole tenths of a second, up to 25.5s");
    }
    return overlay(keys, resources.id(Resource.PLUME), PlumeState.of((int) (life / TENTH), 0));
  }

  private static Attribute overlay(Keys keys, int resource, Bytes state) {
    return new Attribute.OverlaySet(
        positive(keys.get("id")), keys.flag("persistent", true), resource, state);
  }

  private static Bytes bytes(Keys keys) {
    String hex = keys.find("bytes").map(Yaml::text).orElse("");
    if (hex.length() % 2 != 0 || !hex.matches("\\p{XDigit}{0,510}")) {
      throw keys.get("bytes")
          .error("expected up to 255 bytes as pairs of hex digits, like 01 or 0aff");
    }
    return Bytes.wrap(HexFormat.of().parseHex(hex));
  }
}
