package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of an output when its reader goes, the disk fills, or the process is stopped. */
@DisabledOnOs(OS.WINDOWS)
class OutputTest {
  private static final String SCENARIO =
      "given: [{at: 1s, tm: 5}]\nend: 3s\nexpect: [{at: 2s, that: frame == 120}]\n";

  @TempDir Path scratch;
  @TempDir Path outputs;

  /** In a JVM of its own, after a command for its shell. */
  private Process start(String before, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", before + "; exec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName()));
    Stream.of(arguments).forEach(word -> command.add(word.toString()));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder.start();
  }

  private static String errors(Process process) throws IOException {
    return new String(process.getErrorStream().readAllBytes(), UTF_8);
  }

  @Test
  void aClosedPipeThatWasNamedAsTheOutputIsQuiet() throws Exception {
    Process process =
        start(
            ":",
            "replay",
            Run.recording("kilns"),
            "--resources",
            Run.RESOURCES,
            "--every=1",
            "-o",
            "/dev/stdout");
    process.getInputStream().close();
    assertThat(errors(process)).doesNotContain("hafensim:");
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void aSweepThatNobodyReadsStopsAtItsFirstFailure() throws IOException {
    AtomicInteger writes = new AtomicInteger();
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            writes.incrementAndGet();
            throw new IOException("Broken pipe");
          }
        };
    String[] line = {
      "sweep",
      Files.writeString(scratch.resolve("a.yaml"), SCENARIO).toString(),
      "--seeds=100",
      "--faults=fps"
    };
    assertThat(Main.run(line, closed, OutputStream.nullOutputStream())).isEqualTo(1);
    assertThat(writes.get()).isLessThan(10);
  }

  @Test
  void aBugOfOursIsNotTakenForAFinding() {
    OutputStream faulty =
        new OutputStream() {
          @Override
          public void write(int b) {
            throw new IllegalStateException("planted");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(Main.runToTheEnd(new String[] {"--version"}, faulty, err)).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains("a bug in hafensim", "planted", "Console.print");
  }

  @Test
  void aMistypedOptionStopsABisection() {
    OutputStream nowhere = OutputStream.nullOutputStream();
    assertThat(
            Main.runToTheEnd(new String[] {"diff", "a", "--agianst", "--bisect"}, nowhere, nowhere))
        .isEqualTo(128);
    assertThat(Main.runToTheEnd(new String[] {"diff", "a", "--agianst"}, nowhere, nowhere))
        .isEqualTo(2);
  }

  @Test
  void aFullDiskLeavesTheOldFile() throws Exception {
    Path trace = Files.writeString(outputs.resolve("a.csv"), "old");
    Process process = start("ulimit -f 1", "replay", Run.recording("kilns"), "-o", trace);
    assertThat(errors(process)).contains("cannot write " + trace);
    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(outputs.toFile().list()).containsExactly("a.csv");
    assertThat(trace).hasContent("old");
  }

  @Test
  void aSignalLeavesNoFile() throws Exception {
    // It waits for its input with the output open.
    Process process = start(":", "import", "/dev/stdin", "-o", outputs.resolve("a.hlog"));
    while (process.isAlive() && requireNonNull(outputs.toFile().list()).length == 0) {
      Thread.sleep(10);
    }
    process.toHandle().destroy();
    assertThat(process.waitFor()).isEqualTo(128 + 15);
    assertThat(outputs).isEmptyDirectory();
  }

  /**
   * Ctrl-C goes to the client's JVM too. That one hears first here, while more are yet to start.
   */
  @Test
  void aSignalUnderAClientBlamesNobodyAndLeavesNoFolder() throws Exception {
    Path scenarios = Files.createDirectory(scratch.resolve("scenarios"));
    for (int i = 0; i < 20; i++) {
      Files.writeString(scenarios.resolve(i + ".yaml"), SCENARIO);
    }
    Process process =
        start(
            "java=$1; shift; set -- \"$java\" '-Djava.io.tmpdir=" + outputs + "' \"$@\"",
            "check",
            scenarios,
            "--client",
            StandInBuild.with("hang", scratch));
    Optional<ProcessHandle> guest = Optional.empty();
    while (process.isAlive() && guest.isEmpty()) {
      Thread.sleep(10);
      guest =
          process
              .children()
              .filter(child -> child.info().command().orElse("").endsWith("java"))
              .findAny();
    }
    guest.orElseThrow().destroy();
    Thread.sleep(200);
    process.toHandle().destroy();
    assertThat(errors(process)).isEmpty();
    assertThat(process.getInputStream()).isEmpty();
    assertThat(process.waitFor()).isEqualTo(128 + 15);
    assertThat(outputs).isEmptyDirectory();
  }
}
