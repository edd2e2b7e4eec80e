package hafensim.internal.recorder.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The layers of a {@code .res} file that the rules need.
 *
 * <pre>
 * "Haven Resource 1" | u16 version | (string type, i32 length, body)...
 * </pre>
 */
final class ResourceFile {
  static final byte[] SIGNATURE = "Haven Resource 1".getBytes(UTF_8);

  /** The name of the client's usual sprite. It is no class's name. */
  static final String BUILT_IN_SPRITE = "mod";

  record Layer(String type, Bytes body) {}

  final byte[] bytes;
  final int version;
  final List<Layer> layers = new ArrayList<>();
  final Map<String, ResourceFacts.Entry> entries = new TreeMap<>();
  final List<ResourceFacts.Library> libraries = new ArrayList<>();
  final List<Integer> meshes = new ArrayList<>();
  final List<Integer> links = new ArrayList<>();

  /** Class files, by their names with slashes. */
  final Map<String, byte[]> classes = new HashMap<>();

  @Nullable String tiler;

  /** Whether it hands the making of its sprite to other resources. */
  boolean linksSprite;

  boolean hasTiles;

  private boolean namesAClass;

  ResourceFile(byte[] file) throws Malformed {
    bytes = file;
    Cursor in = new Cursor(file);
    if (!Arrays.equals(in.bytes(SIGNATURE.length), SIGNATURE)) {
      throw new Malformed("it does not start like a resource");
    }
    version = in.uint16();
    while (!in.atEnd()) {
      String type = in.string();
      byte[] body = in.bytes(in.int32());
      layers.add(new Layer(type, Bytes.wrap(body)));
      Cursor layer = new Cursor(body);
      switch (type) {
        case "mesh" -> meshes.add(meshId(layer));
        case "rlink" -> links.add(layer.uint8() >= 3 ? layer.int16() : -1);
        case "slink" -> linksSprite = true;
        case "tileset2" -> tiler = tiler(layer);
        case "tile" -> hasTiles = true;
        case "code" -> classes.put(layer.string().replace('.', '/'), layer.rest());
        case "codeentry" -> readCodeEntry(layer);
        default -> {}
      }
    }
  }

  /** Whether it holds code, names a class or uses a library. */
  boolean hasCode() {
    return namesAClass || !classes.isEmpty() || !libraries.isEmpty();
  }

  private static int meshId(Cursor in) throws Malformed {
    int flags = in.uint8();
    if ((flags & 0x80) != 0) {
      return in.int16();
    }
    in.bytes(4);
    return (flags & 2) != 0 ? in.int16() : -1;
  }

  private static String tiler(Cursor in) throws Malformed {
    String name = "gnd";
    while (!in.atEnd()) {
      int part = in.uint8();
      switch (part) {
        case 0 -> {
          name = in.string();
          in.list();
        }
        case 1 -> {
          int flavours = in.uint16();
          in.uint16();
          for (int i = 0; i < flavours; i++) {
            in.string();
            in.bytes(3);
          }
        }
        case 2 -> {
          for (int tags = in.uint8(); tags > 0; tags--) {
            in.string();
          }
        }
        default -> throw new Malformed("its tileset has a part of unknown kind " + part);
      }
    }
    return name;
  }

  private void readCodeEntry(Cursor in) throws Malformed {
    while (!in.atEnd()) {
      int section = in.uint8();
      switch (section) {
        case 1, 3 -> {
          for (String kind = in.string(); !kind.isEmpty(); kind = in.string()) {
            addEntry(kind, in.string(), section == 3 ? in.list() : List.of());
          }
          in.string();
        }
        case 2 -> {
          for (String name = in.string(); !name.isEmpty(); name = in.string()) {
            libraries.add(new ResourceFacts.Library(name, in.uint16()));
          }
        }
        case 4 -> {
          for (Value statement : in.list()) {
            readStatement(items(statement));
          }
        }
        default -> throw new Malformed("its code entry has a section of unknown kind " + section);
      }
    }
  }

  private void readStatement(List<Value> words) throws Malformed {
    switch (text(words, 0)) {
      case "ent" ->
          addEntry(
              text(words, 1), text(words, 2), words.size() > 3 ? items(words.get(3)) : List.of());
      case "use" -> {
        for (Value used : words.subList(1, words.size())) {
          if (used.tag() != Tag.RESOURCE) {
            throw new Malformed("its code uses something that is not a resource");
          }
          List<Value> parts = items(used);
          libraries.add(
              new ResourceFacts.Library(text(parts, 0), ((Value.Scalar) parts.get(1)).asInt()));
        }
      }
      default -> {}
    }
  }

  private void addEntry(String kind, String className, List<Value> arguments) {
    namesAClass |= !className.equals(BUILT_IN_SPRITE);
    if (ResourceFacts.Entry.KINDS.contains(kind)) {
      entries.put(kind, new ResourceFacts.Entry(kind, className, arguments));
    }
  }

  private static List<Value> items(Value value) throws Malformed {
    if (value instanceof Value.Group group) {
      return group.items();
    }
    throw new Malformed("its code entry has " + value.tag() + " where a list should be");
  }

  private static String text(List<Value> words, int index) throws Malformed {
    if (index < words.size() && words.get(index) instanceof Value.Text text) {
      return text.text();
    }
    throw new Malformed("its code entry lacks a name");
  }
}
