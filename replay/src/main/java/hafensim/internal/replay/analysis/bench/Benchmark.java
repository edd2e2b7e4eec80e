package hafensim.internal.replay.analysis.bench;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.trace.AlignedRows;
import hafensim.internal.replay.output.trim.Cut;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Times whole processes, taking turns so that a busy spell of the machine falls on all alike.
 *
 * @param client null to time the model alone
 */
public record Benchmark(
    String launcher,
    Path recording,
    List<Path> resources,
    @Nullable String client,
    List<String> jvmArgs) {
  private static final int SCALE = 10;

  /** A crowded session can take a client as long to replay as it took to play. */
  private static final long CLIENT_NANOS = 30 * Times.SECOND;

  /** Gives the table of results. */
  public String run(int runs) {
    try {
      Path scratch = Files.createTempDirectory("hafensim-bench");
      // An interrupt ends the JVM without running the finally block.
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(scratch.toFile())));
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
    // First, so that a client that cannot be driven costs no minutes of waiting.
    String comparison = client == null ? "" : againstTheClient(log, client);
    List<TimedCommand> subjects = subjects(log);
    long[][] nanos = new long[subjects.size()][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < subjects.size(); i++) {
        nanos[i][run] = subjects.get(i).timeNanos();
      }
    }
    Arrays.stream(nanos).forEach(Arrays::sort);
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("process", "median s", "least s", "times the floor", "times the replay"));
    for (int i = 0; i < subjects.size(); i++) {
      lines.add(row(subjects.get(i), nanos[i], nanos));
    }
    return AlignedRows.align(lines)
        + "The recording is "
        + Files.size(recording)
        + " bytes, and its log "
        + Files.size(log)
        + ". Each command ran under "
        + TimedCommand.HEAP
        + ".\n"
        + comparison;
  }

  /** One run of each tells, since the client ticks every object in every frame. */
  private String againstTheClient(Path log, String build) throws IOException {
    Path start = log.resolveSibling("start.hlog");
    try (Log whole = Logs.open(log, Logs.Options.DEFAULT)) {
      Log cut = new Cut(whole, CLIENT_NANOS, whole.header().topics());
      WholeFile.write(start, List.of(), out -> LogWriter.copy(cut, out));
    }
    double ours = (double) tool("the model", "replay", start, "--every", "60").timeNanos();
    List<Object> words =
        new ArrayList<>(List.of("replay", start, "--every", "60", "--client", build));
    jvmArgs.forEach(flag -> words.add("--jvm-arg=" + flag));
    double theirs = (double) tool("the client", words.toArray()).timeNanos();
    return "The first "
        + Times.format(CLIENT_NANOS)
        + ", with every field each second, took "
        + Numbers.rounded(ours / 1e9, 2)
        + " s through the model and "
        + Numbers.rounded(theirs / 1e9, 2)
        + " s through the client: "
        + Numbers.rounded(theirs / ours, 0)
        + " times as long.\n";
  }

  /** The floor comes first, and the plain replay second. */
  private List<TimedCommand> subjects(Path log) throws IOException {
    Path longer = log.resolveSibling("longer.hlog");
    Path crowded = log.resolveSibling("crowded.hlog");
    WholeFile.write(longer, List.of(), new Scaling(log, SCALE, 1)::write);
    WholeFile.write(crowded, List.of(), new Scaling(log, 1, SCALE)::write);
    Path scenario =
        Files.writeString(
            log.resolveSibling("checks.yaml"),
            """
            log: session.hlog
            expect:
              - always: clock.ctimefac > 0
              - never: plumes.shown > plumes.count
            """);
    return List.of(
        floor(log.resolveSibling("floor")),
        tool("replay, as an account", "replay", log),
        tool("replay, every field each minute", "replay", log, "--every", "3600"),
        tool("replay, every field each second", "replay", log, "--every", "60"),
        tool("replay, every field each frame", "replay", log, "--every", "1"),
        tool("replay, ten times the length", "replay", longer),
        tool("replay, ten times the objects", "replay", crowded),
        tool("state at the end", "state", log, "--at", "end"),
        tool("check, two in every frame", "check", scenario),
        tool("info, which only decodes", "info", log),
        tool("--help", "--help"));
  }

  private static List<String> row(TimedCommand subject, long[] sorted, long[][] all) {
    return List.of(
        subject.name(),
        Numbers.rounded(median(sorted) / 1e9, 3),
        Numbers.rounded((double) sorted[0] / 1e9, 3),
        Numbers.rounded(median(sorted) / median(all[0]), 1),
        Numbers.rounded(median(sorted) / median(all[1]), 1));
  }

  private static double median(long[] sorted) {
    return (double) sorted[sorted.length / 2];
  }

  private TimedCommand floor(Path folder) throws IOException {
    String name = Floor.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(folder.resolve(name).getParent());
    try (InputStream in = Floor.class.getResourceAsStream("/" + name)) {
      Files.copy(in, folder.resolve(name));
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new TimedCommand(
        "floor",
        List.of(java, "-cp", folder.toString(), Floor.class.getName(), recording.toString()));
  }

  private TimedCommand tool(String name, Object... words) {
    return new TimedCommand(
        name, Stream.concat(Stream.of(launcher), Stream.of(words).map(Object::toString)).toList());
  }
}
