package hafensim.internal.recorder.resource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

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
}
