package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Step;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the renderer and the resources' own code decide in a live client is in its log. */
class LiveDecisionsTest {

  /** Trees 7 and 8, a plume that comes with 7, and a virtual object 9 that has only sparks. */
  private static final String SESSION =
      """
      0.010000 rmsg 6 \\01\\00gfx/terobjs/trees/pine\\00\\15\\00
      0.010000 rmsg 6 \\02\\00gfx/fx/ismoke\\00o\\00
      0.010000 rmsg 6 \\03\\00gfx/fx/sparks\\00\\01\\00
      0.100000 objd n 7 1 2:\\01\\00 12:\\03\\00\\00\\00\\02\\80\\0a\\00\\1e\\00\\88\\88\\0c\\0f\\1a(\\05
      0.100000 objd n 8 1 2:\\01\\00
      0.100000 objd v 9 1 12:\\02\\00\\00\\00\\03\\00
      2.000000 close
      """;

  @TempDir static Path scratch;
  private static Path log;

  /** Tree 8 is kept still, as a fork's option would, and the plume waits for 100 frames. */
  @BeforeAll
  static void play() throws IOException {
    Path folder = scratch.resolve("logs");
    Process game =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-javaagent:" + BuiltAgent.jar() + "=out=" + folder,
                "-Djava.awt.headless=true",
                "-Dsteady=true",
                "-DstillTree=8",
                "-DtextureTicks=100",
                "-cp",
                StandInBuild.SOUND,
                "hafensim.standin.StandIn",
                Files.writeString(scratch.resolve("session.rec"), SESSION).toString())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(game.getInputStream().readAllBytes(), UTF_8)).contains("ran to its end");
    game.onExit().join();
    try (Stream<Path> files = Files.list(folder)) {
      log = files.filter(file -> file.toString().endsWith(".hlog")).findFirst().orElseThrow();
    }
  }

  /** A copy that lacks some inputs, and says whether it should have them. */
  private static Path without(Predicate<Input> unwanted, boolean decisions) throws IOException {
    Path copy = Files.createTempFile(scratch, "copy", ".hlog");
    try (Log whole = Logs.open(log, Logs.Options.DEFAULT);
        OutputStream out = Files.newOutputStream(copy)) {
      Header was = whole.header();
      LogWriter writer =
          new LogWriter(
              out,
              new Header(
                  0,
                  was.originNanos(),
                  was.rules(),
                  true,
                  "",
                  was.topics(),
                  decisions,
                  List.of(),
                  false,
                  Observed.Means.NONE));
      for (Event event = whole.next(); event != null; event = whole.next()) {
        if (!unwanted.test(event.input())) {
          writer.write(event);
        }
      }
      writer.finish(whole.ending());
    }
    return copy;
  }

  private static Predicate<Input> step(Step kind) {
    return input -> input instanceof Input.ObjectStep step && step.step() == kind;
  }

  @Test
  void theModelReplaysItExactly() {
    assertThat(Run.of("verify", log).ok()).startsWith("exact: ");
    assertThat(Run.of("cat", log).ok())
        .contains(
            "begin_sway", "end_sway", "\"waiting\":true", "\"waiting\":false", "keep", "let_go");
  }

  @Test
  void soDoesTheClient() {
    assertThat(Run.of("verify", log, "--client", StandInBuild.SOUND).ok()).startsWith("exact");
  }

  /** The live stand-in's map view comes in its fifth frame, and no object before its 10th. */
  @Test
  void theClientHasNoMapViewWhileTheLiveOneHadNone() {
    List<String> rows =
        Run.of("replay", log, "--client", StandInBuild.SOUND, "--fields", "scene.nodes")
            .ok()
            .lines()
            .toList();
    assertThat(rows.subList(1, 5)).allMatch(row -> row.endsWith(","));
    assertThat(rows.subList(5, rows.size())).isNotEmpty().noneMatch(row -> row.endsWith(","));
  }

  @Test
  void eachOfThoseInputsIsNeeded() throws IOException {
    Map<String, Predicate<Input>> inputs =
        Map.of(
            "sway.active", step(Step.END_SWAY),
            "plumes.shown", Input.OverlayWait.class::isInstance,
            "gobs.count", step(Step.KEEP));
    for (Map.Entry<String, Predicate<Input>> each : inputs.entrySet()) {
      Run run = Run.of("verify", without(each.getValue(), true));

      assertThat(run.status()).as(each.getKey()).isEqualTo(1);
      assertThat(run.out()).startsWith("differs").contains(each.getKey());
    }
  }

  @Test
  void aLogThatNeverHadThemDoesNotBlameTheClientEvenOnceTrimmed() throws IOException {
    Path old = without(step(Step.END_SWAY).or(Input.OverlayWait.class::isInstance), false);
    Path trimmed = scratch.resolve("trimmed.hlog");
    Run.of("trim", old, "-o", trimmed, "--keep", "objects").ok();

    assertThat(Run.of("verify", trimmed).ok())
        .startsWith("All that can be compared agrees")
        .contains("Not looked at: ", "sway.active at ", "plumes.shown at ")
        .doesNotContain("exact", "differ");
  }

  @Test
  void aRealClientsLogInFormat2SaysWhatItLacks() {
    Run run = Run.of("verify", Run.FIXTURES.resolve("reports/smoky-pines.hlog"));

    assertThat(run.ok())
        .startsWith("All that can be compared agrees")
        .contains("plumes.shown at 1 checkpoint")
        .doesNotContain("sway.active");
    assertThat(run.out()).contains("movement (a log from before format 3 does not have it");
  }
}
