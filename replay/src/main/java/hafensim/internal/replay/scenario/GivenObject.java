package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.wire.ResourceUse;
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
import java.util.function.ToIntFunction;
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
                  "pose",
                  "health",
                  "attribute"),
              GivenMovement.ATTRIBUTES.stream())
          .toList();
  private static final List<String> FLAGS = List.of("init", "virtual", "old");

  static final List<String> KEYS =
      Stream.of(List.of("frame", "remove", "finish", "attributes"), FLAGS, ATTRIBUTES)
          .flatMap(List::stream)
          .toList();
  static final List<String> MOVE_KEYS = List.of("x", "y", "angle");
  static final List<String> USE_KEYS = List.of("resource", "bytes");
  static final List<String> OVERLAY_KEYS = List.of("id", "resource", "bytes", "persistent");

  static final List<String> PLUME_KEYS = List.of("id", "life", "persistent");

  static final String WIRE_RANGE =
      "the wire carries a position or speed of up to about 23 million, either way";

  private static final long TENTH = Times.SECOND / 10;

  private static final int MOST_STATE_BYTES = 255;

  /** An attribute, given the sequence number that its object's next pose has. */
  interface Part {
    Attribute make(int sequence);
  }

  private final GivenResources resources;

  private GivenObject(GivenResources resources) {
    this.resources = resources;
  }

  static long id(Yaml yaml) {
    return yaml.whole(0, 0xffffffffL);
  }

  /** Keeps the ids inside an attribute's bytes from being given to other resources. */
  static void reserveIds(Keys keys, GivenResources resources) {
    List<Attribute> written = keys.list("attribute").stream().map(GivenRaw::attribute).toList();
    new Input.ObjectDelta(0, 0, 0, false, false, written).resourceIds().forEach(resources::reserve);
    keys.list("attributes").forEach(item -> reserveIds(item.keys(ATTRIBUTES), resources));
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
    List<Part> parts = new GivenObject(resources).parts(keys);
    Optional<Integer> init =
        keys.find("init").filter(yaml -> yaml.flagOrNull() == null).map(GivenObject::positive);
    boolean fresh = init.isEmpty() && keys.flag("init", false);
    boolean virtual = keys.flag("virtual", false);
    boolean old = keys.flag("old", false);
    return List.of(
        (time, frames) -> {
          int frame = written.orElseGet(() -> nextFrame(id, frames, gob));
          List<Attribute> attributes = new ArrayList<>();
          parts.forEach(part -> attributes.add(part.make(frames.nextPose(id, attributes))));
          return new Input.ObjectDelta(
              id, frame, init.orElse(fresh ? frame : 0), virtual, old, List.copyOf(attributes));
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

  private List<Part> parts(Keys keys) {
    List<Part> parts = new ArrayList<>();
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
          parts.addAll(parts(inner));
        }
      } else if (key.equals("pose")) {
        parts.add(GivenRaw.pose(keys.get(key), resources));
      } else if (ATTRIBUTES.contains(key)) {
        keys.list(key)
            .forEach(item -> attribute(key, item).ifPresent(fixed -> parts.add(sequence -> fixed)));
      }
    }
    return parts;
  }

  private static int positive(Yaml yaml) {
    return (int) yaml.whole(0, Integer.MAX_VALUE);
  }

  private Optional<Attribute> attribute(String key, Yaml yaml) {
    return Optional.ofNullable(
        switch (key) {
          case "move" -> move(yaml.keys(MOVE_KEYS));
          case "drawable" -> {
            ResourceUse use = use(yaml, resources::spriteId);
            yield new Attribute.Drawable(use.resource(), use.state());
          }
          case "composite" -> new Attribute.Composite(resources.id(yaml));
          case "overlay" -> {
            Keys keys = yaml.keys(OVERLAY_KEYS);
            yield overlay(
                keys, resources.spriteId(keys.get("resource")), bytes(keys, MOST_STATE_BYTES));
          }
          case "custom" -> {
            ResourceUse use = use(yaml, resources::id);
            yield new Attribute.Custom(use.resource(), yaml.isScalar() ? null : use.state());
          }
          case "plume" -> plume(yaml);
          case "health" -> RawAttributes.health((int) yaml.whole(0, RawAttributes.FULL_HEALTH));
          case "attribute" -> GivenRaw.attribute(yaml);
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

  /** A resource's name, or that and its bytes. */
  static ResourceUse use(Yaml yaml, ToIntFunction<Yaml> ids) {
    if (yaml.isScalar()) {
      return new ResourceUse(ids.applyAsInt(yaml), Bytes.EMPTY);
    }
    Keys keys = yaml.keys(USE_KEYS);
    return new ResourceUse(ids.applyAsInt(keys.get("resource")), bytes(keys, MOST_STATE_BYTES));
  }

  private Attribute plume(Yaml yaml) {
    if (yaml.isScalar()) {
      return new Attribute.OverlaySet(
          positive(yaml), true, resources.id(Resource.PLUME), PlumeState.of(20, 0));
    }
    Keys keys = yaml.keys(PLUME_KEYS);
    int life = keys.find("life").map(time -> tenths(time, "a puff's life")).orElse(20);
    return overlay(keys, resources.id(Resource.PLUME), PlumeState.of(life, 0));
  }

  static int tenths(Yaml yaml, String what) {
    long nanos = yaml.time();
    if (nanos % TENTH != 0 || nanos > 255 * TENTH) {
      throw yaml.error(what + " is in whole tenths of a second, up to 25.5s");
    }
    return (int) (nanos / TENTH);
  }

  private static Attribute overlay(Keys keys, int resource, Bytes state) {
    return new Attribute.OverlaySet(
        positive(keys.get("id")), keys.flag("persistent", true), resource, state);
  }

  static Bytes bytes(Keys keys, int most) {
    String hex = keys.find("bytes").map(Yaml::text).orElse("");
    if (hex.length() % 2 != 0
        || hex.length() > 2 * most
        || !hex.chars().allMatch(HexFormat::isHexDigit)) {
      throw keys.get("bytes")
          .error("expected up to " + most + " bytes as pairs of hex digits, like 01 or 0aff");
    }
    return Bytes.wrap(HexFormat.of().parseHex(hex));
  }
}
