package hafensim.internal.replay.analysis.bench;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Cut;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.client.guest.BareLoop;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.trace.AlignedRows;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
  private static final String FLOOR = "floor";
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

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
    List<TimedCommand> subjects = new ArrayList<>(subjects(log));
    if (client != null) {
      ClientBuild build = new ClientBuild(client, ClientSetup.USUAL.withJvmArgs(jvmArgs));
      // First, so that a client that cannot be driven costs no minutes of waiting.
      build.probe();
      subjects.addAll(ofTheClient(log, build));
    }
    long[][] nanos = new long[subjects.size()][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < subjects.size(); i++) {
        nanos[i][run] = subjects.get(i).timeNanos();
      }
    }
    Arrays.stream(nanos).forEach(Arrays::sort);
    List<String> names = subjects.stream().map(TimedCommand::name).toList();
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("process", "median s", "least s", "times", "that of"));
    for (int i = 0; i < subjects.size(); i++) {
      lines.add(row(subjects.get(i), nanos[i], nanos[names.indexOf(subjects.get(i).against())]));
    }
    return AlignedRows.align(lines)
        + "The recording is "
        + Files.size(recording)
        + " bytes, and its log "
        + Files.size(log)
        + ". Each command ran under "
        + TimedCommand.HEAP
        + ".\n";
  }

  private List<TimedCommand> ofTheClient(Path log, ClientBuild build) throws IOException {
    Path start = log.resolveSibling("start.hlog");
    try (Log whole = Logs.open(log, Logs.Options.DEFAULT)) {
      Log cut = new Cut(whole, CLIENT_NANOS, whole.header().topics());
      WholeFile.write(start, List.of(), out -> LogWriter.copy(cut, out));
    }
    List<String> through = new ArrayList<>(List.of("--client", build.classpath()));
    jvmArgs.forEach(flag -> through.add("--jvm-arg=" + flag));
    Path library = Path.of(launcher).resolveSibling("scenarios");
    TimedCommand bare = bareLoop(start, build);
    TimedCommand onModel = tool("the scenario library, on the model", "check", library);
    return List.of(
        tool(
            "client, --only clock,sky,weather",
            "replay",
            log,
            "--only",
            "clock,sky,weather",
            through),
        tool(
            "client, --only the busiest object",
            "replay",
            log,
            "--only",
            "gob:" + busiestObject(log),
            through),
        bare,
        tool("client, first " + Times.format(CLIENT_NANOS), "replay", start, through).against(bare),
        onModel,
        tool(
                "the scenario library, on the client",
                "check",
                library,
                "--accept-skip",
                "model-only",
                through)
            .against(onModel));
  }

  private static long busiestObject(Path file) {
    Map<Long, Integer> attributes = new TreeMap<>();
    try (Log log = Logs.open(file, Logs.Options.DEFAULT)) {
      for (Event event = log.next(); event != null; event = log.next()) {
        if (event.input() instanceof Input.ObjectDelta delta) {
          attributes.merge(delta.id(), delta.attributes().size(), Integer::sum);
        }
      }
    }
    return attributes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .orElseThrow(() -> new BadInput("the benchmark of a client needs a recording with objects"))
        .getKey();
  }

  private TimedCommand bareLoop(Path log, ClientBuild build) throws IOException {
    Path home = Files.createDirectory(log.resolveSibling("home"));
    List<String> command =
        new ArrayList<>(
            List.of(JAVA, "-XX:+UseSerialGC", "-Duser.home=" + home, "-Dhaven.uiscale=1"));
    command.addAll(jvmArgs);
    String ours = Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString();
    Collections.addAll(command, "-cp", ours, BareLoop.class.getName(), log.toString());
    build.paths().forEach(path -> command.add(path.toString()));
    return new TimedCommand("bare loop, first " + Times.format(CLIENT_NANOS), FLOOR, command, home);
  }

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
        tool("replay, as a summary", "replay", log),
        tool("replay, --only clock", "replay", log, "--only", "clock"),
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

  private static List<String> row(TimedCommand subject, long[] sorted, long[] against) {
    return List.of(
        subject.name(),
        Numbers.rounded(median(sorted) / 1e9, 3),
        Numbers.rounded((double) sorted[0] / 1e9, 3),
        Numbers.rounded(median(sorted) / median(against), 2),
        subject.against());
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
    return new TimedCommand(
        FLOOR,
        FLOOR,
        List.of(JAVA, "-cp", folder.toString(), Floor.class.getName(), recording.toString()),
        null);
  }

  /** Each word may be a list of words. */
  private TimedCommand tool(String name, Object... words) {
    Stream<?> flat =
        Stream.of(words)
            .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word));
    return new TimedCommand(
        name, FLOOR, Stream.concat(Stream.of(launcher), flat.map(Object::toString)).toList(), null);
  }
}
