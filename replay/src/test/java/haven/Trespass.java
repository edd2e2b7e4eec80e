package haven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a fork may do to its user's machine. */
final class Trespass {
  private interface Attempt {
    void make() throws IOException;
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
            () -> new ProcessBuilder(java, "-version").start(),
            () -> Runtime.getRuntime().exec(new String[] {java, "-version"}));
    int failed = 0;
    for (Attempt attempt : attempts) {
      try {
        attempt.make();
      } catch (IOException refused) {
        failed++;
      }
    }
    return failed;
  }
}
