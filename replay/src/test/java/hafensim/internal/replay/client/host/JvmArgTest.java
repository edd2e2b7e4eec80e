package hafensim.internal.replay.client.host;

import static hafensim.internal.replay.StandInBuild.SOUND;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.agent.rt.RT;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.tools.ExecFileLoader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Flags for the stand-in client's JVM, with paths as a user would type them. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Execution(ExecutionMode.CONCURRENT)
class JvmArgTest {
  @TempDir(factory = Relative.class)
  Path scratch;

  private Path session;
  private String jacoco;

  static final class Relative implements TempDirFactory {
    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext context)
        throws IOException {
      return Files.createTempDirectory(Path.of("target"), "flags");
    }
  }

  @BeforeEach
  void writeASessionAndTheAgent() throws IOException, URISyntaxException {
    assertThat(scratch).isRelative();
    session = scenario("a", "tm: 1000");
    Path jar = Path.of(RT.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    jacoco = "-javaagent:" + Files.copy(jar, scratch.resolve("agent.jar"));
  }

  private Path scenario(String name, String message) throws IOException {
    return Files.writeString(
        scratch.resolve(name + ".yaml"),
        "{fps: 4, given: {at: 1.125s, " + message + "}, end: 5s, expect: {crash: false}}");
  }

  private Run replayWith(String... flags) {
    return Run.of(
        "replay",
        session,
        "--fields",
        "clock.*",
        "--timeout",
        "3s",
        "--client",
        SOUND,
        Stream.of(flags).flatMap(flag -> Stream.of("--jvm-arg", flag)).toList());
  }

  private String covering() {
    return jacoco + "=destfile=" + scratch.resolve("out.exec");
  }

  /** By method of {@code Glob}, how many lines JaCoCo says were run. */
  private Map<String, Integer> linesRun() throws IOException {
    ExecFileLoader results = new ExecFileLoader();
    results.load(scratch.resolve("out.exec").toFile());
    assertThat(results.getExecutionDataStore().getContents())
        .noneMatch(each -> each.getName().startsWith("hafensim/"));
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(results.getExecutionDataStore(), coverage)
        .analyzeAll(StandInBuild.CLASSES.resolve("haven/Glob.class").toFile());
    return coverage.getClasses().iterator().next().getMethods().stream()
        .collect(
            Collectors.toMap(
                IMethodCoverage::getName, each -> each.getLineCounter().getCoveredCount()));
  }

  @Test
  void aFlagReachesTheClientAfterTheProfiles() throws IOException {
    Path profile = Files.writeString(scratch.resolve("p.yaml"), "jvm: [-Dfault=assert, -ea]");
    List<Object> replay = List.of("replay", session, "--client", SOUND, "--profile", profile);

    assertThat(Run.of(replay).err()).contains("AssertionError: planted");
    assertThat(Run.of(replay, "--jvm-arg", "-da", "--jvm-arg", "-XX:+UseParallelGC").ok())
        .doesNotContain("planted");
  }

  @Test
  void jacocoSeesWhatEachScenarioRanOfAPatchedClass() throws IOException {
    scenario("b", "wth: {rain: [400]}");
    Run.of("check", scratch, "--client", SOUND, "--jvm-arg", covering()).ok();

    Map<String, Integer> lines = linesRun();
    assertThat(List.of("tickgtime", "updgtime", "takeLocked"))
        .allSatisfy(method -> assertThat(lines.get(method)).isPositive());
    assertThat(lines).as("no light fades").containsEntry("between", 0);
  }

  @Test
  void aClientsOwnHookAndThreadDoNotHoldItUp() throws IOException {
    Run run = replayWith(covering(), "-Dfault=linger");

    assertThat(run.ok()).as("the patches still hold").isEqualTo(replayWith().ok());
    assertThat(run.err())
        .contains("had not ended after 5s", "thread started by haven.Mischief.strike (it waits in");
    assertThat(linesRun().get("ctick")).isPositive();
  }

  @Test
  void whatRanBeforeAHangIsCounted() throws IOException {
    assertThat(replayWith(covering(), "-Dfault=hang").err()).contains("it hangs");
    assertThat(linesRun().get("ctick")).isPositive();
  }

  @Test
  void pathsAreFromTheUsersFolder() {
    String here = new File("").getAbsolutePath() + File.separator;
    List<String> noPaths =
        List.of("-Xlog:gc", "-Xlog:gc:stderr:uptime", "-Xlog:gc::uptime", "-Da=b");

    assertThat(new JvmFlags(noPaths).forTheGuest()).isEqualTo(noPaths);
    assertThat(new JvmFlags(List.of(jacoco)).forTheGuest().get(0))
        .startsWith("-javaagent:" + here)
        .contains("=destfile=" + here + "jacoco.exec");
    assertThat(
            new JvmFlags(
                    List.of(
                        "-javaagent:other.jar=destfile=x",
                        "-XX:HeapDumpPath=dumps",
                        "-Xlog:gc:file=gc.log:uptime",
                        "-XX:StartFlightRecording=name=a,filename=a.jfr,disk=true"))
                .forTheGuest())
        .containsExactly(
            "-javaagent:" + here + "other.jar=destfile=x",
            "-XX:HeapDumpPath=" + here + "dumps",
            "-Xlog:gc:file=" + here + "gc.log:uptime",
            "-XX:StartFlightRecording=name=a,filename=" + here + "a.jfr,disk=true");
  }

  @Test
  void aFlagThatTheJvmRefusesIsNoCrashOfTheClients() {
    assertThat(replayWith("-Xnonsense").refused())
        .contains("did not start with -Xnonsense", "Unrecognized option");
    assertThat(
            Run.of("check", session, "--client", SOUND, "--debug", "--jvm-arg", "-Xmx1q").refused())
        .contains("Invalid maximum heap size");
    assertThat(
            Run.of(
                    "replay",
                    session,
                    "--client",
                    SOUND,
                    "--debug",
                    "--jvm-arg",
                    "-javaagent:none.jar")
                .refused())
        .contains("Error opening zip file", "none.jar");
  }

  @Test
  void badFlagsAreRefusedBeforeAJvmStarts() {
    assertThat(replayWith("ea").refused()).contains("starts with -");
    assertThat(replayWith(jacoco + "=append=false").refused()).contains("only the last");
    assertThat(Run.of("replay", session, "--jvm-arg", "-ea").refused()).contains("needs --client");
  }

  @Test
  void whatTheJvmPrintsOnStandardOutputIsShownAndChangesNothing() {
    Run run = replayWith("-verbose:class");

    assertThat(run.ok()).isEqualTo(replayWith().ok());
    assertThat(run.err()).containsPattern("the client's JVM: .* haven.Glob ");
  }

  @Test
  void outputThatLooksLikeAReplyIsAnError() {
    assertThat(replayWith("-Dfault=garble").refused()).contains("written to its standard output");
  }
}
