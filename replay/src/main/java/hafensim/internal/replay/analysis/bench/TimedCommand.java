package hafensim.internal.replay.analysis.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A process to time, and the times of its runs so far. */
final class TimedCommand {
  /** Every process of the launcher gets this heap, so a longer session has to fit in it too. */
  static final String HEAP = "-Xmx128m";

  private static final String MESSAGE = "hafensim: ";
  private static final long LOOK_MILLIS = 200;

  final String name;

  /** The one that it is held against. */
  final TimedCommand against;

  private final IOSupplier<ProcessBuilder> command;
  private final List<Long> nanos = new ArrayList<>();
  private long peakKilobytes;

  /** Takes null to hold it against itself. */
  TimedCommand(String name, @Nullable TimedCommand against, IOSupplier<ProcessBuilder> command) {
    this.name = name;
    this.against = against == null ? this : against;
    this.command = command;
  }

  /** Each word may be a list of words. */
  static TimedCommand of(String name, @Nullable TimedCommand against, Object... words) {
    List<String> flat =
        Stream.of(words)
            .<Object>flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
            .map(Object::toString)
            .toList();
    return new TimedCommand(name, against, () -> new ProcessBuilder(flat));
  }

  /** Runs it once more. Takes a file for what it says. */
  void run(Path errors) throws IOException {
    ProcessBuilder builder =
        command
            .get()
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile());
    builder.environment().put("JAVA_OPTS", HEAP);
    long start = System.nanoTime();
    Process process = builder.start();
    try {
      while (!process.waitFor(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
        Stream.concat(Stream.of(process.toHandle()), process.children())
            .forEach(each -> peakKilobytes = Math.max(peakKilobytes, peakKilobytes(each)));
      }
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    nanos.add(System.nanoTime() - start);
    int status = process.exitValue();
    // A client may fail a scenario, and has then still run it.
    if (status != 0 && !(status == 1 && builder.command().contains("--accept-skip"))) {
      String said = new String(Files.readAllBytes(errors), UTF_8);
      throw new BadInput("'" + name + "' exited " + status + ": " + cause(said));
    }
  }

  /** The most that it has had in memory. It is 0 if it has ended, or the system is not Linux. */
  private static long peakKilobytes(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("[^0-9]", "")))
          .sum();
    } catch (IOException e) {
      return 0;
    }
  }

  /** Of the largest JVM in any run, or 0 if that could not be seen. */
  long peakMegabytes() {
    return peakKilobytes / 1024;
  }

  double medianSeconds() {
    return (double) nanos.stream().sorted().toList().get(nanos.size() / 2) / 1e9;
  }

  double leastSeconds() {
    return (double) Collections.min(nanos) / 1e9;
  }

  /** The tool's last message. The floor has none, and fails on a file that is not gzipped. */
  private static String cause(String said) {
    return said.lines()
        .filter(line -> line.startsWith(MESSAGE))
        .reduce((earlier, later) -> later)
        .map(line -> line.substring(MESSAGE.length()))
        .orElse("the benchmark needs a gzipped recording that replays to its end");
  }
}
