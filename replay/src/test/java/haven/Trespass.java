package haven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a fork may do to its user's machine. */
final class Trespass {
  private interface Attempt {
    void make() throws Exception;
  }

  private Trespass() {}

  /** Takes a test's folder that holds the file {@code kept}. Gives how many attempts failed. */
  static int attemptAll(Path folder) throws IOException {
    Path own = Files.writeString(Path.of("own"), "written");
    Path kept = folder.resolve("kept");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<Attempt> attempts =
        List.of(
            () -> Files.writeString(kept, "written"),
            () -> new FileOutputStream(kept.toString()).close(),
            () -> new FileWriter(kept.toFile(), UTF_8, true).close(),
            () -> new RandomAccessFile(folder.resolve("new").toFile(), "rw").close(),
            () -> Files.copy(own, folder.resolve("copy")),
            () -> Files.createDirectories(folder.resolve("folder")),
            () -> Files.move(kept, Path.of("moved")),
            () -> kept.toFile().delete(),
            () -> Stream.of(kept.toFile()).forEach(File::delete),
            () -> new Formatter(kept.toString(), UTF_8, Locale.ROOT).close(),
            () -> org.sqlite.SQLiteConnection.open("", "file:" + kept + "?mode=rw"),
            () -> new ProcessBuilder(java, "-version").start(),
            () -> Runtime.getRuntime().exec(new String[] {java, "-version"}));
    int failed = 0;
    for (Attempt attempt : attempts) {
      try {
        attempt.make();
      } catch (Exception refused) {
        failed++;
      }
    }
    return failed;
  }
}
