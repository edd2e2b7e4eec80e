package hafensim.internal.recorder.resource;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.ResourceFacts;
import java.util.List;
import java.util.Set;

/** What a client may be given of a resource that we do not trust. */
final class Art {
  /** The layers that hold only data. A fork may run what is in any other. */
  private static final Set<String> LAYERS =
      Set.of(
          "action",
          "anim",
          "audio",
          "audio2",
          "boneoff",
          "clamb",
          "flavobj",
          "font",
          "foodev",
          "image",
          "light",
          "manim",
          "mat",
          "mat2",
          "mesh",
          "midi",
          "neg",
          "obst",
          "overlay",
          "pagina",
          "props",
          "rlink",
          "skan",
          "skel",
          "slink",
          "tex",
          "tile",
          "tileset",
          "tileset2",
          "tooltip",
          "vbuf",
          "vbuf2");

  private Art() {}

  /** Whether {@link #of} keeps all that a client could use. No client uses the sources. */
  static boolean isAllOf(ResourceFile file) {
    return !file.hasCode()
        && file.layers.stream()
            .map(ResourceFile.Layer::type)
            .allMatch(type -> LAYERS.contains(type) || type.matches("codeentry|src"));
  }

  /** The file is made anew, so a client cannot find a layer in it that we did not see. */
  static byte[] of(ResourceFile file) {
    MadeResource art = new MadeResource(file.version);
    file.layers.stream()
        .filter(layer -> LAYERS.contains(layer.type()))
        .forEach(layer -> art.layer(layer.type(), new Packet().bytes(layer.body().toArray())));
    List<ResourceFacts.Entry> builtIn =
        file.entries.values().stream()
            .filter(entry -> entry.className().equals(ResourceFile.BUILT_IN_SPRITE))
            .toList();
    return (builtIn.isEmpty() ? art : art.entries(builtIn)).toArray();
  }
}
