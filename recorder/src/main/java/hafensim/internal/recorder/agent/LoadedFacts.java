package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts of a resource, read from the client's own loaded copy. */
final class LoadedFacts {
  private static final String CODE = "haven.Resource$CodeEntry";

  private LoadedFacts() {}

  static boolean isPlant(Object resource) {
    for (Object layer : Peek.items(resource, "layers")) {
      if (Peek.is(layer, CODE)
          && ((Map<?, ?>) Peek.get(layer, "pe")).get(ResourceFacts.Entry.SPRITE)
              instanceof String name) {
        return PlantFactory.named(name) != null;
      }
    }
    return false;
  }

  static boolean isTree(Object resource) {
    for (Object layer : Peek.items(resource, "layers")) {
      for (Object library : Peek.is(layer, CODE) ? Peek.items(layer, "classpath") : List.of()) {
        if (Peek.has(library, "name")
            && ResourceFacts.Library.TREE.equals(Peek.orNull(library, "name"))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Reads them.
   *
   * @param sprite the class of a sprite that it has made, if it has
   */
  static ResourceFacts of(Object resource, @Nullable Class<?> sprite) {
    List<ResourceFacts.Entry> entries = new ArrayList<>();
    List<ResourceFacts.Library> libraries = new ArrayList<>();
    List<Integer> meshes = new ArrayList<>();
    List<Integer> links = new ArrayList<>();
    for (Object layer : Peek.items(resource, "layers")) {
      switch (layer.getClass().getName()) {
        case "haven.FastMesh$MeshRes" -> meshes.add(Peek.number(layer, "id").intValue());
        case "haven.RenderLink$Res" -> links.add(Peek.number(layer, "id").intValue());
        case CODE -> readCode(layer, entries, libraries);
        default -> {}
      }
    }
    return new ResourceFacts(
        entries,
        libraries,
        meshes,
        links,
        trait(sprite, "haven.Sprite$CUpd"),
        trait(sprite, "haven.Sprite$CDel"),
        null);
  }

  private static void readCode(
      Object layer, List<ResourceFacts.Entry> entries, List<ResourceFacts.Library> libraries) {
    for (String kind : ResourceFacts.Entry.KINDS) {
      if (((Map<?, ?>) Peek.get(layer, "pe")).get(kind) instanceof String name) {
        Object[] arguments =
            ((Map<?, ?>) Peek.get(layer, "pa")).get(kind) instanceof Object[] given
                ? given
                : new Object[0];
        entries.add(
            new ResourceFacts.Entry(
                kind, name, Stream.of(arguments).map(LoadedFacts::value).toList()));
      }
    }
    for (Object library : Peek.items(layer, "classpath")) {
      if (Peek.has(library, "name") && Peek.has(library, "ver")) {
        libraries.add(
            new ResourceFacts.Library(
                (String) Peek.get(library, "name"), Peek.number(library, "ver").intValue()));
      }
    }
  }

  /** The client has forgotten their wire types, and the rules read only numbers. */
  private static Value value(@Nullable Object argument) {
    if (argument instanceof Integer whole) {
      return Value.Scalar.of(whole);
    }
    return argument instanceof Number number
        ? Value.Scalar.of(number.floatValue())
        : Value.Group.NIL;
  }

  private static ResourceFacts.Trait trait(@Nullable Class<?> sprite, String name) {
    return sprite == null
        ? ResourceFacts.Trait.UNKNOWN
        : ResourceFacts.Trait.of(inherits(sprite, name));
  }

  static boolean inherits(@Nullable Class<?> type, String name) {
    return type != null
        && (type.getName().equals(name)
            || inherits(type.getSuperclass(), name)
            || Stream.of(type.getInterfaces()).anyMatch(each -> inherits(each, name)));
  }
}
