package hafensim.internal.recorder.io;

import hafensim.internal.sim.BadInput;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Opens files, and words what goes wrong for the user. */
public final class Inputs {
  private Inputs() {}

  public static InputStream open(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, not a file");
    }
    try {
      // On JDK 17 a channel cannot be buffered over a pipe, since it tries to seek.
      return Files.exists(file) && !Files.isRegularFile(file)
          ? new FileInputStream(file.toFile())
          : Files.newInputStream(file);
    } catch (IOException e) {
      throw unreadable(file.toString(), e);
    }
  }

  public static boolean isPipe(Path file) {
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  /** Refuses a pipe, for something that reads its input more than once. */
  public static void requireRereadable(Path file, String reader) {
    if (isPipe(file)) {
      throw new BadInput(
          reader + " reads its log twice, so " + file + " must be a file and not a pipe");
    }
  }

  /** UTF-8, unless a byte-order mark says UTF-16. */
  public static Reader text(InputStream in) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new InputStreamReader(
        marked, Objects.requireNonNullElse(marked.getBOMCharsetName(), "UTF-8"));
  }

  /** All of a text file that is meant to be small. */
  public static String readText(Path file, int limit) {
    return readText(file.toString(), open(file), limit);
  }

  /** Reads text from a stream, and closes the stream. */
  public static String readText(String name, InputStream stream, int limit) {
    StringWriter text = new StringWriter();
    try (Reader in = text(stream)) {
      if (IOUtils.copyLarge(in, text, 0, limit + 1L) > limit) {
        throw new BadInput(name + " is longer than the limit of " + limit + " characters");
      }
    } catch (IOException e) {
      throw unreadable(name, e);
    }
    return text.toString();
  }

  public static BadInput unreadable(String name, IOException cause) {
    return new BadInput("cannot read " + name + ": " + reason(cause), cause);
  }

  /** A reader that has seen enough, such as head, is no failure. Java tells of it only in words. */
  public static boolean isClosedPipe(IOException cause) {
    return !(cause instanceof FileSystemException) && reason(cause).contains("pipe");
  }

  public static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof FileSystemException failure && failure.getReason() != null) {
      return failure.getReason();
    } else if (cause instanceof ZipException) {
      return "the compressed data is damaged (" + cause.getMessage() + ")";
    } else if (cause instanceof EOFException) {
      return "it is cut short";
    }
    return String.valueOf(cause.getMessage());
  }
}
