package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The agent records why a game ended, and where its time went. */
class AgentTroubleTest {
  @TempDir Path folder;

  private Process start(String trouble) throws IOException {
    return start(trouble, StandInBuild.SOUND);
  }

  private Process start(String trouble, String build) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dseconds=60",
            "-Dtrouble=" + trouble,
            "-javaagent:" + BuiltAgent.jar() + "=out=" + folder.resolve("logs"),
            "-cp",
            build,
            "hafensim.standin.StandIn",
            Run.recording("kilns").toString())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("output").toFile())
        .start();
  }

  private Optional<Path> log() {
    return Stream.ofNullable(folder.resolve("logs").toFile().listFiles())
        .flatMap(Stream::of)
        .map(File::toPath)
        .findFirst();
  }

  private List<String> observed(String what) {
    return log()
        .map(log -> Run.of("cat", log).out())
        .orElse("")
        .lines()
        .filter(line -> line.contains("\"what\":\"" + what))
        .map(line -> line.replace("\"", ""))
        .toList();
  }

  /** The early one comes before the log has been opened, as a crash at the login does. */
  @ParameterizedTest
  @ValueSource(strings = {"task", "early"})
  void aLoadersFailureIsOnTheDiskBeforeAHandlerHaltsTheGame(String trouble) throws Exception {
    assertThat(start(trouble).waitFor()).isEqualTo(1);

    assertThat(observed("failure"))
        .singleElement()
        .asString()
        .containsPattern(
            "ended:task,chain:\\[\\{class:java.lang.IllegalStateException,calls:\\[haven.Troubles.fail:[1-9].*class:java.lang.ArithmeticException");
  }

  /** The step that throws is never over, and its resource has not been used before. */
  @Test
  void aLoadersCrashOnOneObjectShrinksToText() throws Exception {
    String bad = StandInBuild.with("kiln-throws", folder);
    assertThat(start("", bad).waitFor()).isEqualTo(1);
    Path bug = folder.resolve("bug");
    assertThat(Run.of("explain", log().orElseThrow(), "--client", bad, "--scenario", bug).out())
        .contains("in haven.Brittle.fail, which ended a loader's task. The replay reproduces it");
    Path small = folder.resolve("small");
    assertThat(
            Run.of("shrink", bug.resolve("client-crash.yaml"), "--client", bad, "-o", small).ok())
        .containsOnlyOnce("gob:")
        .contains("drawable: gfx/terobjs/kiln")
        .doesNotContain("log:");
    assertThat(small.toFile().list()).containsExactly("client-crash.min.yaml");
    assertThat(Run.of("check", small, "--client", bad).status()).isEqualTo(1);
    Run.of("check", small, "--client", StandInBuild.SOUND).ok();
  }

  @Test
  void eachTroubleLeavesItsMethodAndNoName() throws Exception {
    Process game = start("many");
    try {
      // The frames up to the deadlock are written once it has lasted a second.
      for (int tries = 0;
          observed("sample").stream()
              .noneMatch(line -> line.matches(".*intoNanos:[0-9]{10}.*deadlock:true.*"));
          tries++) {
        assertThat(tries).as("tries").isLessThan(200);
        Thread.sleep(300);
      }
    } finally {
      game.destroyForcibly().waitFor();
    }

    List<String> failures = observed("failure");
    assertThat(failures).hasSize(4);
    assertThat(failures.get(0))
        .contains("ended:thread", "calls:[(other code),haven.Troubles.script:7]");
    assertThat(failures.subList(1, 4))
        .allSatisfy(line -> assertThat(line).contains("ended:frame", "haven.UI.draw"));
    assertThat(folder.resolve("output")).content().contains("its own handler ran");
    assertThat(observed("sample"))
        .anySatisfy(line -> assertThat(line).contains("state:waiting", "haven.Troubles.hitch"))
        .anySatisfy(
            line ->
                assertThat(line)
                    .containsPattern(
                        "deadlock:false.*state:blocked,lock:java.lang.Object,calls:\\[haven.Troubles.waitForALock.*haven.Troubles.hoard"))
        .anySatisfy(
            line ->
                assertThat(line)
                    .containsPattern(
                        "deadlock:true.*lock:java.util.ArrayList.*lockBoth.*lock:java.lang.Object.*lockBoth"));
    assertThat(observed("collection")).anySatisfy(line -> assertThat(line).contains("whole:true"));
    try (InputStream in = new GZIPInputStream(Files.newInputStream(log().orElseThrow()))) {
      assertThat(new String(in.readAllBytes(), ISO_8859_1))
          .contains("lockBoth")
          .doesNotContain("PRIVATE");
    }
  }
}
