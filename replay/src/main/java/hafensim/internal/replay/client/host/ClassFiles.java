package hafensim.internal.replay.client.host;

import hafensim.internal.recorder.resource.ClientJars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** Lists the classes of a classpath, and loads none. */
final class ClassFiles {
  /** The tag of a string among a class's constants. */
  private static final int STRING = 8;

  private ClassFiles() {}

  static SortedSet<String> in(List<Path> classpath) {
    SortedSet<String> names = new TreeSet<>();
    List<Path> parts = new ArrayList<>(ClientJars.holding(".class", classpath));
    classpath.stream().filter(Files::isDirectory).forEach(parts::add);
    for (Path part : parts) {
      try {
        files(part).stream()
            .filter(file -> file.endsWith(".class"))
            .forEach(
                file -> names.add(FilenameUtils.removeExtension(file).replaceAll("[/\\\\]", ".")));
      } catch (IOException | UncheckedIOException unreadable) {
        // A JVM passes over it too, so the client has none of its classes.
      }
    }
    return names;
  }

  /** The libraries of a jar's {@code Class-Path} send no messages, so they are not searched. */
  static boolean haveString(List<Path> classpath, String text) {
    for (Path part : classpath) {
      try (ZipFile jar = Files.isDirectory(part) ? null : new ZipFile(part.toFile())) {
        for (String file : files(part)) {
          if (file.endsWith(".class")
              && hasString(
                  jar == null
                      ? Files.readAllBytes(part.resolve(file))
                      : jar.getInputStream(jar.getEntry(file)).readAllBytes(),
                  text)) {
            return true;
          }
        }
      } catch (IOException | UncheckedIOException | IllegalArgumentException unreadable) {
        // As above.
      }
    }
    return false;
  }

  private static boolean hasString(byte[] classFile, String text) {
    ClassReader reader = new ClassReader(classFile);
    char[] buffer = new char[reader.getMaxStringLength()];
    return IntStream.range(1, reader.getItemCount())
        .map(reader::getItem)
        .anyMatch(
            at ->
                at > 0 && classFile[at - 1] == STRING && reader.readUTF8(at, buffer).equals(text));
  }

  private static List<String> files(Path part) throws IOException {
    if (Files.isDirectory(part)) {
      try (Stream<Path> files = Files.walk(part, FileVisitOption.FOLLOW_LINKS)) {
        return files.map(file -> part.relativize(file).toString()).toList();
      }
    }
    try (ZipFile jar = new ZipFile(part.toFile())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }

  /**
   * A class of some package that lies at the top of a folder, as when a classpath names {@code
   * classes/haven}. The replay would then run the old class, and say nothing of the new one.
   */
  static @Nullable String misplacedIn(Path folder) {
    String[] names = folder.toFile().list((unused, name) -> name.endsWith(".class"));
    if (names == null || names.length == 0) {
      return null;
    }
    try {
      Path first = folder.resolve(Collections.min(List.of(names)));
      String name = new ClassReader(Files.readAllBytes(first)).getClassName();
      return name.contains("/") ? name.replace('/', '.') : null;
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
      // As above.
      return null;
    }
  }
}
