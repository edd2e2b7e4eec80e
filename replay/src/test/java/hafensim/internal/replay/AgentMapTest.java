package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.input.Input;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The agent on the stand-in client's map, camera and own sky. */
@Execution(ExecutionMode.CONCURRENT)
class AgentMapTest {
  private static final Path ROOMS = Run.recording("rooms");

  /** Clouds, rain with a wind, a sky of a named and an unnamed resource, and a fade. */
  private static final String WEATHER =
      """
      0.500000 rmsg 6 \\01\\00gfx/fx/clouds\\00\\0b\\00
      0.500000 rmsg 6 \\02\\00gfx/fx/rain\\00\\02\\00
      0.500000 rmsg 6 \\03\\00gfx/sky/day\\00\\01\\00
      0.500000 rmsg 4 \\00wth\\00\\04\\01\\08\\04\\c8\\04\\0a\\04\\14\\04\\1e\\04\\28\\00\\04\\02\\08\\04\\32\\04\\05\\04\\06\\09\\9c\\00\\00
      0.500000 rmsg 4 \\00sky\\00\\04\\03\\04\\04\\0f\\00\\00\\00?\\00
      30.000000 rmsg 4 \\01light\\00\\06aaaa\\06bbbb\\06cccc\\04\\01\\04\\02\\00
      """;

  @TempDir Path scratch;

  /** Gives the log of a game that came to no harm. */
  private Path play(Object... arguments) throws IOException {
    Path folder = scratch.resolve("logs");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dseconds=1",
                "-javaagent:" + BuiltAgent.jar() + "=out=" + folder,
                "-cp",
                StandInBuild.SOUND));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    Process game = new ProcessBuilder(command).redirectErrorStream(true).start();
    assertThat(new String(game.getInputStream().readAllBytes(), UTF_8))
        .contains("the game ran to its end")
        .doesNotContain("not recording");
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".hlog")).findFirst().orElseThrow();
    }
  }

  /** On real threads. */
  private Path wander(String flag) throws IOException {
    return play("-Dwander=true", flag, "hafensim.standin.StandIn", roomsWith(WEATHER));
  }

  /** Under a virtual clock, with the camera of the case's flags. */
  private Path tour(Path recording, String... flags) throws IOException {
    return play(
        Stream.concat(
                Stream.of(flags),
                Stream.of(
                    "hafensim.standin.Tour",
                    recording,
                    "-2,3@1000",
                    "0,0@10200",
                    "0,1@41000",
                    "5,5@47000"))
            .toArray());
  }

  private Path roomsWith(String lines) throws IOException {
    return Files.write(
        scratch.resolve("session.rec"),
        Stream.concat(Files.readAllLines(ROOMS).stream(), lines.lines())
            .sorted(Comparator.comparingDouble(line -> Double.parseDouble(line.split(" ", 2)[0])))
            .toList());
  }

  /** Its events, with each setting as KEY=VALUE. */
  private static String text(Path log) {
    return Run.of("cat", log).ok().replace("\",\"value\":\"", "=");
  }

  /** Their places and serial numbers. One comes again when more is known of its tilesets. */
  private static List<String> grids(Path log) {
    return text(log)
        .lines()
        .filter(line -> line.contains("\"type\":\"grid\""))
        .map(line -> line.substring(line.indexOf("\"x\":"), line.indexOf("\"tiles\"")))
        .distinct()
        .toList();
  }

  @Test
  void aSessionWithTheForksOwnSkyVerifiesAndItsLogHasWhatChanged() throws IOException {
    Path log = wander("-Dseconds=1");
    assertThat(Run.of("verify", log).ok()).startsWith("exact: ");
    assertThat(text(log))
        .contains(
            "ambience=on",
            "ambience=off",
            "rain=off",
            "camera=-1,0",
            "camera=0,0",
            "camera=1,0",
            "offset=11,-22.5",
            "offset=off",
            "sun=#030203ff,#040506ff,#070809ff,0.5,0.75",
            "sun=off")
        .contains(
            "\"indoors\":true",
            "\"indoors\":false",
            "\"map.grids\":6",
            "\"sky.first\":\"gfx/sky/day\"",
            "\"sky.second\":\"#4\"",
            "\"wind.z\":-100");
    assertThat(grids(log)).isNotEmpty().isEqualTo(grids(ROOMS));
  }

  @Test
  void aWhatIfJudgesIndoorsAsTheRealClientDid() throws IOException {
    String trace =
        Run.of("replay", tour(ROOMS), "--fps", 30, "--every", 3, "--fields", "map.*").ok();
    assertThat(cells(trace))
        .contains("true")
        .isEqualTo(cells(Files.readString(ROOMS.resolveSibling("expected.csv"))));
  }

  private static List<Object> cells(String csv) {
    return Stream.of(csv.split("[,\n]", -1))
        .<Object>map(cell -> cell.matches("[0-9].*") ? (Object) Double.valueOf(cell) : cell)
        .toList();
  }

  @Test
  void aGridThatWasNotAskedForIsNotRecorded() throws IOException {
    Path log = tour(ROOMS, "-Dunasked=-3");
    assertThat(Run.of("verify", log).ok()).startsWith("exact: ");
    assertThat(grids(log))
        .hasSize(grids(ROOMS).size() - 3)
        .noneMatch(grid -> grid.startsWith("\"x\":-3,"));
  }

  @ParameterizedTest
  @CsvSource({"map,map.grids", "sky,sky.second", "wind,wind.y"})
  void aFaultInTheClientFailsAtItsField(String fault, String field) throws IOException {
    assertDiffers(tour(roomsWith(WEATHER), "-Dfault=" + fault), field);
  }

  @Test
  void aPreviewThatReachesTheServersLightFailsThere() throws IOException {
    assertDiffers(wander("-Dfault=sun"), "light.elev");
  }

  private static void assertDiffers(Path log, String field) {
    Run run = Run.of("verify", log);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().split("Before it", -1)[0])
        .startsWith("differs at checkpoint")
        .contains(field);
  }

  @Test
  void aLogHoldsNoGridsIdOrLayoutOrTilesets() throws IOException {
    String layout = "\0\1\1\0".repeat(Input.Grid.TILES / 4);
    byte[] tiles =
        new Packet()
            .uint8(0)
            .string("gfx/tiles/moss")
            .uint16(1)
            .uint8(1)
            .string("gfx/tiles/sand")
            .uint16(1)
            .uint8(255)
            .bytes(layout.getBytes(ISO_8859_1))
            .toArray();
    Packet grid =
        new Packet()
            .int32(77)
            .int32(88)
            .uint8(1)
            .string("m")
            .uint8(8)
            .bytes("PRIVATE!".getBytes(UTF_8))
            .string("t")
            .uint8(128)
            .int32(tiles.length)
            .bytes(tiles);
    Path log = tour(roomsWith(fragment(grid)));
    assertThat(grids(log)).anyMatch(line -> line.startsWith("\"x\":77,\"y\":88,"));
    assertThat(text(log)).doesNotContain("moss", "sand");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(log))) {
      assertThat(new String(in.readAllBytes(), ISO_8859_1))
          .contains("gfx/tiles/nil")
          .doesNotContain("PRIVATE", "ETAVIRP", layout.substring(0, 16));
    }
  }

  @Test
  void aGridThatOnlyTheClientCanReadIsSkippedAndTold() throws IOException {
    Path log = tour(roomsWith(fragment(new Packet().int32(77).int32(88).uint8(2))));
    Run run = Run.of("verify", log);
    assertThat(run.ok()).startsWith("exact as far as the log goes");
    assertThat(run.out())
        .contains("skipped 1 of the map's packets, the first at 5s: it is of an unknown version");
    assertThat(grids(log)).isEqualTo(grids(ROOMS));
  }

  private static String fragment(Packet grid) {
    byte[] whole = grid.toArray();
    return "5.000000 map "
        + Base64.getEncoder()
            .encodeToString(
                new Packet().int32(-7).uint16(0).uint16(whole.length).bytes(whole).toArray());
  }

  @ParameterizedTest
  @CsvSource({"trimall,dropall", "grids,cells"})
  void aClientWithAnotherMapIsRecordedWithoutIt(String member, String renamed) throws IOException {
    Path front = Files.createDirectories(scratch.resolve("build/haven"));
    Files.write(
        front.resolve("MCache.class"), StandInBuild.renamed("haven/MCache", member, renamed));
    Path log = tour(ROOMS, "-cp", front.getParent() + File.pathSeparator + StandInBuild.SOUND);
    assertThat(Run.of("verify", log).ok()).startsWith("exact: ");
    assertThat(text(log)).contains("camera=5,5").doesNotContain("\"grid", "map.grids");
    assertThat(Run.of("replay", log, "--every", 100, "--fields", "map.grids").ok().lines().skip(1))
        .isNotEmpty()
        .allMatch(row -> row.endsWith(","));
  }

  @Test
  void aRecordedCameraDoesNotKeepAClientFromAnsweringForTheWeather() throws IOException {
    Path log = play("-Dseconds=1", "hafensim.standin.StandIn", Run.recording("weather"));
    assertThat(text(log)).contains("camera=0,0");
    Path scenario =
        Files.writeString(
            scratch.resolve("held.yaml"),
            "log: logs/"
                + log.getFileName()
                + "\nexpect:\n  - at: end\n    that: weather.held == weather.held\n");
    assertThat(Run.of("check", scenario, "--client", StandInBuild.SOUND).ok())
        .doesNotContain("camera");
    assertThat(
            Run.of(
                    "replay",
                    log,
                    "--client",
                    StandInBuild.SOUND,
                    "--set",
                    "ambience=on",
                    "--fields",
                    "weather.held")
                .err())
        .contains("ambience=on (this client does not support this setting)");
  }

  @Test
  void aMarkFileFromBeforeTheSessionIsNoMark() throws IOException {
    Path stale = Files.createFile(Files.createDirectory(scratch.resolve("logs")).resolve("mark"));
    assertThat(text(tour(ROOMS))).doesNotContain("\"mark\"");
    assertThat(stale).doesNotExist();
  }

  @Test
  void recordSaysSoIfItsCommandStartedNoJvm() {
    assumeTrue(Files.exists(Path.of("/bin/sh")), "it needs a command that is no JVM");
    System.setProperty("hafensim.launcher", Run.ROOT.resolve("hafensim").toString());
    assertThat(Run.of("record", "-o", scratch, "--", "/bin/sh", "-c", "exit 0").err())
        .contains("no new log in", "started no JVM");
    Run run = Run.of("record", "-o", scratch, "--", "/bin/sh", "-c", "exit 3");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).contains("no new log in", "failed with status 3");
  }
}
