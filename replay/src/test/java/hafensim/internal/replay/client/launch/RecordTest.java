package hafensim.internal.replay.client.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.BuiltAgent;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code record}, on the stand-in client behind a launcher that does not wait for it. */
@Execution(ExecutionMode.CONCURRENT)
class RecordTest {
  @TempDir Path game;
  @TempDir Path logs;

  @BeforeEach
  void install() throws IOException {
    // The command looks for the jar beside the launcher.
    BuiltAgent.jar();
    System.setProperty("hafensim.launcher", Run.ROOT.resolve("hafensim").toString());
    Manifest manifest = new Manifest();
    Attributes keys = manifest.getMainAttributes();
    keys.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    keys.put(Attributes.Name.MAIN_CLASS, "hafensim.standin.StandInLauncher");
    keys.put(Attributes.Name.CLASS_PATH, StandInBuild.CLASSES.toUri().toString());
    new JarOutputStream(Files.newOutputStream(game.resolve("launcher.jar")), manifest).close();
    Files.copy(Run.FIXTURES.resolve("reports/emblem.rec"), game.resolve("session.rec"));
  }

  private Run record(List<String> options, String... gameArguments) throws IOException {
    Files.write(
        game.resolve("game.args"),
        Stream.concat(
                Stream.of(
                    "-XX:TieredStopAtLevel=1",
                    "-Djava.awt.headless=true",
                    "-Dseconds=1",
                    "-DnativeKey=" + KeyEvent.VK_END,
                    "-cp",
                    "launcher.jar"),
                Stream.of(gameArguments))
            .map(word -> '"' + word.replace('\\', '/') + '"')
            .toList());
    return Run.of("record", "-o", logs, options, game.resolve("launcher.jar"));
  }

  private Path log() throws IOException {
    try (Stream<Path> files = Files.list(logs)) {
      return files.findAny().orElseThrow();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itWaitsForTheGameAndKeepsItsMarkButNothingPrivate(boolean noState) throws IOException {
    Run run = record(noState ? List.of("--no-state") : List.of(), "hafensim.standin.StandIn");

    assertThat(run.err()).contains("recorded " + log()).doesNotContain("no new log");
    assertThat(Run.of("verify", log()).ok()).startsWith("exact");
    assertThat(Run.of("info", log()).ok()).contains("to the session's close", "1 mark");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(log()))) {
      assertThat(new String(in.readAllBytes(), ISO_8859_1))
          .contains("roundshield")
          .doesNotContain("wound", "PRIVA", "gE#\1");
    }
  }

  @Test
  void aChosenClientIsRecordedAsItselfWithTheExportsThatItNeeds() throws IOException {
    Path chosen = Files.createDirectory(game.resolve("chosen"));
    Files.writeString(chosen.resolve("buildinfo"), "git-rev = abcdef0");
    PathUtils.copyDirectory(StandInBuild.CLASSES.resolve("haven"), chosen.resolve("haven"));

    record(List.of(), "hafensim.standin.StandInLauncher", chosen.toString(), StandInBuild.SOUND);

    assertThat(Run.of("info", log()).ok()).contains("revision abcdef0");
    assertThat(game.resolve("exported.txt")).hasContent("true");
  }

  @Test
  void aGameWithNoSessionIsToldAsThat() throws IOException {
    assertThat(record(List.of(), "-version").err()).contains("no new log", "no session");
  }
}
