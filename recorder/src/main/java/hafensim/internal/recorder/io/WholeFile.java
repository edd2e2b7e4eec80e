package hafensim.internal.recorder.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;

/** Writes a file whole or not at all, by way of a temporary file beside it. */
public final class WholeFile {
  /** Writes the content, and gives back whatever its caller wants to know. */
  public interface Content<T> {
    T writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  /** Writes the target, unless it is one of the inputs. */
  public static <T> T write(Path target, List<Path> inputs, Content<T> content) {
    try {
      if (!Files.exists(target)) {
        return replace(target.toAbsolutePath(), content);
      }
      for (Path input : inputs) {
        if (Files.exists(input) && Files.isSameFile(input, target)) {
          throw new BadInput("cannot write " + target + ": it is an input; choose another name");
        }
      }
      if (String.valueOf(target.getFileName()).matches("(?i).*\\.rec(\\.gz)?")) {
        throw new BadInput(
            "cannot write " + target + ": a recording is never replaced; choose another name");
      }
      if (Files.isRegularFile(target)
          && !target.toAbsolutePath().toString().matches("/dev/(std|fd/).*")) {
        return replace(target.toRealPath(), content);
      }
      // A device or a pipe, such as /dev/null, must not be replaced by a file.
      return writeInPlace(target, StandardOpenOption.APPEND, content);
    } catch (IOException e) {
      throw unwritable(target, e);
    } catch (UncheckedIOException e) {
      throw unwritable(target, requireNonNull(e.getCause()));
    }
  }

  public static void makeFolder(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  public static void writeText(Path target, List<Path> inputs, String text) {
    write(
        target,
        inputs,
        out -> {
          out.write(text.getBytes(UTF_8));
          return text;
        });
  }

  private static <T> T replace(Path target, Content<T> content) throws IOException {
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
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      return result;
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
      new Semaphore(0).acquireUninterruptibly();
    }
  }

  private static <T> T writeInPlace(Path file, StandardOpenOption how, Content<T> content)
      throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, how), 1 << 16)) {
      return content.writeTo(out);
    }
  }

  /** Tells of a closed pipe as standard output would. */
  private static RuntimeException unwritable(Path target, IOException cause) {
    return Inputs.isClosedPipe(cause)
        ? new UncheckedIOException(cause)
        : new BadInput("cannot write " + target + ": " + Inputs.reason(cause), cause);
  }
}
