package hafensim.internal.recorder.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * The JVMs that one {@code record} has led to, as a file with a process id on each line. A launcher
 * starts the game and does not wait, so this is how {@code record} knows what to wait for.
 */
public record JvmList(Path file) {
  /** The environment variable by which {@code record} names the file to the agent. */
  public static final String VARIABLE = "HAFENSIM_JVM_LIST";

  /** Those that this JVM has started, and that still run. */
  static List<ProcessHandle> startedFromHere() {
    return ProcessHandle.current()
        .descendants()
        .filter(each -> each.info().command().orElse("").matches("(?is).*[/\\\\]javaw?(\\.exe)?"))
        .toList();
  }

  /** Returns false if no {@code record} is there to read it. */
  static boolean tellRecord(List<ProcessHandle> jvms) {
    String file = System.getenv(VARIABLE);
    if (file == null) {
      return false;
    }
    try {
      Files.write(
          Path.of(file),
          jvms.stream().map(each -> Long.toString(each.pid())).toList(),
          StandardOpenOption.APPEND);
      return true;
    } catch (IOException gone) {
      return false;
    }
  }

  public boolean isEmpty() throws IOException {
    return Files.size(file) == 0;
  }

  public boolean anyRuns() throws IOException {
    long size = Files.size(file);
    // One that has ended and that no parent has collected is still "alive", but has no command.
    boolean runs =
        Files.readAllLines(file).stream()
            .flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream())
            .anyMatch(jvm -> jvm.info().command().isPresent());
    // A launcher may have added the game and ended since the file was read.
    return runs || Files.size(file) != size;
  }
}
