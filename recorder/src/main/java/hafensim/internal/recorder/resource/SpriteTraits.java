package hafensim.internal.recorder.resource;

import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** How a resource's sprite takes new state bytes and a removal, found without running its code. */
record SpriteTraits(ResourceFacts.Trait updatable, ResourceFacts.Trait gradual) {
  private static final SpriteTraits UNKNOWN =
      new SpriteTraits(ResourceFacts.Trait.UNKNOWN, ResourceFacts.Trait.UNKNOWN);

  /** The sprite classes that the client itself has, and whether each is updatable. */
  private static final Map<String, Boolean> BUILT_IN =
      Map.of(
          ResourceFile.BUILT_IN_SPRITE,
          true,
          "haven/ModSprite",
          true,
          "haven/SkelSprite",
          true,
          "haven/Sprite",
          false,
          "haven/resutil/CSprite",
          false);

  private static final int MAX_ANCESTORS = 32;

  /**
   * Works them out.
   *
   * @param classes finds a class file in the resource or its libraries
   */
  static SpriteTraits of(ResourceFile file, Function<String, byte @Nullable []> classes) {
    ResourceFacts.Entry code = file.entries.get(ResourceFacts.Entry.SPRITE);
    if (code == null) {
      return file.linksSprite
          ? UNKNOWN
          : known(!file.meshes.isEmpty() || !file.links.isEmpty(), false);
    }
    if (PlantFactory.named(code.className()) != null) {
      return known(false, false);
    }
    Set<String> interfaces = new HashSet<>();
    String name = code.className().replace('.', '/');
    for (int i = 0; i < MAX_ANCESTORS && name != null; i++) {
      Boolean updatable = BUILT_IN.get(name);
      if (updatable != null) {
        return known(
            updatable || interfaces.contains("haven/Sprite$CUpd"),
            interfaces.contains("haven/Sprite$CDel"));
      }
      name = superclass(classes.apply(name), interfaces);
    }
    // It is a factory of sprites rather than a sprite, or its class is not to be had.
    return UNKNOWN;
  }

  private static @Nullable String superclass(byte @Nullable [] classFile, Set<String> interfaces) {
    if (classFile == null) {
      return null;
    }
    try {
      ClassReader reader = new ClassReader(classFile);
      interfaces.addAll(Arrays.asList(reader.getInterfaces()));
      return reader.getSuperName();
    } catch (IllegalArgumentException
        | IndexOutOfBoundsException
        | NegativeArraySizeException notAClass) {
      return null;
    }
  }

  private static SpriteTraits known(boolean updatable, boolean gradual) {
    return new SpriteTraits(ResourceFacts.Trait.of(updatable), ResourceFacts.Trait.of(gradual));
  }
}
