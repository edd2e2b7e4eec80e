package hafensim.internal.replay.serve;

import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.resource.StandInLayers;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plain resources of our own, in a colour that their name decides. */
final class StandInArt {
  /** The name of a marker's one bone, which is at its tip. */
  static final String BONE = "top";

  private static final float HEIGHT = 14;
  private static final float RADIUS = 5;

  private static final int TRANSLATE = 16;

  private StandInArt() {}

  /** For a drawable, a composite or a pose, which moves no bone. Null for any other resource. */
  static byte @Nullable [] ofObject(Input.ResourceName name, Outline outline) {
    if (name.name().matches("(paginae|gfx/invobjs|gfx/hud)/.*")
        && !outline.drawables.contains(name.id())
        && outline.usedIds.contains(name.id())) {
      return StandInLayers.addTo(new MadeResource(name.version()), name.name()).toArray();
    }
    MadeResource file =
        outline.drawables.contains(name.id()) ? marker(name) : new MadeResource(name.version());
    if (outline.composites.contains(name.id())) {
      return file.skeleton().toArray();
    }
    return outline.drawables.contains(name.id()) || outline.poses.contains(name.id())
        ? file.toArray()
        : null;
  }

  /** A pyramid. */
  static MadeResource marker(Input.ResourceName name) {
    int[][] corners = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Packet vertices = new Packet().uint8(0).uint16(corners.length + 1).string("pos");
    Packet normals = new Packet().string("nrm");
    // Its flags, its triangles and its material.
    Packet mesh = new Packet().uint8(0).uint16(corners.length).uint16(0);
    for (int i = 0; i < corners.length; i++) {
      vertices.float32(corners[i][0] * RADIUS).float32(corners[i][1] * RADIUS).float32(0);
      normals.float32(corners[i][0] * 0.8f).float32(corners[i][1] * 0.8f).float32(0.6f);
      mesh.uint16(i).uint16((i + 1) % corners.length).uint16(corners.length);
    }
    vertices.float32(0).float32(0).float32(HEIGHT);
    vertices.bytes(normals.float32(0).float32(0).float32(1).toArray());
    Value colour = Value.Group.colour(name.name().hashCode() << 8 | 0x804040ff);
    Value black = Value.Group.colour(0xff);
    return new MadeResource(name.version())
        .layer("vbuf2", vertices)
        .layer("mesh", mesh)
        .layer(
            "mat2",
            new Packet()
                .uint16(0)
                .string("col")
                .list(List.of(colour, colour, black, black, Value.Scalar.of(0f)))
                .string("light")
                .list(List.of(new Value.Text("def")))
                .string("nofacecull")
                .list(List.of()))
        .layer(
            "boneoff",
            new Packet().string(BONE).uint8(TRANSLATE).float32(0).float32(0).float32(HEIGHT));
  }

  static byte[] ground(Input.ResourceName name) {
    int colour =
        switch (name.name()) {
          case "gfx/tiles/nil" -> 0;
          case "gfx/tiles/grass" -> 0x508040;
          default -> (name.name().hashCode() & 0x3f3f3f) + 0x504840;
        };
    return new MadeResource(name.version()).ground(colour).toArray();
  }
}
