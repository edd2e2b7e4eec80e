package hafensim.internal.replay.bench;

import hafensim.internal.recorder.Log;
import hafensim.internal.recorder.Logs;
import hafensim.internal.recorder.hlog.LogWriter;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.text.Numbers;
import hafensim.internal.replay.trace.AlignedRows;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Times whole processes, taking turns so that a busy spell of the machine falls on all alike. */
public final class Benchmark {
  private record Subject(String name, List<String> command) {}

  private final String launcher;
  private final Path recording;
  private final List<Path> resources;

  public Benchmark(String launcher, Path recording, List<Path> resources) {
    this.launcher = launcher;
    this.recording = recording;
    this.resources = resources;
  }

  /** Gives the table of results. */
  public String run(int runs) {
    try {
      Path scratch = Files.createTempDirectory("hafensim-bench");
      try {
        return measure(scratch, runs);
      } finally {
        PathUtils.deleteDirectory(scratch);
      }
    } catch (IOException e) {
      throw new BadInput("the benchmark cannot run: " + Inputs.reason(e), e);
    }
  }

  private String measure(Path scratch, int runs) throws IOException {
    Path log = scratch.resolve("session.hlog");
    try (Log source = Logs.open(recording, new Logs.Options(resources, true, false))) {
      WholeFile.write(log, List.of(), out -> LogWriter.copy(source, out));
    }
    List<Subject> subjects =
        List.of(
            new Subject("floor", floor(scratch)),
            replay("replay, as an account", log),
            replay("replay, every field each minute", log, "--every", "3600"),
            replay("replay, every field each second", log, "--every", "60"));
    long[][] nanos = new long[subjects.size()][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < subjects.size(); i++) {
        nanos[i][run] = time(subjects.get(i));
      }
    }
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("process", "median s", "least s", "times the floor"));
    for (int i = 0; i < subjects.size(); i++) {
      Arrays.sort(nanos[i]);
      double median = (double) nanos[i][runs / 2];
      lines.add(
          List.of(
              subjects.get(i).name(),
              Numbers.rounded(median / 1e9, 3),
              Numbers.rounded((double) nanos[i][0] / 1e9, 3),
              Numbers.rounded(median / (double) nanos[0][runs / 2], 1)));
    }
    return AlignedRows.align(lines)
        + "The recording is "
        + Files.size(recording)
        + " bytes, and its log "
        + Files.size(log)
        + ". Each replay ran under -Xmx128m.\n";
  }

  private List<String> floor(Path scratch) throws IOException {
    String name = Floor.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(scratch.resolve(name).getParent());
    try (InputStream in = Floor.class.getResourceAsStream("/" + name)) {
      Files.copy(in, scratch.resolve(name));
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(java, "-cp", scratch.toString(), Floor.class.getName(), recording.toString());
  }

  private Subject replay(String name, Path log, String... options) {
    List<String> command = new ArrayList<>(List.of(launcher, "replay", log.toString()));
    command.addAll(List.of(options));
    return new Subject(name, command);
  }

  private long time(Subject subject) throws IOException {
    ProcessBuilder process = new ProcessBuilder(subject.command());
    process
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD);
    process.environment().put("JAVA_OPTS", "-Xmx128m");
    long start = System.nanoTime();
    int status = process.start().onExit().join().exitValue();
    if (status != 0) {
      throw new BadInput(
          "'"
              + subject.name()
              + "' exited "
              + status
              + "; "
              + recording
              + " must be a gzipped recording that replays to its end");
    }
    return System.nanoTime() - start;
  }
}
