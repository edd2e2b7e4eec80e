package hafensim.internal.replay.serve;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The one folder of resources that a client takes, put together for a single run. */
public final class ResourceFolder {
  private final Path root;

  public ResourceFolder(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  /**
   * Copies the art of each resource in the untrusted places, since a resource may load others.
   *
   * @param places all where the client looks, in order, so that a trusted copy can be taken instead
   * @param wholeOnly whether to leave out each that would lack its code, for the client to download
   */
  public void addArt(List<ResourcePlace> places, boolean wholeOnly) {
    try (ResourceFinder finder = ResourceFinder.forClient(places)) {
      for (String name : finder.untrustedNames()) {
        OptionalInt version = finder.version(name);
        if (version.isPresent()
            && (!wholeOnly
                || finder.isWhole(new Input.ResourceName(0, name, version.getAsInt())))) {
          put(name, requireNonNull(finder.bytes(name, version.getAsInt())));
        }
      }
    }
  }

  /** Copies each resource file of a trusted folder as it is, unless one of its name is here. */
  public void addTrusted(Path place) {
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
