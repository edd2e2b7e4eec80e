package hafensim.internal.replay.analysis.bench;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.trace.AlignedRows;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Times whole processes. It runs them in rotation, so that other load on the machine slows them all
 * alike.
 *
 * @param client null to time the model
 */
public record Benchmark(
    String launcher,
    Path recording,
    List<Path> resources,
    @Nullable String client,
    List<String> jvmArgs) {
  private static final int SCALE = 10;
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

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
    TimedCommand floor = floor(scratch.resolve("floor"));
    ClientBench ofClient = null;
    if (client != null) {
      ClientBuild build = new ClientBuild(client, ClientSetup.USUAL.withJvmArgs(jvmArgs));
      // First, so that a client that cannot be driven costs no minutes of waiting.
      build.probe();
      ofClient = new ClientBench(launcher, log, build, floor);
    }
    List<TimedCommand> subjects = new ArrayList<>(List.of(floor));
    subjects.addAll(ofClient == null ? ofTheModel(log, floor) : ofClient.commands);
    for (int run = 0; run < runs; run++) {
      for (TimedCommand subject : subjects) {
        subject.run(scratch.resolve("errors"));
      }
    }
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("process", "median s", "least s", "peak MB", "times", "that of"));
    subjects.forEach(subject -> lines.add(row(subject)));
    return AlignedRows.align(lines)
        + (ofClient == null ? "" : ofClient.speeds())
        + "The recording is "
        + Files.size(recording)
        + " bytes, and its log "
        + Files.size(log)
        + ". Each command ran under "
        + TimedCommand.HEAP
        + ".\n";
  }

  private List<TimedCommand> ofTheModel(Path log, TimedCommand floor) throws IOException {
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
        TimedCommand.of("replay, as a summary", floor, launcher, "replay", log),
        TimedCommand.of("replay, --only clock", floor, launcher, "replay", log, "--only", "clock"),
        TimedCommand.of(
            "replay, every field each minute", floor, launcher, "replay", log, "--every", "3600"),
        TimedCommand.of(
            "replay, every field each second", floor, launcher, "replay", log, "--every", "60"),
        TimedCommand.of(
            "replay, every field each frame", floor, launcher, "replay", log, "--every", "1"),
        TimedCommand.of("replay, ten times the length", floor, launcher, "replay", longer),
        TimedCommand.of("replay, ten times the objects", floor, launcher, "replay", crowded),
        TimedCommand.of("state at the end", floor, launcher, "state", log, "--at", "end"),
        TimedCommand.of("check, two in every frame", floor, launcher, "check", scenario),
        TimedCommand.of("info, which only decodes", floor, launcher, "info", log),
        TimedCommand.of("--help", floor, launcher, "--help"));
  }

  private static List<String> row(TimedCommand subject) {
    return List.of(
        subject.name,
        Numbers.rounded(subject.medianSeconds(), 3),
        Numbers.rounded(subject.leastSeconds(), 3),
        subject.peakMegabytes() == 0 ? "" : Long.toString(subject.peakMegabytes()),
        Numbers.rounded(subject.medianSeconds() / subject.against.medianSeconds(), 2),
        subject.against.name);
  }

  private TimedCommand floor(Path folder) throws IOException {
    String name = Floor.class.getName().replace('.', '/') + ".class";
    Files.createDirectories(folder.resolve(name).getParent());
    try (InputStream in = Floor.class.getResourceAsStream("/" + name)) {
      Files.copy(in, folder.resolve(name));
    }
    return TimedCommand.of("floor", null, JAVA, "-cp", folder, Floor.class.getName(), recording);
  }
}
