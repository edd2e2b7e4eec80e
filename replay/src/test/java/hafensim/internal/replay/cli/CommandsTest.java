package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import hafensim.internal.replay.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  private static final List<Object> KILNS =
      List.of(Run.recording("kilns"), "--resources", Run.RESOURCES);

  @TempDir Path scratch;

  private Path write(String text) throws IOException {
    return Files.writeString(scratch.resolve("my session.rec"), text);
  }

  @Test
  void theAccountAndTheGridsSayWhyThePlayerIsIndoors() throws IOException {
    Path room =
        Files.writeString(
            scratch.resolve("room.yaml"),
            """
            fps: 1
            set: ["camera=1,0"]
            given:
              - resource: gfx/tiles/grass
              - {at: 1s, light: {}, grid: [{x: 1, tiles: gfx/tiles/nil}, {x: 5, y: -1, tiles: gfx/tiles/grass}]}
            end: 4s
            """);
    assertThat(Run.of("state", room, "--at", "end", "--table", "grids", "--format", "csv").ok())
        .isEqualTo(
            "x,y,void,camera,tilesets\n5,-1,0,false,gfx/tiles/grass\n1,0,1,true,gfx/tiles/nil\n");
    assertThat(Run.of("replay", room).ok()).contains("2 grids; indoors was never checked");
    assertThat(Run.of("replay", room, "--set", "ambience=on").ok())
        .contains("counted as indoors for 3s");
  }

  @Test
  void theHelpIsGroupedByJobInATerminalToo() {
    System.setProperty("picocli.ansi", "true");
    try {
      assertThat(Run.of("--help").ok())
          .contains("Test a fork:\n  init ", "Diagnose a player's log:\n  record ");
    } finally {
      System.clearProperty("picocli.ansi");
    }
  }

  @Test
  void theHelpListsEveryCommandButBenchAndEachHasItsOwn() {
    assertThat(Commands.NAMES)
        .allSatisfy(
            name -> {
              assertThat(Run.of("--help").ok().contains("\n  " + name + " "))
                  .isEqualTo(!name.equals("bench"));
              assertThat(Run.of("--help", name).ok())
                  .isEqualTo(Run.of(name, "--help").ok())
                  .contains("Usage: hafensim " + name, "--help");
            });
  }

  @Test
  void theAccountTellsOfTheClocksFaults() {
    assertThat(Run.of("replay", Run.recording("hitch"), "--stall", "57s@26s").ok())
        .contains("27% from the server's at 83s");
    assertThat(Run.of("replay", Run.recording("same-instant")).ok()).contains("NaN at 10s");
  }

  @Test
  void theAccountTellsWhatWasWithheld() {
    assertThat(Run.of("replay", KILNS, "--set", "clouds=off@10s", "--set", "clouds=on@15s").ok())
        .contains("gfx/fx/clouds for 89.65s, withheld for 5s");
  }

  @Test
  void aCrashKeepsTheTraceAndBlamesItsMessage() throws IOException {
    Path trace = scratch.resolve("trace.csv");
    Run run = Run.of("replay", Run.recording("dark-start"), "-o", trace);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("crashes at 2.016666666s", "the light message at 2.005s");
    assertThat(Files.readAllLines(trace)).hasSize(121);
    assertThat(Run.of("state", Run.recording("dark-start"), "--at", "end", "--format", "csv").out())
        .endsWith(Files.readAllLines(trace).get(120) + "\n");
  }

  @Test
  void stateIsThatOfTheLastFrameAtOrBeforeTheTime() throws IOException {
    Path file = write("0.5 objd n 1 1\n1.001 objd n 2 1\n1.002 close\n");
    for (String at : List.of("end", "1.002s", "1s")) {
      assertThat(Run.of("state", file, "--at", at, "--format", "jsonl").ok())
          .startsWith("{\"frame\":60,\"t\":1,")
          .contains("\"gobs.count\":1,");
    }
  }

  @Test
  void stateKeepsItsFrameThroughALongStallAtTheEnd() throws IOException {
    Path file =
        write(
            "0.5 objd n 0 1\n"
                + IntStream.range(1, 60_000)
                    .mapToObj(id -> "2 objd n " + id + " 1\n")
                    .collect(joining()));
    assertThat(Run.of("state", file, "--at", "end", "--stall", "9s@1s", "--format", "jsonl").ok())
        .contains("\"gobs.count\":1,");
  }

  @Test
  void jsonLinesAreJson() throws IOException {
    Path recording = Run.recording("mixed-1");
    String lines =
        Run.of("cat", recording, "--resources", Run.RESOURCES).ok()
            + Run.of("cat", Run.recording("sky")).ok()
            + Run.of("replay", Run.recording("same-instant"), "--format", "jsonl", "--every", "60")
                .ok();
    for (String line : lines.lines().toList()) {
      try (JsonParser parser = new JsonFactory().createParser(line)) {
        assertThat(parser.nextToken()).isEqualTo(JsonToken.START_OBJECT);
        assertThat(parser.skipChildren().nextToken()).isNull();
      }
    }
    assertThat(lines)
        .contains(
            "\"clock.gtime\":\"NaN\"",
            "\"rain.rate\":null",
            "{\"uint16\":1110}",
            "\"name\":\"future-branch\"");
  }

  @Test
  void noOutputHoldsAnythingPrivate() {
    for (List<String> command :
        List.of(
            List.of("cat"), List.of("info"), List.of("replay"), List.of("state", "--at", "end"))) {
      Run run = Run.of(command, Run.recording("calm"), "--resources", Run.RESOURCES);
      assertThat(run.ok() + run.err())
          .isNotEmpty()
          .doesNotContain("PRIVATE", HexFormat.of().formatHex("PRIVATE".getBytes(UTF_8)));
    }
  }

  @Test
  void aNameFromALogStaysText() throws IOException {
    Path file =
        write(
            """
            0 rmsg 6 \\01\\00=a,\\1b[2J\\20b\\00\\01\\00
            0 rmsg 4 \\00wth\\00\\04\\01\\08\\00\\00
            0 objd n 1 1 2:\\01\\00
            1 close
            """);
    assertThat(Run.of("replay", file, "--every", "60", "--fields", "weather.held").ok())
        .endsWith("60,1,\"\\u003da,\\u001b[2J\\u0020b\"\n");
    for (List<String> command :
        List.of(
            List.of("cat"), List.of("info"), List.of("replay"), List.of("state", "--at", "end"))) {
      Run run = Run.of(command, file);
      assertThat(run.ok() + run.err()).contains("[2J").doesNotContain("\33");
    }
  }

  @Test
  void oneWarningNamesWhatIsMissingAndPlumesStillReplay() {
    Run run =
        Run.of(
            "replay",
            Run.recording("kilns"),
            "--resources",
            scratch,
            "--every",
            "600",
            "--fields",
            "plumes.count,sprouts.drawn");
    assertThat(run.ok()).contains("600,10,3,\n");
    assertThat(run.err().lines())
        .singleElement()
        .asString()
        .contains("warning", "gfx/terobjs/kiln v1")
        .doesNotContain("ismoke");
  }

  @Test
  void aRecordingUsesTheClientsCacheAndALogDoesNot() throws IOException {
    Path bare = scratch.resolve("bare.hlog");
    Run.of("import", Run.recording("fields"), "--resources", scratch, "-o", bare).ok();
    PathUtils.copyDirectory(
        Run.FIXTURES.resolve("cache"), Files.createDirectories(scratch.resolve(".haven/data")));
    String home = System.setProperty("user.home", scratch.toString());
    try {
      assertThat(Run.of("replay", Run.recording("fields")).err()).isEmpty();
      assertThat(Run.of("replay", bare).err()).contains("missing resources");
      assertThat(Run.of("replay", bare, "--resources", Run.RESOURCES).err()).isEmpty();
    } finally {
      System.setProperty("user.home", home);
    }
  }

  @Test
  void theLocaleChangesNoByte() {
    List<Object> trace =
        List.of(
            "replay", Run.recording("mixed-1"), "--resources", Run.RESOURCES, "--rules", "brodgar");
    Supplier<String> outputs =
        () -> Run.of(trace, "--every", "100").ok() + Run.of(trace).ok() + Run.of("fields").ok();
    String expected = outputs.get();
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(outputs.get()).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void anInputIsNeverOverwrittenAndAFailureLeavesNoOutput() throws IOException {
    Path file = write("1 rmsg 1\nbad\n2 close\n");
    Path old = Files.writeString(scratch.resolve("old.hlog"), "old");
    assertThat(
            Run.of("import", file, "-o", scratch.resolve(".").resolve(file.getFileName()))
                .refused())
        .contains("is an input");
    assertThat(Run.of("import", file, "-o", old).refused()).contains("line 2");
    assertThat(Run.of("replay", file, "--every", "1", "-o", scratch.resolve("new.csv")).refused())
        .contains("line 2");
    assertThat(old).hasContent("old");
    assertThat(scratch.toFile().list()).hasSize(2);
  }

  @Test
  void whatAnImportSkippedIsToldAtEachReplay() throws IOException {
    Path log = scratch.resolve("a.hlog");
    Run.of("import", write("1 rmsg 1\nbad\nworse\n2 close\n"), "--skip-bad", "-o", log).ok();
    assertThat(Run.of("replay", log).err()).contains("skipped 2 bad lines");
  }

  @Test
  void aCutLogReplaysWithAWarningAndADamagedOneFails() throws IOException {
    Path log = scratch.resolve("a.hlog");
    Run.of("import", KILNS, "-o", log).ok();
    String whole = Run.of("replay", log, "--every", "60").ok();
    byte[] bytes = Files.readAllBytes(log);
    Files.write(log, Arrays.copyOf(bytes, bytes.length - 100));
    Run cut = Run.of("replay", log, "--every", "60");
    assertThat(whole).startsWith(cut.ok()).isNotEqualTo(cut.ok());
    assertThat(cut.err()).contains("unfinished");
    bytes[bytes.length - 100]++;
    Files.write(log, bytes);
    Run damaged = Run.of("replay", log, "--every", "60");
    assertThat(damaged.refused()).contains("chunk 2 of the log is damaged");
    assertThat(damaged.out()).isEqualTo(cut.out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "replay --fields clock.gpa|did you mean clock.gap?",
        "replay --fields clock|did you mean clock.*?",
        "replay --set smok=off|did you mean smoke?",
        "replay --set crops=0|from 1 to 100",
        "replay --set smoke=off@20|did you mean 20s?",
        "replay --stall 5s|LENGTH@TIME",
        "replay --fps 1000000000|limit of 10000",
        "replay --every 0|at least 1",
        "replay --rules ender|brodgar, upstream",
        "replay --evry 5|--every",
        "state --at 2m|past the log's end at 90s",
        "state --at 0s|no frame has run",
        "state --at end --table gob|did you mean gobs?",
        "repaly|did you mean replay?"
      })
  void misuseIsExplained(String words, String explanation) {
    assertThat(Run.of(List.of(words.split(" ", -1)), KILNS).refused()).contains(explanation);
  }

  @Test
  void optionsThatDoNothingAreWarnedOf() {
    assertThat(Run.of("replay", KILNS, "--rules", "upstream", "--set", "smoke=off").err())
        .contains("smoke=off (the model's upstream rules have no such setting)");
    assertThat(Run.of("replay", KILNS, "--set", "smoke=off@20m").err())
        .contains("smoke=off@1200s (the log ends at 90s");
  }

  @Test
  void aClosedPipeEndsACommandQuietly() {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertThat(
            Main.run(
                new String[] {"replay", Run.recording("hitch").toString(), "--every", "1"},
                closed,
                err))
        .isZero();
    assertThat(err.size()).isZero();
  }
}
