package hafensim.internal.recorder.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * Writes a file whole or not at all. It refuses to replace a file that would be lost, such as an
 * input.
 */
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
      spareInputs(target, inputs);
      if (String.valueOf(target.getFileName()).matches("(?i).*\\.rec(\\.gz)?")) {
        throw new BadInput(
            "cannot write " + target + ": a recording is never replaced; choose another name");
      }
      if (Files.isRegularFile(target)
          && !target.toAbsolutePath().toString().matches("/dev/(std|fd/).*")) {
        return replace(target.toRealPath(), content);
      }
      // A device or a pipe, such as /dev/null, must not be replaced by a file.
      return Temporary.writeInPlace(target, StandardOpenOption.APPEND, content);
    } catch (IOException e) {
      throw unwritable(target, e);
    } catch (UncheckedIOException e) {
      throw unwritable(target, requireNonNull(e.getCause()));
    }
  }

  /**
   * For a name that we derived, in a folder that may be a stranger's. Only a plain file is
   * replaced, and no link is followed.
   */
  public static void writeDerived(Path target, List<Path> inputs, String text) {
    try {
      if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
        requirePlainFile(target);
        spareInputs(target, inputs);
      }
      replace(target.toAbsolutePath(), of(text));
    } catch (IOException e) {
      throw unwritable(target, e);
    }
  }

  private static void requirePlainFile(Path target) {
    if (!Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
      String what = Files.isSymbolicLink(target) ? "a link" : "no plain file";
      throw new BadInput("cannot write " + target + ": it is " + what + "; delete it first");
    }
  }

  private static void spareInputs(Path target, List<Path> inputs) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(input, target)) {
        throw new BadInput("cannot write " + target + ": it is an input; choose another name");
      }
    }
  }

  /**
   * For an output that is no log or scenario. A forgotten name makes the next word the output's.
   */
  public static void spareSessions(Path target) {
    if (Files.isRegularFile(target)
        && String.valueOf(target.getFileName()).matches("(?i).*\\.(hlog(\\.gz)?|ya?ml|golden)")) {
      throw new BadInput(
          "cannot write "
              + target
              + ": a log, scenario or golden is never replaced by another kind of file; choose"
              + " another name");
    }
  }

  /**
   * For a name that we chose, and the user did not. If a file of that name holds something else, or
   * is a link, it stays, and the name gets a number. Gives the file that has the content.
   */
  public static Path add(Path wanted, Content<?> content) {
    String name = String.valueOf(wanted.getFileName());
    try {
      return Temporary.write(
          wanted.toAbsolutePath(),
          content,
          (temporary, unused) -> {
            Path file = wanted;
            for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
              if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                  && Files.mismatch(file, temporary) < 0) {
                return file;
              }
              file = wanted.resolveSibling(name.replaceFirst("\\.[^.]*$", "-" + number + "$0"));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
            return file;
          });
    } catch (IOException e) {
      throw unwritable(wanted, e);
    }
  }

  public static Path addText(Path wanted, String text) {
    return add(wanted, of(text));
  }

  public static void makeFolder(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  public static void writeText(Path target, List<Path> inputs, String text) {
    write(target, inputs, of(text));
  }

  private static Content<String> of(String text) {
    return out -> {
      out.write(text.getBytes(UTF_8));
      return text;
    };
  }

  private static <T> T replace(Path target, Content<T> content) throws IOException {
    return Temporary.write(
        target,
        content,
        (temporary, result) -> {
          Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
          return result;
        });
  }

  /** Tells of a closed pipe as standard output would. */
  private static RuntimeException unwritable(Path target, IOException cause) {
    return Inputs.isClosedPipe(cause)
        ? new UncheckedIOException(cause)
        : new BadInput("cannot write " + target + ": " + Inputs.reason(cause), cause);
  }
}
