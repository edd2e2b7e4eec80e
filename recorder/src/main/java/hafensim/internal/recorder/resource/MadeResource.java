package hafensim.internal.recorder.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.ResourceFacts;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;

/** Makes a {@code .res} file with the least that a client accepts, and no art. */
public final class MadeResource {
  private static final int MATERIAL = 1;
  private static final int HAS_ID = 2;
  private static final int PIXELS = 32;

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
    return meshes(ids, corners());
  }

  /** One such mesh for a composite to wear. It has a list of bones, which is empty. */
  public MadeResource model() {
    return meshes(
        List.of(-1), corners().string("bones2").uint8(1).string("f4").uint8(4).string(""));
  }

  private static Packet corners() {
    return new Packet()
        .uint8(0)
        .uint16(3)
        .string("pos2")
        .uint8(1)
        .string("f4")
        .bytes(new byte[3 * 3 * Float.BYTES]);
  }

  private MadeResource meshes(List<Integer> ids, Packet corners) {
    layer("vbuf2", corners);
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

  /** Adds empty materials, with ids from 0. */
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

  /** Plain ground of one colour, 0xRRGGBB. Its tiles have a darker edge, so that movement shows. */
  public MadeResource ground(int colour) {
    BufferedImage tile = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_4BYTE_ABGR);
    for (int i = 0; i < PIXELS * PIXELS; i++) {
      boolean edge = i < PIXELS || i % PIXELS == 0;
      int shade = edge ? colour - ((colour >> 2) & 0x3f3f3f) : colour;
      tile.setRGB(i % PIXELS, i / PIXELS, 0xff000000 | shade);
    }
    // Its kind, which is plain ground, its id and its weight.
    return tileset().layer("tile", new Packet().uint8('g').uint8(0).uint16(1).bytes(png(tile)));
  }

  /**
   * A clear square as a picture and as a texture, a tooltip, a cursor's hot spot, and a sound with
   * no data.
   */
  public MadeResource blank() {
    byte[] png = png(new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_4BYTE_ABGR));
    // The depths and flags, the id, and the offset.
    layer("image", new Packet().bytes(new byte[5]).uint16(-1).int32(0).bytes(png));
    layer("tooltip", new Packet().bytes("blank".getBytes(UTF_8)));
    layer("audio2", new Packet().uint8(1).string("cl"));
    // The centre, three unused places, and no outlines.
    layer("neg", new Packet().bytes(new byte[17]));
    // The id, the offset, the size, and the colour data.
    Packet texture = new Packet().uint16(-1).int32(0).uint16(PIXELS).uint16(PIXELS);
    return layer("tex", texture.uint8(0).int32(png.length).bytes(png));
  }

  private static byte[] png(BufferedImage image) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** It ends inside the name of one more layer, which no reader can take for a whole file. */
  public byte[] cutShort() {
    return file.uint8('m').toArray();
  }

  public byte[] toArray() {
    return file.toArray();
  }
}
