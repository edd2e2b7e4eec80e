package hafensim.internal.recorder.resource;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.ResourceFacts;
import java.util.List;
import java.util.Set;

/** Decides which parts of an untrusted resource a client may be given. */
final class Art {
  /** The layers that hold only pictures, sounds and shapes. */
  private static final Set<String> PLAIN =
      Set.of(
          "audio", "audio2", "font", "image", "manim", "mesh", "midi", "tex", "tile", "vbuf",
          "vbuf2");

  /**
   * The rest that hold only data, which may name other resources. A fork may run any other layer.
   */
  private static final Set<String> LINKING =
      Set.of(
          "action",
          "anim",
          "boneoff",
          "clamb",
          "flavobj",
          "foodev",
          "light",
          "mat",
          "mat2",
          "neg",
          "obst",
          "overlay",
          "pagina",
          "props",
          "rlink",
          "skan",
          "skel",
          "slink",
          "tileset",
          "tileset2",
          "tooltip");

  private Art() {}

  /** Whether {@link #of} keeps all that a client could use. No client uses the sources. */
  static boolean isAllOf(ResourceFile file) {
    return !file.hasCode()
        && file.layers.stream()
            .allMatch(
                layer ->
                    isArt(layer)
                        || layer.type().equals("src")
                        || (layer.type().equals("codeentry") && !Addresses.areIn(layer.body())));
  }

  private static boolean isArt(ResourceFile.Layer layer) {
    return PLAIN.contains(layer.type())
        || (LINKING.contains(layer.type()) && !Addresses.areIn(layer.body()));
  }

  /** The file is made anew, so a client cannot find a layer in it that we did not see. */
  static byte[] of(ResourceFile file) {
    MadeResource art = new MadeResource(file.version);
    file.layers.stream()
        .filter(Art::isArt)
        .forEach(layer -> art.layer(layer.type(), new Packet().bytes(layer.body().toArray())));
    List<ResourceFacts.Entry> builtIn =
        file.entries.values().stream()
            .filter(entry -> entry.className().equals(ResourceFile.BUILT_IN_SPRITE))
            .filter(
                entry ->
                    !Addresses.areIn(Bytes.wrap(new Packet().list(entry.arguments()).toArray())))
            .toList();

    return (builtIn.isEmpty() ? art : art.entries(builtIn)).toArray();
  }
}
