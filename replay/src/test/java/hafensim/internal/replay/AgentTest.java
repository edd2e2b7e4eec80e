package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The agent's jar, in a JVM of its own, on the stand-in client's real threads. */
@Execution(ExecutionMode.CONCURRENT)
class AgentTest {
  private static final Path CLIENT = StandInBuild.CLASSES;
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String FINISHED = "the game ran to its end";

  private static final Map<String, Path> SOUND_LOGS = new ConcurrentHashMap<>();

  @TempDir static Path shared;
  @TempDir Path scratch;
  private Path folder;

  @BeforeEach
  void nameTheFolder() {
    folder = scratch.resolve("my logs");
  }

  private List<String> client(List<String> recordings, String... flags) {
    List<String> command =
        new ArrayList<>(
            List.of(
                JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dseconds=1",
                "-Djava.awt.headless=true",
                "-cp",
                CLIENT.toString()));
    command.addAll(List.of(flags));
    command.add("hafensim.standin.StandIn");
    recordings.forEach(name -> command.add(Run.recording(name).toString()));
    return command;
  }

  private String agent() {
    return "-javaagent:" + BuiltAgent.jar() + "=out=" + folder;
  }

  private static Process start(List<String> command) throws IOException {
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  /** Gives all that it printed, having checked that the game came to no harm. */
  private static String play(List<String> command) throws IOException {
    Process game = start(command);
    String output = new String(game.getInputStream().readAllBytes(), UTF_8);
    assertThat(game.onExit().join().exitValue()).as(output).isZero();
    assertThat(output).contains(FINISHED);
    return output;
  }

  /** The log of a case on a client with no fault, which is recorded only once. */
  private Path soundLog(String name) {
    return SOUND_LOGS.computeIfAbsent(
        name,
        key ->
            Uncheck.get(
                () -> {
                  play(client(List.of(name), agent()));
                  return Files.copy(log(), shared.resolve(name + ".hlog"));
                }));
  }

  private List<Path> logs() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".hlog")).sorted().toList();
    }
  }

  private Path log() throws IOException {
    assertThat(logs()).hasSize(1);
    return logs().get(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kilns", "weather", "mixed-1", "mixed-2", "walks"})
  void aLiveSessionVerifiesAsExact(String name) throws IOException {
    Path log = soundLog(name);
    assertThat(Run.of("verify", log).ok()).startsWith("exact: ");
    assertThat(Run.of("info", log).ok())
        .contains("a live client (tick code ", "brodgar rules", "to the session's close");
    assertThat(Run.of("cat", log).ok())
        .contains("\"before\":", "\"type\":\"setting\"")
        .doesNotContain("\"originNanos\":0,");
  }

  @Test
  void posesAndHealthAreRecordedAndEquipmentIsNot() throws IOException {
    Path recording =
        Files.writeString(
            scratch.resolve("a.rec"),
            """
            0.1 rmsg 6 \\01\\00gfx/borka/body\\00\\01\\00
            0.1 rmsg 6 \\02\\00gfx/borka/idle\\00\\01\\00
            0.2 objd n 7 1 6:\\01\\00 18:\\ff 16:\\02\\01\\02\\00\\ff\\ff 14:\\03
            1 close
            """);
    List<String> command = client(List.of(), agent());
    command.add(recording.toString());
    play(command);
    assertThat(Run.of("cat", log()).ok())
        .contains("\"type\":\"pose\"", "gfx/borka/idle", "\"quarters\":3");
    assertThat(Run.of("info", log()).ok()).contains("1 change of models or equipment");
    assertThat(Run.of("verify", log()).ok()).startsWith("exact: ");
  }

  @Test
  void theAgentCountsWhatItLeavesOut() throws IOException {
    long chat =
        Files.readAllLines(Run.recording("mixed-1")).stream()
            .filter(line -> line.matches("\\S+ rmsg (?![346] ).*"))
            .count();
    assertThat(Run.of("info", soundLog("mixed-1")).ok())
        .contains(chat + " messages that no rule reads", "1 other attribute")
        .doesNotContain("not counted");
  }

  @Test
  void aClientsOwnFieldsAndSettingsAreRecordedAndReplayed() throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("ours.yaml"),
            """
            fields:
              drawn.amb: haven.Knobs.brighten(glob.lightamb)
              my.mode: haven.Knobs.mode
              my.name: haven.Knobs.anything
              my.account: haven.Knobs.account
              my.word: haven.Knobs.account.substring(2, 8)
              my.player: gameui.plid
            settings:
              my.login: {read: haven.Knobs.anything}
              my.brightness:
                read: haven.Knobs.BRIGHTNESS.get()
                write: haven.Knobs.BRIGHTNESS.set(value)
                neutral: 0
                affects: [drawn.amb, scene.nodes]
            """);
    assertThat(play(client(List.of("mixed-1"), agent() + ",profile=" + profile, "-Dbrighten=true")))
        .containsOnlyOnce("ours.yaml:4:12: haven.Knobs.anything: it gives text")
        .contains(
            "ours.yaml:5:15: haven.Knobs.account: it gives text",
            "ours.yaml:7:14: it reads the interface",
            "ours.yaml:9:20: haven.Knobs.anything: it gives text");
    assertThat(Run.of("cat", log()).ok())
        .contains("my.mode")
        .doesNotContain("a player's name", "\"player\"", "my.word", "my.player");
    assertThat(Run.of("verify", log()).ok())
        .startsWith("All that can be compared agrees")
        .contains("drawn.amb, scene.nodes after ", "(the player had my.brightness=0.5, which");
    assertThat(Run.of("verify", log(), "--client", CLIENT, "--profile", profile).ok())
        .startsWith("exact")
        .doesNotContain("drawn.amb", "my.");
    Run planted =
        Run.of(
            "verify", log(), "--client", StandInBuild.with("black", scratch), "--profile", profile);
    assertThat(planted.status()).isEqualTo(1);
    assertThat(planted.out())
        .contains("drawn.amb")
        .containsPattern("open it: .* --client .* --profile ");
  }

  @Test
  void anOwnFieldThatSeesADeltaInsideAFrameGivesNoFalseDifference() throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("ours.yaml"), "fields: {my.gobs: glob.oc.present.size()}");
    play(client(List.of("weather"), agent() + ",profile=" + profile, "-DmidFrame=true"));
    assertThat(Run.of("verify", log(), "--client", CLIENT, "--profile", profile).ok())
        .startsWith("exact");
  }

  /** The faults of one row are in parts that do not touch each other's fields. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "globtime,astro,weather,gobs|drawn.time,astro.mp,weather.drawn,gobs.count",
        "clock,light,clouds,overlays|clock.ctimefac,light.ang,clouds.cmin,overlays.count",
        "rain,plumes,sprouts,sway|rain.spawned,plumes.shown,sprouts.drawn,sway.active"
      })
  void aFaultInTheClientFailsAtItsField(String faults, String fields) throws IOException {
    play(client(List.of("mixed-2"), agent(), "-Dseconds=2", "-Dfault=" + faults));
    Run run = Run.of("verify", log());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("differs at checkpoint")
        .contains(fields.split(",", -1))
        .doesNotContain("exact");
  }

  @ParameterizedTest
  @ValueSource(strings = {"weather", "mixed-2", "walks"})
  void theBuildThatRecordedASessionReplaysItExactly(String name) throws IOException {
    Run run = Run.of("verify", soundLog(name), "--client", CLIENT);
    assertThat(run.ok()).startsWith("exact: ");
    assertThat(run.err()).contains("by the client's code: the rest").doesNotContain("unsupported");
  }

  @Test
  void aWalkerThatGoesTooFastFailsAtTheChecksum() throws IOException {
    play(client(List.of("strolls"), agent(), "-Dfault=pace"));
    assertThat(Run.of("verify", log()).out())
        .startsWith("differs at checkpoint")
        .contains("motion.checksum");
  }

  @Test
  void aBuildWithAFaultDoesNotReplayASoundOnesSession() throws IOException {
    Run run = Run.of("verify", soundLog("kilns"), "--client", StandInBuild.with("astro", scratch));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith("differs at checkpoint").contains("astro.mp");
  }

  @Test
  void aLogHoldsNothingPrivateAndNoPath() throws IOException {
    play(client(List.of("calm"), agent()));
    try (InputStream in = new GZIPInputStream(Files.newInputStream(log()))) {
      assertThat(new String(in.readAllBytes(), ISO_8859_1))
          .contains("gfx/fx/clouds")
          .doesNotContain("PRIVATE", scratch.toString(), CLIENT.toString());
    }
  }

  @Test
  void twoSessionsAtOnceAndANewLoginEachHaveALogOfTheirOwn() throws IOException {
    play(client(List.of("kilns", "weather"), agent(), "-Dsessions=2"));
    play(client(List.of("kilns"), agent()));
    assertThat(logs())
        .hasSize(3)
        .allSatisfy(log -> assertThat(Run.of("verify", log).ok()).startsWith("exact: "));
    assertThat(
            logs().stream()
                .map(log -> Run.of("cat", log).ok())
                .map(text -> text.contains("ismoke") + " " + text.contains("fx/rain")))
        .containsExactly("true false", "false true", "true false");
  }

  @Test
  void itRecordsWithNoJavaInstrument() throws IOException {
    play(
        client(
            List.of("weather"),
            "--limit-modules=java.base,java.desktop",
            "-Xbootclasspath/a:" + BuiltAgent.jar(),
            "-Djava.system.class.loader=hafensim.agent.Loader",
            "-Dhafensim.agent=out=" + folder));
    assertThat(Run.of("verify", log()).ok()).startsWith("exact: ");
  }

  @Test
  void anAgentGivenTwiceRecordsOnce() throws IOException {
    assertThat(play(client(List.of("kilns"), agent(), agent()))).containsOnlyOnce("given twice");
    assertThat(Run.of("verify", log()).ok()).startsWith("exact: ");
  }

  @Test
  void recordStartsAClientWithTheAgent() throws IOException {
    System.setProperty("hafensim.launcher", Run.ROOT.resolve("hafensim").toString());
    Run.of("record", "-o", folder, client(List.of("kilns"), "-Dquiet=true")).ok();
    assertThat(Run.of("verify", log()).ok()).startsWith("exact: ");
  }

  @Test
  void aKillLeavesALogThatVerifiesAsFarAsItGoesAndKeepsItsMarks() throws Exception {
    Process game = start(client(List.of("mixed-1"), agent(), "-Dseconds=60", "-DpressKey=true"));
    try {
      waitFor(
          () ->
              Files.exists(folder)
                  && !logs().isEmpty()
                  && Run.of("info", log()).out().contains("1 mark"));
      Files.createFile(folder.resolve("mark.txt"));
      waitFor(() -> Run.of("info", log()).out().contains("2 mark"));
    } finally {
      game.destroyForcibly().waitFor();
    }
    Run run = Run.of("verify", log());
    assertThat(run.ok()).startsWith("exact as far as the log goes");
    assertThat(run.out()).contains("unfinished");
    assertThat(Run.of("info", log()).ok()).containsPattern("Marks +[0-9.]+s, [0-9.]+s");
  }

  private static void waitFor(Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("tries").isLessThan(300);
      Thread.sleep(100);
    }
  }

  @Test
  void aFullDiskIsToldOnceAndTheGameGoesOn() throws IOException {
    assumeTrue(Files.exists(Path.of("/bin/sh")), "it limits the size of files through a shell");
    List<String> command =
        new ArrayList<>(List.of("/bin/sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh"));
    command.addAll(client(List.of("mixed-1"), agent(), "-XX:-UsePerfData", "-Dseconds=4"));
    assertThat(play(command)).containsOnlyOnce("not recording any more, since it cannot write");
    assertThat(Run.of("info", log()).out()).contains("unfinished");
  }

  @Test
  void aFolderThatCannotBeMadeIsToldOnceAndTheGameGoesOn() throws IOException {
    Files.createFile(folder);
    assertThat(play(client(List.of("kilns"), agent()))).containsOnlyOnce("not recording");
  }

  @Test
  void anUnknownClientIsToldOnceAndLeftAsItIs() throws IOException {
    String renamed = StandInBuild.renaming("updgtime", "settime2", scratch);
    String output = play(client(List.of("kilns"), agent(), "-cp", renamed));
    assertThat(output)
        .containsOnlyOnce("hafensim: ")
        .contains("haven/Glob.updgtime(DZ)V is missing");
    assertThat(folder.toFile().list()).containsExactly("not-recording.txt");
    assertThat(folder.resolve("not-recording.txt")).content().contains("updgtime(DZ)V is missing");
  }

  @Test
  void itsLibrariesAreOutOfTheClientsWayAndItsEntryPointsLoadOnJava8() throws IOException {
    try (ZipFile jar = new ZipFile(BuiltAgent.jar().toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .allMatch(name -> name.startsWith("hafensim/"));
      for (String name : List.of("Premain", "Loader", "Boot")) {
        assertThat(
                jar.getInputStream(jar.getEntry("hafensim/agent/" + name + ".class"))
                    .readNBytes(8)[7])
            .isEqualTo((byte) 52);
      }
    }
  }
}
