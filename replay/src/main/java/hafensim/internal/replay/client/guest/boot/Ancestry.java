package hafensim.internal.replay.client.guest.boot;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Tells what a client's class extends, from its class file, so that no class is loaded early. */
public final class Ancestry {
  private final Function<String, @Nullable InputStream> classFiles;
  private final Map<String, List<String>> parents = new ConcurrentHashMap<>();

  Ancestry(Function<String, @Nullable InputStream> classFiles) {
    this.classFiles = classFiles;
  }

  /** Notes a class that is in no jar, such as a resource's. */
  void add(ClassNode type) {
    parents.put(type.name, listed(type.superName, type.interfaces.stream()));
  }

  /** Takes a name with slashes. A class that cannot be found extends nothing. */
  public boolean isA(String name, Class<?> ofTheJdk) {
    if (ofTheJdk == Object.class) {
      return true;
    } else if (name.startsWith("java/") || name.startsWith("javax/")) {
      try {
        return ofTheJdk.isAssignableFrom(
            Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader()));
      } catch (ClassNotFoundException e) {
        return false;
      }
    }
    return parents.computeIfAbsent(name, this::read).stream().anyMatch(each -> isA(each, ofTheJdk));
  }

  private List<String> read(String name) {
    try (InputStream in = classFiles.apply(name + ".class")) {
      if (in == null) {
        return List.of();
      }
      ClassReader reader = new ClassReader(in);
      return listed(reader.getSuperName(), Stream.of(reader.getInterfaces()));
    } catch (IOException | IllegalArgumentException unreadable) {
      // Whatever loads that class next says what is wrong with it.
      return List.of();
    }
  }

  private static List<String> listed(@Nullable String parent, Stream<String> interfaces) {
    return Stream.concat(Stream.ofNullable(parent), interfaces).toList();
  }
}
