package hafensim.internal.replay.serve;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The one folder of resources that a client takes, put together for a single run. */
public final class ResourceFolder {
  private final Path root;

  /** Starts with every resource file of those places, since a resource may load others. */
  public ResourceFolder(Path root, List<Path> places) {
    this.root = root.toAbsolutePath().normalize();
    for (Path place : places) {
      if (Files.isDirectory(place)) {
        copy(place);
      }
    }
  }

  private void copy(Path place) {
    try (Stream<Path> files = Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".res")).toList()) {
        Path target = root.resolve(place.relativize(file));
        if (!Files.exists(target)) {
          Files.createDirectories(requireNonNull(target.getParent()));
          Files.copy(file, target);
        }
      }
    } catch (IOException e) {
      throw Inputs.unreadable("the resources at " + place, e);
    }
  }

  /** Returns false for a name that no file in the folder can have. It comes from a log. */
  boolean put(String name, byte[] bytes) {
    try {
      Path file = root.resolve(name + ".res").normalize();
      if (!file.startsWith(root)) {
        return false;
      }
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, bytes);
      return true;
    } catch (InvalidPathException | IOException e) {
      return false;
    }
  }

  public Path root() {
    return root;
  }
}
