package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player sends to others tells neither where they live, nor whose picture they saw. */
class SharedFilesTest {
  private static final String PICTURE = "cdab8967452301";
  private static final List<String> TILESETS =
      List.of("grass", "boards", "nil", "cave", "rocks/gneiss");
  private static final List<String> MAP =
      List.of("--fps=4", "--set=camera=0,0", "--set=ambience=on", "--fields=map.*");
  private static final String LIGHT =
      "0.1 rmsg 4 \\00light\\00\\06aaaa\\06bbbb\\06cccc\\04\\01\\04\\02\\00\n";

  @TempDir Path scratch;
  private int files;

  private Path fresh(String extension) {
    return scratch.resolve(files++ + extension);
  }

  private Path written(String command, Object... arguments) {
    Path log = fresh(".hlog");
    Run.of(command, List.of(arguments), "-o", log).ok();
    return log;
  }

  private static String cat(Path log) {
    return Run.of("cat", log).ok();
  }

  /** Grids side by side, each with so many tiles of each of {@link #TILESETS}. */
  private Path recording(int[]... grids) throws IOException {
    StringBuilder lines = new StringBuilder(LIGHT);
    for (int x = 0; x < grids.length; x++) {
      Packet tiles = new Packet();
      StringBuilder codes = new StringBuilder();
      for (int code = 0; code < grids[x].length; code++) {
        tiles.uint8(code).string("gfx/tiles/" + TILESETS.get(code)).uint16(1);
        codes.append(Character.toString(code).repeat(grids[x][code]));
      }
      byte[] layer = tiles.uint8(255).bytes(codes.toString().getBytes(ISO_8859_1)).toArray();
      byte[] grid = new Packet().int32(x).int32(0).uint8(1).string("t").sizedBytes(layer).toArray();
      byte[] fragment = new Packet().int32(x).uint16(0).uint16(grid.length).bytes(grid).toArray();
      lines.append("1 map ").append(Base64.getEncoder().encodeToString(fragment)).append('\n');
    }
    return Files.writeString(fresh(".rec"), lines + "3 close\n");
  }

  private Path imported(int[]... grids) throws IOException {
    return written("import", recording(grids), "--resources", Run.RESOURCES);
  }

  /** As an earlier release wrote it, with nothing left out. */
  private Path older(List<Event> events) throws IOException {
    Path log = fresh(".hlog");
    try (OutputStream out = Files.newOutputStream(log)) {
      LogWriter.copy(new ListLog(Header.messagesOnly(), events, 12 * Times.SECOND), out);
    }
    return log;
  }

  private static ResourceFacts tiler(String name) {
    var no = ResourceFacts.Trait.NO;
    return new ResourceFacts(List.of(), List.of(), List.of(), List.of(), no, no, name);
  }

  @Test
  void twoPlacesWithTheSameVoidGiveTheSameLog() throws IOException {
    Path here = imported(new int[] {5137, 3629, 0, 1001, 233}, new int[] {9000, 1000});
    Path there = imported(new int[] {8700, 66, 0, 700, 534}, new int[] {17, 9983});

    assertThat(here).hasSameBinaryContentAs(there);
    assertThat(cat(here)).contains(":1234}").doesNotContain("boards", "gneiss");
  }

  @Test
  void scrubbingKeepsNoTrueCountAndNoTileset() throws IOException {
    Path here = written("trim", imported(new int[] {137, 629, 0, 9001, 233}), "--scrub");
    Path there = written("trim", imported(new int[] {0, 3000, 0, 0, 7000}), "--scrub");

    assertThat(cat(here)).isEqualTo(cat(there)).doesNotContain("boards", "cave", "gneiss");
    assertThat(Run.of("state", here, "--at=end", MAP.subList(0, 3)).ok())
        .containsPattern("map.void +unknown")
        .containsPattern("map.indoors +true");
  }

  @Test
  void infoSaysThatALogWasScrubbedAndSoWasWhatIsMadeFromIt() throws IOException {
    Path plain = written("trim", imported(new int[] {766, 0, 0, 9234}));
    Path scrubbed = written("trim", plain, "--scrub");

    assertThat(Run.of("info", plain).ok()).doesNotContain("Scrubbed");
    assertThat(
            List.of(scrubbed, written("import", scrubbed), written("trim", scrubbed, "--keep=map")))
        .allSatisfy(log -> assertThat(Run.of("info", log).ok()).contains("Scrubbed"));
  }

  @Test
  void tilesetsThatWereNotFoundLeaveTheVoidUnknownAndNeverWrong() throws IOException {
    Path log = fresh(".hlog");
    Run run = Run.of("import", recording(new int[] {3137, 629, 0, 6234}), "--no-cache", "-o", log);

    assertThat(run.err()).contains("gfx/tiles/cave");
    assertThat(cat(log)).doesNotContain("3137", "629", "6234", "grass", "boards");
    assertThat(Run.of("state", log, "--at=end", "--resources", Run.RESOURCES, MAP.get(1)).ok())
        .containsPattern("map.void +unknown");
  }

  /** Names and facts come early, late or never. The log with every count is the reference. */
  @Test
  void theVoidShareStaysExactWheneverItsTilesetsCome() throws IOException {
    int exact = 0;
    for (int seed = 0; seed < 30; seed++) {
      Path whole = older(randomMap(new SplittableRandom(seed)));
      Path once = written("import", whole);
      String wanted = Run.of("replay", whole, MAP).ok();

      assertThat(Run.of("replay", once, MAP).ok()).as("seed %d", seed).isEqualTo(wanted);
      assertThat(Run.of("replay", written("trim", once), MAP).ok()).isEqualTo(wanted);
      exact += wanted.contains(",0.") ? 1 : 0;
    }
    assertThat(exact).isGreaterThan(15);
  }

  private static List<Event> randomMap(SplittableRandom random) {
    List<Event> events = new ArrayList<>();
    for (int step = 0; step < 40; step++) {
      long nanos = step * Times.SECOND / 4;
      int id = random.nextInt(TILESETS.size());
      if (random.nextInt(3) > 0) {
        events.add(
            new Event(nanos, new Input.ResourceName(id, "gfx/tiles/" + TILESETS.get(id), 1)));
        ResourceFacts facts = random.nextInt(8) == 0 ? null : tiler(id > 2 ? "cave" : "gnd");
        if (random.nextInt(8) > 0) {
          events.add(new Event(nanos, new Input.ResourceArrival(id, facts, "")));
        }
      } else if (random.nextInt(10) == 0) {
        events.add(new Event(nanos, Input.GridsDropped.ALL));
      } else {
        int some = random.nextInt(1, Input.Grid.TILES);
        List<Input.Tiles> tiles =
            List.of(
                new Input.Tiles(id, some),
                new Input.Tiles((id + 2) % TILESETS.size(), Input.Grid.TILES - some));
        events.add(new Event(nanos, new Input.Grid(random.nextInt(2), 0, step, tiles)));
      }
    }
    return events;
  }

  /** It has two sorts of ground, a shield, and a walker that gets no steps. */
  private Path olderWithAFault() throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (int id = 0; id < 2; id++) {
      inputs.add(new Input.ResourceName(id, "gfx/tiles/" + TILESETS.get(id), 1));
      inputs.add(new Input.ResourceArrival(id, tiler("gnd"), ""));
    }
    inputs.add(
        new Input.Grid(0, 0, 0, List.of(new Input.Tiles(0, 6863), new Input.Tiles(1, 3137))));
    Bytes emblem = Bytes.wrap(HexFormat.of().parseHex("ef" + PICTURE));
    inputs.add(
        new Input.ObjectDelta(7, 1, 0, false, false, List.of(new Attribute.Drawable(9, emblem))));
    inputs.add(
        new Input.ObjectDelta(8, 1, 0, false, false, List.of(new Attribute.Walk(0, 0, 999, 0))));
    return older(inputs.stream().map(input -> new Event(0, input)).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"import", "trim", "explain", "shrink"})
  void whatIsMadeFromAnOlderLogHoldsNoMoreThanANewOne(String command) throws IOException {
    Path log = olderWithAFault();
    String made;
    if (command.equals("explain")) {
      Run.of(command, log, "--scenario", scratch.resolve("out"));
      made = cat(scratch.resolve("out").resolve(log.getFileName()));
    } else if (command.equals("shrink")) {
      String scenario = "log: 0.hlog\nexpect: [never: map.grids > 0]";
      Path file = Files.writeString(fresh(".yaml"), scenario);
      made = Run.of(command, file, "-o", scratch.resolve("out")).ok();
    } else {
      made = cat(written(command, log));
    }

    assertThat(cat(log)).contains("3137", "boards", PICTURE);
    assertThat(made).contains("grid").doesNotContain("3137", "6863", "boards", PICTURE);
  }

  @Test
  void whatIsShownOfARecordingHasNoCountAndNoPicture() throws IOException {
    Path emblem = Run.FIXTURES.resolve("reports/emblem.rec");
    Path page = fresh(".html");
    Run.of("report", emblem, "-o", page);

    assertThat(cat(emblem) + Files.readString(page)).contains("shield").doesNotContain(PICTURE);
    assertThat(Run.of("cat", recording(new int[] {6863, 3137}), "--resources", Run.RESOURCES).ok())
        .contains("grass")
        .doesNotContain("6863", "3137", "boards");
  }

  @ParameterizedTest
  @CsvSource({
    "2:\\01\\80,03,",
    "2:\\01\\80,01020304050607,",
    "2:\\01\\80,efcdab8967452301,ef00000000000000",
    "2:\\01\\80,0102efcdab8967452301,01000000000000000000",
    "12:\\03\\00\\00\\00\\01\\80,01020304,",
    "12:\\03\\00\\00\\00\\01\\80,001e746f700088880c0f142805,",
    "12:\\03\\00\\00\\00\\01\\80,efcdab8967452301,0000000000000000",
    "12:\\03\\00\\00\\00\\01\\80,001e0088880c0f142805efcdab8967452301,001e0000000c00142805"
  })
  void onlyAShortStateOrAPlumesIsKept(String attribute, String state, @Nullable String standIn)
      throws IOException {
    String bytes =
        IntStream.range(0, state.length() / 2)
            .mapToObj(i -> "\\" + state.substring(2 * i, 2 * i + 2))
            .collect(joining());
    String length = "\\" + HexFormat.of().toHexDigits((byte) (state.length() / 2));
    Path recording =
        Files.writeString(fresh(".rec"), "1 objd n 7 1 " + attribute + length + bytes + "\n");

    assertThat(cat(written("import", recording, "--no-cache")))
        .contains('"' + (standIn == null ? state : standIn) + '"');
  }
}
