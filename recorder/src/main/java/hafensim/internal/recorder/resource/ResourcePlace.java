package hafensim.internal.recorder.resource;

import java.nio.file.Path;
import java.util.List;

/**
 * A folder, a cache folder or a jar of resources.
 *
 * @param trusted whether the code in it may run. Only the user can say so, and never a scenario.
 */
public record ResourcePlace(Path path, boolean trusted) {
  /** Places that the user has named, or that belong to the client. */
  public static List<ResourcePlace> trusted(List<Path> paths) {
    return paths.stream().map(path -> new ResourcePlace(path, true)).toList();
  }

  /** Places that give facts and art alone. */
  public static List<ResourcePlace> untrusted(List<Path> paths) {
    return paths.stream().map(path -> new ResourcePlace(path, false)).toList();
  }

  /** Whether it is the folder where the game keeps its downloads on this machine. */
  public boolean isGameCache() {
    return ResourceFinder.usualPlaces().stream()
        .map(ResourcePlace::whole)
        .anyMatch(whole(path)::equals);
  }

  private static Path whole(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
