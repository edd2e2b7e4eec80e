package hafensim.internal.recorder.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.wire.Packet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Lists the layers that a client expects in a resource. They depend on the folder in the resource's
 * name.
 */
public final class StandInLayers {
  private static final Pattern PICTURE =
      Pattern.compile("(gfx/(hud|invobjs|terobjs/mm)|paginae|sfx|ui)/.*|gfx/[^/]*|gfx/.*/icon");
  private static final Pattern MODEL = Pattern.compile("gfx/(borka|kritter)/.*");
  private static final int TRANSLATE = 16;
  private static final String TILES = "gfx/tiles/";
  private static final String CLAIMS = TILES + "overlay/";

  private StandInLayers() {}

  /** Whether only the interface has a use for it. */
  private static boolean ofTheInterface(String name) {
    return PICTURE.matcher(name).matches();
  }

  public static MadeResource addTo(MadeResource file, String name) {
    if (ofTheInterface(name)) {
      return withWords(file.blank(), name);
    } else if (name.startsWith(CLAIMS)) {
      // Its version, and no tags.
      return file.materials(1).layer("overlay", new Packet().uint8(1).list(List.of()));
    } else if (name.startsWith(TILES)) {
      return file.ground(0);
    }
    return MODEL.matcher(name).matches() ? file.model() : file;
  }

  /** What a menu, a skill or a quest shows beside its picture. */
  private static MadeResource withWords(MadeResource file, String name) {
    if (!name.startsWith("paginae/") && !name.startsWith("ui/")) {
      return file;
    }
    // No parent menu, its name, no skill, no key, and no arguments.
    Packet action = new Packet().string("").uint16(0).string("blank").string("").int32(0);
    return file.layer("action", action)
        .layer("pagina", new Packet().bytes("blank".getBytes(UTF_8)));
  }

  /** The body of a {@code boneoff} layer. It moves by nothing, since a camera needs some move. */
  public static Packet bone(String name) {
    return new Packet().string(name).uint8(TRANSLATE).bytes(new byte[3 * Float.BYTES]);
  }
}
