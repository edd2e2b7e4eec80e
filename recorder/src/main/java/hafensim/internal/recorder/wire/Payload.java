package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Astronomy;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A message or an attribute as a server would send it: the inverse of the {@link AllowList}. */
public record Payload(int type, Bytes bytes) {
  /** No flags, and the usual two strengths as 8-bit floats. */
  private static final byte[] USUAL_SWAY = {0, 0x30, 0x28};

  private Payload(int type, Packet packet) {
    this(type, Bytes.wrap(packet.toArray()));
  }

  /** Null for an input that is no reliable message. */
  public static @Nullable Payload of(Input input) {
    if (input instanceof Input.ResourceName name) {
      return new Payload(
          AllowList.RESOURCE_NAME,
          new Packet().uint16(name.id()).string(name.name()).uint16(name.version()));
    } else if (input instanceof Input.ServerTime figure) {
      return branch(figure.incremental(), "tm", List.of(Value.Scalar.of(figure.gameTime())));
    } else if (input instanceof Input.AstroChange change) {
      return branch(change.incremental(), "astro", values(change.astronomy()));
    } else if (input instanceof Input.LightChange change) {
      Light light = change.light();
      return branch(
          change.incremental(),
          "light",
          List.of(
              Value.Group.colour(light.ambient()),
              Value.Group.colour(light.diffuse()),
              Value.Group.colour(light.specular()),
              Value.Scalar.of(light.angle()),
              Value.Scalar.of(light.elevation())));
    } else if (input instanceof Input.WeatherChange change) {
      return branch(
          change.incremental(),
          "wth",
          change.pairs().stream()
              .flatMap(
                  pair ->
                      Stream.<Value>of(
                          pair.resource(), new Value.Group(Tag.LIST, pair.arguments())))
              .toList());
    }
    return input instanceof Input.SkyChange change
        ? branch(change.incremental(), "sky", change.values())
        : null;
  }

  private static Payload branch(boolean incremental, String name, List<Value> values) {
    return new Payload(
        AllowList.WORLD_BLOB, new Packet().uint8(incremental ? 1 : 0).string(name).list(values));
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

  /** State bytes that a log left out are sent as those of an ordinary sway. */
  public static Payload of(Attribute attribute) {
    Packet out = new Packet();
    if (attribute instanceof Attribute.Move move) {
      return new Payload(AllowList.MOVE, out.int32(move.x()).int32(move.y()).uint16(move.angle()));
    } else if (attribute instanceof Attribute.Drawable drawable) {
      return new Payload(AllowList.DRAWABLE, resource(out, drawable.resource(), drawable.state()));
    } else if (attribute instanceof Attribute.Composite composite) {
      return new Payload(AllowList.COMPOSITE, out.uint16(composite.resource()));
    } else if (attribute instanceof Attribute.OverlaySet set) {
      return new Payload(
          AllowList.OVERLAY,
          resource(out.int32(word(set.overlay(), set.persistent())), set.resource(), set.state()));
    } else if (attribute instanceof Attribute.OverlayRemoval removal) {
      return new Payload(
          AllowList.OVERLAY,
          out.int32(word(removal.overlay(), removal.persistent())).uint16(AllowList.NO_RESOURCE));
    }
    Attribute.Custom custom = (Attribute.Custom) attribute;
    byte[] state = custom.state() == null ? USUAL_SWAY : custom.state().toArray();
    return new Payload(
        AllowList.RESOURCE_ATTRIBUTE,
        out.uint16(custom.resource()).uint8(state.length).bytes(state));
  }

  private static int word(int overlay, boolean persistent) {
    return (overlay << 1) | (persistent ? 1 : 0);
  }

  private static Packet resource(Packet out, int id, Bytes state) {
    return state.length() == 0
        ? out.uint16(id)
        : out.uint16(id | AllowList.HAS_STATE).uint8(state.length()).bytes(state.toArray());
  }
}
