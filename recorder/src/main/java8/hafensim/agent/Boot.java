package hafensim.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Starts the recorder proper, which is Java 17 code, if this JVM can run it. */
final class Boot {
  private static final double JAVA_17_CLASSES = 61;

  private Boot() {}

  /**
   * Gives what rewrites a class for a loader. If the recorder cannot start, it rewrites nothing.
   *
   * @param seesAllClasses whether the caller is also shown the classes that resources bring
   */
  @SuppressWarnings("unchecked") // Only the JDK's own types can cross from Java 17 code to this.
  static BiFunction<ClassLoader, byte[], byte[]> start(
      @Nullable String options, boolean seesAllClasses) {
    try {
      if (Double.parseDouble(System.getProperty("java.class.version")) >= JAVA_17_CLASSES) {
        return (BiFunction<ClassLoader, byte[], byte[]>)
            Class.forName("hafensim.internal.recorder.agent.Agent")
                .getMethod("start", String.class, boolean.class)
                .invoke(null, options == null ? "" : options, seesAllClasses);
      }
      tell(options, "it needs Java 17 or later and this is " + System.getProperty("java.version"));
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      tell(options, "it failed to start: " + e);
    }
    return (loader, bytes) -> bytes;
  }

  /**
   * Whether a class, named with slashes, could be one that the recorder watches. A launcher's are
   * not, and it needs the JVM's own loading to know its version.
   */
  @SuppressWarnings("unchecked") // A recorder that has started knows a fork's own classes.
  static boolean isClients(ClassLoader loader, @Nullable String name, Object rewriter) {
    if (name == null || name.startsWith("hafensim/") || name.contains("/launcher/")) {
      return false;
    }
    return name.startsWith("haven/")
        || (rewriter instanceof BiPredicate
            && ((BiPredicate<ClassLoader, String>) rewriter).test(loader, name));
  }

  /** Under {@code javaw} nobody sees standard error. {@code WriterThread} writes the same file. */
  private static void tell(@Nullable String options, String why) {
    String message = "hafensim: not recording, since " + why;
    System.err.println(message);
    Matcher out =
        Pattern.compile("(?:^|,)out=(.+?)(?:(?:,no-state)?,profile=.*|,no-state)?$")
            .matcher(options == null ? "" : options);
    try {
      Path folder = Files.createDirectories(Paths.get(out.find() ? out.group(1) : "hafensim-logs"));
      Files.write(folder.resolve("not-recording.txt"), Collections.singleton(message));
    } catch (IOException | InvalidPathException e) {
      // The game has to start all the same.
    }
  }
}
