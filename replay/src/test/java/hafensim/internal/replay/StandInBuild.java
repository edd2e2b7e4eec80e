package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Classpaths of the stand-in client, as it is or with one thing wrong. */
public final class StandInBuild {
  public static final Path CLASSES = Run.ROOT.resolve("replay/target/test-classes");
  public static final String SOUND = CLASSES.toString();

  private StandInBuild() {}

  /**
   * With one of the faults that its code asks {@code Utils.faulty} about, or of its {@code
   * Mischief}.
   */
  public static String with(String fault, Path scratch) throws IOException {
    Path front = Files.createTempDirectory(scratch, "build");
    Files.writeString(front.resolve("fault"), fault);
    return front + File.pathSeparator + CLASSES;
  }

  /** With a member of its {@code Glob} under another name of the same length. */
  public static String renaming(String from, String to, Path scratch) throws IOException {
    Path front = Files.createTempDirectory(scratch, "build");
    Files.write(
        Files.createDirectory(front.resolve("haven")).resolve("Glob.class"),
        renamed("haven/Glob", from, to));
    return front + File.pathSeparator + CLASSES;
  }

  /** A class file, with one name changed for another of the same length. */
  public static byte[] renamed(String className, String from, String to) throws IOException {
    String bytes = Files.readString(CLASSES.resolve(className + ".class"), ISO_8859_1);
    assertThat(bytes).contains(from);
    assertThat(to).hasSameSizeAs(from);
    return bytes.replace(from, to).getBytes(ISO_8859_1);
  }
}
