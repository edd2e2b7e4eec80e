package hafensim.internal.recorder.io;

import hafensim.internal.recorder.io.WholeFile.Content;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import org.apache.commons.io.function.IOBiFunction;

/** A file that is written beside its target, and that no failure or interrupt leaves behind. */
final class Temporary {
  private Temporary() {}

  /**
   * Writes the content beside the target, and hands the file to {@code keep} before it is deleted.
   */
  static <T, R> R write(Path target, Content<T> content, IOBiFunction<Path, T, R> keep)
      throws IOException {
    Path temporary =
        target.resolveSibling(".hafensim-" + Long.toHexString(new Random().nextLong()) + ".tmp");
    deleteAtExit(temporary);
    try {
      T result =
          writeInPlace(
              temporary,
              StandardOpenOption.CREATE_NEW,
              out -> {
                deleteAtExit(temporary);
                return content.writeTo(out);
              });
      return keep.apply(temporary, result);
    } catch (NoSuchFileException e) {
      deleteAtExit(temporary);
      throw e;
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /**
   * An interrupt ends the JVM without running finally blocks, and this thread runs on meanwhile. So
   * it asks again after each step that the JVM's own deleting may have crossed, and if that has
   * begun it waits for the end.
   */
  private static void deleteAtExit(Path temporary) throws IOException {
    try {
      temporary.toFile().deleteOnExit();
    } catch (IllegalStateException exiting) {
      Files.deleteIfExists(temporary);
      Shutdown.waitIfBegun();
    }
  }

  static <T> T writeInPlace(Path file, StandardOpenOption how, Content<T> content)
      throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, how), 1 << 16)) {
      return content.writeTo(out);
    }
  }
}
