package hafensim.internal.recorder.resource;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.ResourceFacts;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;

/** Makes a {@code .res} file with the least that a client accepts, and no art. */
public final class MadeResource {
  private static final int MATERIAL = 1;
  private static final int HAS_ID = 2;

  private final Packet file = new Packet().bytes(ResourceFile.SIGNATURE);

  public MadeResource(int version) {
    file.uint16(version);
  }

  public MadeResource layer(String type, Packet body) {
    byte[] bytes = body.toArray();
    file.string(type).int32(bytes.length).bytes(bytes);
    return this;
  }

  /** A mesh for each id, each the same flat triangle in a material with no parts. */
  public MadeResource meshes(List<Integer> ids) {
    layer(
        "vbuf2",
        new Packet()
            .uint8(0)
            .uint16(3)
            .string("pos2")
            .uint8(1)
            .string("f4")
            .bytes(new byte[3 * 3 * Float.BYTES]));
    layer("mat2", new Packet().uint16(MATERIAL));
    for (int id : ids) {
      layer(
          "mesh",
          new Packet()
              .uint8(HAS_ID)
              .uint16(1)
              .uint16(MATERIAL)
              .uint16(id)
              .uint16(0)
              .uint16(1)
              .uint16(2));
    }
    return this;
  }

  /** With ids from 0, and no parts. */
  public MadeResource materials(int count) {
    for (int id = 0; id < count; id++) {
      layer("mat2", new Packet().uint16(id));
    }
    return this;
  }

  /** One bone at the origin, so that a composite can be built on it. */
  public MadeResource skeleton() {
    return layer("skel", new Packet().string("\1").string("root").string("").bytes(new byte[18]));
  }

  /** Plain ground, with no pictures. */
  public MadeResource tileset() {
    return layer("tileset2", new Packet().uint8(0).string("gnd").uint8(0));
  }

  /** Names classes, and holds none. */
  public MadeResource entries(List<ResourceFacts.Entry> entries) {
    Packet body = new Packet().uint8(3);
    entries.forEach(
        entry -> body.string(entry.kind()).string(entry.className()).list(entry.arguments()));
    return layer("codeentry", body.string("").string(""));
  }

  /** One clear pixel, as a picture and as a texture. */
  public MadeResource image() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_4BYTE_ABGR), "png", out);
    byte[] png = out.toByteArray();
    // The depths and flags, the id, and the offset.
    layer("image", new Packet().bytes(new byte[5]).uint16(-1).int32(0).bytes(png));
    // The id, the offset, the size, and the colour data.
    return layer(
        "tex",
        new Packet().uint16(-1).int32(0).uint16(1).uint16(1).uint8(0).int32(png.length).bytes(png));
  }

  /** It ends inside the name of one more layer, which no reader can take for a whole file. */
  public byte[] cutShort() {
    return file.uint8('m').toArray();
  }

  public byte[] toArray() {
    return file.toArray();
  }
}
