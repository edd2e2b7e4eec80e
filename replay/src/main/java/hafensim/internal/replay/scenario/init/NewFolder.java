package hafensim.internal.replay.scenario.init;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.Shutdown;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A folder that appears whole or not at all. It is made in a hidden one on the same disk. */
final class NewFolder implements AutoCloseable {
  private static final String HIDDEN = ".hafensim-init-";

  private final Path target;
  private final Path hidden;
  private final Thread clearUp;

  /** Throws {@link BadInput} unless the target is new or empty. */
  NewFolder(Path target) throws IOException {
    this.target = target;
    requireFree();
    Path nearest = target.toAbsolutePath();
    while (!Files.exists(nearest)) {
      nearest = requireNonNull(nearest.getParent());
    }
    Path made = Files.createTempDirectory(nearest, HIDDEN).toRealPath();
    hidden = made;
    clearUp = new Thread(() -> FileUtils.deleteQuietly(made.toFile()));
    Runtime.getRuntime().addShutdownHook(clearUp);
  }

  private void requireFree() throws IOException {
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isDirectory(target) && entries(target).isEmpty())) {
      throw new BadInput(
          target
              + " is not an empty folder, and init replaces nothing; name a new one, and give it"
              + " your profile with --profile");
    }
  }

  /** But for what a run that was killed has left. */
  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(file -> !String.valueOf(file.getFileName()).startsWith(HIDDEN)).toList();
    }
  }

  /** Gives a folder for files that are thrown away. */
  Path scratch() {
    return hidden.resolve("scratch");
  }

  /** What is put here becomes the target. */
  Path content() {
    return hidden.resolve("content");
  }

  void publish() throws IOException {
    Shutdown.waitIfBegun();
    requireFree();
    if (!Files.exists(target)) {
      FileUtils.createParentDirectories(target.toAbsolutePath().toFile());
      Files.move(content(), target);
      return;
    }
    // The folder itself stays, since it may be a link or a shell's working folder.
    List<Path> moved = new ArrayList<>();
    try {
      for (Path entry : entries(content())) {
        moved.add(Files.move(entry, target.resolve(content().relativize(entry))));
      }
    } catch (IOException e) {
      moved.forEach(entry -> FileUtils.deleteQuietly(entry.toFile()));
      throw e;
    }
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(hidden.toFile());
    Shutdown.waitIfBegun();
    Runtime.getRuntime().removeShutdownHook(clearUp);
  }
}
