package hafensim.internal.recorder.resource;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** A folder of {@code NAME.res} files. */
record FolderStore(Path root) implements Store {
  @Override
  public List<byte[]> read(String name) throws IOException {
    Path file;
    try {
      file = root.resolve(name + ".res").normalize();
    } catch (InvalidPathException e) {
      return List.of();
    }
    // The name comes from a log, so it must not lead out of the folder.
    return file.startsWith(root) && Files.isRegularFile(file)
        ? List.of(Store.drain(Files.newInputStream(file)))
        : List.of();
  }

  @Override
  public List<String> names() throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
          .filter(file -> file.endsWith(".res"))
          .map(FilenameUtils::removeExtension)
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
