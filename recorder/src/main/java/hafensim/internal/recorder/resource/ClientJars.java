package hafensim.internal.recorder.resource;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the jars of resources that came with a client. The cache has only what was downloaded. */
public final class ClientJars {
  private ClientJars() {}

  /** Those on a class path, on the {@code Class-Path} of its jars, or beside one of its jars. */
  public static List<Path> of(List<Path> classPath) {
    List<Path> jars = new ArrayList<>(classPath.stream().filter(Files::isRegularFile).toList());
    List<Path> folders = jars.stream().map(jar -> jar.resolveSibling(".")).distinct().toList();
    folders.forEach(folder -> jars.addAll(jarsIn(folder)));
    return holding(".res", jars);
  }

  /** Those that a jar's {@code Class-Path} leads to, or that lie in a folder. */
  static List<Path> reachedFrom(Path place) {
    List<Path> found = holding(".res", Files.isDirectory(place) ? jarsIn(place) : List.of(place));
    return found.stream().filter(jar -> !jar.equals(place)).toList();
  }

  private static List<Path> jarsIn(Path folder) {
    File[] jars = folder.toFile().listFiles((unused, name) -> name.matches("(?is).*\\.jar"));
    return jars == null ? List.of() : Stream.of(jars).map(File::toPath).sorted().toList();
  }

  /**
   * Those that have a file of that ending, of these jars and of those on their {@code Class-Path}.
   */
  public static List<Path> holding(String ending, List<Path> jars) {
    List<Path> found = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    Queue<Path> waiting = new ArrayDeque<>(jars);
    while (!waiting.isEmpty()) {
      Path path = waiting.remove().toAbsolutePath().normalize();
      if (seen.add(path) && Files.isRegularFile(path)) {
        try (JarFile jar = new JarFile(path.toFile(), false)) {
          if (jar.stream().anyMatch(entry -> entry.getName().endsWith(ending))) {
            found.add(path);
          }
          addClassPath(jar.getManifest(), path.toUri(), waiting);
        } catch (IOException | IllegalArgumentException notNamedByTheUser) {
          // A JVM passes over such a jar too. What it held is then reported as missing.
        }
      }
    }
    return found;
  }

  private static void addClassPath(@Nullable Manifest manifest, URI jar, Queue<Path> waiting) {
    String list =
        manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
    for (String entry : list == null ? new String[0] : list.split(" +", -1)) {
      URI named = jar.resolve(entry);
      if ("file".equals(named.getScheme())) {
        waiting.add(Path.of(named));
      }
    }
  }
}
