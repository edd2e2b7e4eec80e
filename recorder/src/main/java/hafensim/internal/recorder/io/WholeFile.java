package hafensim.internal.recorder.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;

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
    // An interrupt ends the JVM without running the finally block.
    temporary.toFile().deleteOnExit();
    try {
      T result = writeInPlace(temporary, StandardOpenOption.CREATE_NEW, content);
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      return result;
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static <T> T writeInPlace(Path file, StandardOpenOption how, Content<T> content)
      throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, how), 1 << 16)) {
      return content.writeTo(out);
    }
  }

  private static BadInput unwritable(Path target, IOException cause) {
    return new BadInput("cannot write " + target + ": " + Inputs.reason(cause), cause);
  }
}
