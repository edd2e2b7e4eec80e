package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A message or an attribute as a server would send it: the inverse of the {@link AllowList}. */
public record Payload(int type, Bytes bytes) {
  /** No flags, and the usual two strengths as 8-bit floats. */
  private static final byte[] USUAL_SWAY = {0, 0x30, 0x28};

  public Payload(int type, Packet packet) {
    this(type, Bytes.wrap(packet.toArray()));
  }

  /** Null for an input that is no reliable message. */
  public static @Nullable Payload of(Input input) {
    return switch (input.kind()) {
      case RESOURCE_NAME -> {
        var name = (Input.ResourceName) input;
        yield new Payload(
            AllowList.RESOURCE_NAME,
            new Packet().uint16(name.id()).string(name.name()).uint16(name.version()));
      }
      case TM -> {
        var update = (Input.ServerTime) input;
        yield branch(update.incremental(), "tm", List.of(Value.Scalar.of(update.gameTime())));
      }
      case ASTRO -> {
        var change = (Input.AstroChange) input;
        yield branch(change.incremental(), "astro", values(change.astronomy()));
      }
      case LIGHT -> {
        var change = (Input.LightChange) input;
        yield branch(change.incremental(), "light", values(change.light()));
      }
      case WTH -> {
        var change = (Input.WeatherChange) input;
        yield branch(change.incremental(), "wth", values(change.pairs()));
      }
      case SKY -> {
        var change = (Input.SkyChange) input;
        yield branch(change.incremental(), "sky", change.values());
      }
      case MESSAGE -> new Payload(((Input.Message) input).type(), ((Input.Message) input).bytes());
      case DELTA, REMOVAL, STEP, SPRITE_END, OVERLAY_WAIT, UNHEEDED, ACTION -> null;
      case UNKNOWN_BRANCH, GRID, GRIDS_DROPPED, RESOURCE_ARRIVAL, PLAYER, FRAME, SETTING, MARK ->
          null;
      case INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT -> null;
    };
  }

  private static Payload branch(boolean incremental, String name, List<Value> values) {
    return new Payload(
        AllowList.WORLD_BLOB, new Packet().uint8(incremental ? 1 : 0).string(name).list(values));
  }

  private static List<Value> values(Light light) {
    return List.of(
        Value.Group.colour(light.ambient()),
        Value.Group.colour(light.diffuse()),
        Value.Group.colour(light.specular()),
        Value.Scalar.of(light.angle()),
        Value.Scalar.of(light.elevation()));
  }

  private static List<Value> values(List<WeatherPair> pairs) {
    return pairs.stream()
        .flatMap(
            pair -> Stream.<Value>of(pair.resource(), new Value.Group(Tag.LIST, pair.arguments())))
        .toList();
  }

  private static List<Value> values(Astronomy sky) {
    List<Value> values =
        new ArrayList<>(
            List.of(
                Value.Scalar.of(sky.dayFraction()),
                Value.Scalar.of(sky.moonPhase()),
                Value.Scalar.of(sky.yearFraction()),
                Value.Scalar.of(sky.night() ? 1 : 0),
                Value.Group.colour(sky.moonColour())));
    if (sky.season() != null) {
      values.add(Value.Scalar.of(sky.season().intValue()));
      sky.calendar().forEach(value -> values.add(Value.Scalar.of(value.doubleValue())));
    }
    return values;
  }

  /**
   * State bytes that a log left out are sent as those of an ordinary sway, and a follow may have no
   * bone.
   */
  public static Payload of(Attribute attribute) {
    return new Payload(AllowList.type(attribute), write(attribute, new Packet()));
  }

  private static Packet write(Attribute attribute, Packet out) {
    return switch (attribute.kind()) {
      case MOVE -> {
        var move = (Attribute.Move) attribute;
        yield out.int32(move.x()).int32(move.y()).uint16(move.angle());
      }
      case DRAWABLE -> {
        var drawable = (Attribute.Drawable) attribute;
        yield new ResourceUse(drawable.resource(), drawable.state()).write(out);
      }
      case COMPOSITE -> out.uint16(((Attribute.Composite) attribute).resource());
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        yield out.int32(walk.x()).int32(walk.y()).int32(walk.vx()).int32(walk.vy());
      }
      case WALK_STEP -> {
        var step = (Attribute.WalkStep) attribute;
        yield step.end() < 0
            ? out.int32(step.time())
            : out.int32(step.time() | AllowList.STEP_HAS_END).int32(step.end());
      }
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        yield out.int32((int) homing.target())
            .int32(homing.x())
            .int32(homing.y())
            .int32(homing.speed());
      }
      case FOLLOW -> {
        var follow = (Attribute.Follow) attribute;
        out.int32((int) follow.target());
        yield follow.bone().length() > 0
            ? out.bytes(follow.bone().toArray())
            : out.uint16(ResourceUse.NONE).string("");
      }
      case STOP -> out.int32(AllowList.STEP_STOPS);
      case OVERLAY -> {
        var set = (Attribute.OverlaySet) attribute;
        yield new ResourceUse(set.resource(), set.state())
            .write(out.int32(word(set.overlay(), set.persistent())));
      }
      case OVERLAY_REMOVAL -> {
        var removal = (Attribute.OverlayRemoval) attribute;
        yield out.int32(word(removal.overlay(), removal.persistent())).uint16(ResourceUse.NONE);
      }
      case CUSTOM -> {
        var custom = (Attribute.Custom) attribute;
        byte[] state = custom.state() == null ? USUAL_SWAY : custom.state().toArray();
        yield out.uint16(custom.resource()).uint8(state.length).bytes(state);
      }
      case RAW -> out.bytes(((Attribute.Raw) attribute).bytes().toArray());
    };
  }

  private static int word(int overlay, boolean persistent) {
    return (overlay << 1) | (persistent ? 1 : 0);
  }
}
