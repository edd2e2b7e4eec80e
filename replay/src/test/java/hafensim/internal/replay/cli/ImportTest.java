package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code import} keeps, where it looks for resources, and what it spares. */
class ImportTest {
  private static final Path EMBLEM = Run.FIXTURES.resolve("reports/emblem.rec");
  private static final Path LIVE = Run.FIXTURES.resolve("format-2/live.hlog");
  private static final String PICTURE =
      new String(HexFormat.of().parseHex("cdab8967452301"), ISO_8859_1);

  @TempDir Path scratch;

  private Path imported(Object... arguments) {
    Path log = scratch.resolve("out.hlog");
    Run.of("import", List.of(arguments), "-o", log).ok();
    return log;
  }

  private static String inflated(Path log) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(log))) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }

  @Test
  void aWoundAPictureAndAWeathersStringAreLeftOut() throws IOException {
    assertThat(inflated(imported(EMBLEM)))
        .contains("roundshield", "gfx/fx/other")
        .doesNotContain("wound", "PRIVA", PICTURE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kilns", "fields", "mixed-1", "mixed-2"})
  void withoutItsStateASessionHasTheSameFields(String name) {
    List<Object> inputs =
        List.of("--resources", Run.RESOURCES, "--set=smoke=off@20s", "--set=smoke=on@40s");
    Path log = imported(Run.recording(name), "--no-state", "--no-cache");

    assertThat(Run.of("replay", log, inputs, "--every=7").ok())
        .isEqualTo(Run.of("replay", Run.recording(name), inputs, "--every=7").ok());
  }

  @Test
  void aSkyMayBeSentByName() {
    Path recording = Run.FIXTURES.resolve("reports/sky-by-name.rec");

    for (Path log : List.of(recording, imported(recording))) {
      assertThat(Run.of("state", log, "--at=end").ok()).containsPattern("sky.first +gfx/fx/sky");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"import", "trim"})
  void aLiveLogOrARecordingIsNeverReplacedWhateverItsName(String command) throws IOException {
    for (Path original : List.of(LIVE, EMBLEM)) {
      Path copy = Files.copy(original, scratch.resolve(original.getFileName() + ".saved"));

      assertThat(Run.of(command, Run.recording("kilns"), "-o", copy).refused())
          .contains("is never replaced");
      assertThat(copy).hasSameBinaryContentAs(original);
    }
  }

  @Test
  void infoSaysThatAnEarlierReleaseDidNotCountAllThatItLeftOut() {
    assertThat(Run.of("info", LIVE).ok()).containsPattern("Left out +not counted: all else");
    assertThat(Run.of("info", imported(LIVE)).ok()).contains("not counted: all else");
  }

  @Test
  void infoAndImportCountEachPartThatIsLeftOut() throws IOException {
    Path recording =
        Files.writeString(
            scratch.resolve("a.rec"),
"""
1 objd n 7 1 16:a 14: 16:b 16:\\00\\01 14:\\02 17:a 18:a 5:hello 10:abcdef
2 objd n 7 2 20:ab\\01x
3 rmsg 1 chat
3 rmsg 4 \\01new\\00\\00
4 close
""");
    String[] parts = {
      "1 message that",
      "2 poses",
      "2 changes of models",
      "1 change of health",
      "1 other attribute",
      "the bone of 1 follow",
      "the bytes of 1 resource attribute",
      "the values of 1 unknown world branch"
    };
    Path log = scratch.resolve("counted.hlog");
    assertThat(Run.of("import", recording, "-o", log).err()).contains(parts);
    assertThat(Run.of("info", recording).ok()).contains(parts);
    assertThat(Run.of("info", log).ok()).contains(parts).doesNotContain("not counted");
  }

  @Test
  void whatTheFilterTakesIsCountedOnceHoweverOftenALogIsImported() {
    Path again = scratch.resolve("again.hlog");
    Run.of("import", imported(EMBLEM), "-o", again).ok();
    assertThat(Run.of("info", again).ok())
        .contains("1 resource name that", "of 1 weather message", "the state bytes of 1 delta");
  }

  @Test
  void aPathIsAddedToTheCache() throws IOException {
    Path cache = Files.createDirectories(scratch.resolve(".haven/data"));
    PathUtils.copyDirectory(Run.FIXTURES.resolve("cache"), cache);
    Path more = Files.createDirectory(scratch.resolve("more"));
    String home = System.setProperty("user.home", scratch.toString());
    try {
      List<Object> inputs = List.of(Run.recording("kilns"), "--resources", more);

      assertThat(Run.of("info", imported(inputs.toArray())).ok()).doesNotContain("terobjs/kiln");
      assertThat(Run.of("import", inputs, "--no-cache", "-o", scratch.resolve("b.hlog")).err())
          .contains("terobjs/kiln");
    } finally {
      System.setProperty("user.home", home);
    }
  }

  @Test
  void aClientBringsTheResourcesBesideItsJar() {
    ToolProvider jar = ToolProvider.findFirst("jar").orElseThrow();
    String client = scratch.resolve("hafen.jar").toString();
    String resources = scratch.resolve("hafen-res.jar").toString();
    jar.run(System.out, System.err, "c0f", client, "-C", StandInBuild.CLASSES.toString(), ".");
    jar.run(System.out, System.err, "c0f", resources, "-C", Run.RESOURCES.toString(), ".");
    Path log = imported(Run.recording("fields"), "--no-cache");
    List<Object> sprouts = List.of("state", log, "--at=5s", "--table=sprouts", "--format=csv");

    assertThat(Run.of(sprouts, "--client", client).ok())
        .hasLineCount((int) Run.of(sprouts, "--resources", Run.RESOURCES).ok().lines().count())
        .isNotEqualTo(Run.of(sprouts).out());
  }
}
