package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.replay.Run;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each limit in docs/reference.md, passed by a little, and named in the refusal. */
class LimitsTest {
  private static final String START = "0 rmsg 6 \\05\\00gfx/x\\00\\01\\00\n";
  private static final String CHECK = "\nexpect: [{always: t >= 0}]\n";

  @TempDir Path scratch;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(scratch.resolve(name), text);
  }

  static Stream<Object[]> texts() {
    String second = "end: 1s" + CHECK;
    return Stream.of(
        new Object[][] {
          {"1000000 characters", "a.rec", START + "x".repeat(1_000_001)},
          {"30 days", "a.rec", START + "1000000000 close\n"},
          {"50000000 frames", "a.rec", START + "2592000 close\n"},
          {"50000000 frames", "a.rec", START + "2592000 objd n 1 1\n"},
          {"32", "a.rec", START + "0 rmsg 4 \\00x\\00" + "\\08".repeat(32) + "\n"},
          {"100000 values", "a.rec", START + "0 rmsg 4 \\00x\\00" + "\\0c".repeat(100_001) + "\n"},
          {"1000000 characters", "a.yaml", "#".repeat(1_000_001)},
          {"10000 characters", "a.yaml", "given: {tm: " + "1".repeat(10_001) + "}\n" + second},
          {"32", "a.yaml", "given: " + "[".repeat(33) + "]".repeat(33)},
          {"32", "a.yaml", "given: " + "[".repeat(50_000)},
          {"32", "a.yaml", "given: &a [*a]"},
          {"32", "a.yaml", "given: {wth: {gfx/x: {wire: " + "08".repeat(33) + "}}}\n" + second},
          {"50 aliases", "a.yaml", "given: [&a {tm: 1}" + ", *a".repeat(51) + "]\n" + second},
          {
            "1000000 characters",
            "a.yaml",
            "given: [&a " + "1".repeat(9_000) + ", *a".repeat(120) + "]"
          },
          {"1000000 messages", "a.yaml", "given: {tm: 1, every: 1ms}\nend: 1000s" + CHECK},
          {
            "50000000 frames", "a.yaml", "given: {tm: 1, every: 5s}\nfps: 10000\nend: 5001s" + CHECK
          },
          {"400 words", "a.yaml", "given: []\nend: 1s\nexpect: {always: " + "(".repeat(401) + "}"},
          {
            "one list", "a.jsonl", "{\"frame\": 1, \"t\": 0, \"weather.held\": " + "[".repeat(5_000)
          },
          {"1000000 characters", "a.jsonl", "{\"frame\": \"" + "x".repeat(1_000_001)},
          {"1000000 characters", "a.csv", "frame,t,clock.gap\n1," + "1".repeat(1_000_001)},
        });
  }

  @ParameterizedTest(name = "{index}: {0} in {1}")
  @MethodSource("texts")
  void textPastALimitIsRefused(String limit, String name, String text) throws IOException {
    Path file = write(name, text);
    assertThat(Run.of("diff", file, file, "--fields=clock.gap").refused())
        .contains("limit of " + limit);
  }

  @Test
  void aHighRateIsRefusedBeforeAnyFrame() throws IOException {
    Path month = write("a.rec", START + "1 objd n 1 1\n2592000 close\n");
    Run run = Run.of("replay", month, "--fps=10000", "--fields=clock.gap");
    assertThat(run.refused()).contains("limit of 50000000 frames");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void framesThatAreStalledDoNotCount() throws IOException {
    Path month = write("a.rec", START + "2592000 close\n");
    assertThat(Run.of("replay", month, "--stall=719h59m@30s").ok()).contains("3600 frames");
    Run.of("replay", month, "--stall=400h@1s", "--stall=400h@2s").refused();
  }

  @Test
  void aJsonParsersOwnLimitIsNoStackTrace() throws IOException {
    Path trace = write("a.jsonl", "{\"frame\": " + "1".repeat(5_000) + "}");
    assertThat(Run.of("diff", trace, trace).refused()).contains("a.jsonl, line 1", "maximum");
  }

  @Test
  void aGzipBombIsRefused() throws IOException {
    byte[] bomb = Corpus.gzip((START + ("#".repeat(999) + "\n").repeat(17_000)).getBytes(UTF_8));
    assertThat(Run.of("info", Files.write(scratch.resolve("a.gz"), bomb)).refused())
        .contains("limit of 200 times");
  }

  private String refusalOf(byte[] chunk) throws IOException {
    byte[] header =
        Chunks.of(
            Proto.Chunk.newBuilder()
                .setHeader(Proto.Header.newBuilder().setFormatVersion(2))
                .build());
    return Run.of(
            "info", Files.write(scratch.resolve("a.hlog"), Chunks.frame(2, List.of(header, chunk))))
        .refused();
  }

  @Test
  void aChunkThatIsTooLargeOrTooDeepIsRefused() throws IOException {
    assertThat(refusalOf(new byte[(2 << 20) + 1])).contains("limit of 2 MiB");
    Proto.Values values = Proto.Values.getDefaultInstance();
    for (int depth = 0; depth < 33; depth++) {
      values =
          Proto.Values.newBuilder()
              .addValues(Proto.Value.newBuilder().setTag(Tag.LIST.code()).setItems(values))
              .build();
    }
    assertThat(
            refusalOf(
                Chunks.of(
                    Proto.Chunk.newBuilder()
                        .addEvents(Proto.Event.newBuilder().setSky(values))
                        .build())))
        .contains("limit of 32");
  }

  @Test
  void aResourceThatIsTooLargeCountsAsMissing() throws IOException {
    Path jar = scratch.resolve("a.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("res/gfx/x.res"));
      out.write(new byte[(32 << 20) + 1]);
    }
    assertThat(
            Run.of(
                    "replay",
                    write("a.rec", START + "0 objd n 1 1 2:\\05\\00\n1 close\n"),
                    "--resources",
                    jar)
                .err())
        .contains("limit of 32 MiB");
  }

  @Test
  void aTableThatIsTooLongIsRefused() throws IOException {
    String plants =
        IntStream.range(0, 101)
            .mapToObj(id -> "{gob: " + id + ", drawable: {resource: a/b, bytes: '00'}}")
            .collect(joining(","));
    Path file =
        write(
            "a.yaml",
            "given: [{resource: {name: a/b, plant: growing, sprouts: 10000}, wth: {rain: [1e9]}}, "
                + plants
                + "]\nend: 1s"
                + CHECK);
    assertThat(Run.of("state", file, "--at=end", "--table=sprouts").refused())
        .contains("limit of 1000000");
    assertThat(Run.of("state", file, "--at=end", "--table=particles").refused())
        .contains("limit of 250000");
  }

  @ParameterizedTest
  @CsvSource({"1,10001,1", "1,5001,2", "5,-2147483648,1"})
  void aPlantHasTooManySproutsByItsPartsOrByARangeThatWraps(int least, int most, int parts)
      throws IOException {
    List<Value> arguments =
        List.of(Value.Scalar.of(least), Value.Scalar.of(most), Value.Scalar.of(1f));
    Files.write(
        Files.createDirectory(scratch.resolve("gfx")).resolve("x.res"),
        new MadeResource(1)
            .meshes(Collections.nCopies(parts, 0))
            .entries(
                List.of(
                    new ResourceFacts.Entry(
                        ResourceFacts.Entry.SPRITE, PlantFactory.GAUSSIAN.className(), arguments)))
            .toArray());
    Path session = write("a.rec", START + "0 objd n 1 1 2:\\05\\00\n1 close\n");
    assertThat(Run.of("replay", session, "--resources", scratch).refused())
        .contains("limit of 10000 sprouts");
  }

  private static void requireRefusal(int most, String what, IntFunction<List<Input>> each) {
    Model model = new Model(Rules.BRODGAR, Ordering.ASSUMED, 0);
    model.apply(new Event(0, new Input.ResourceName(5, "gfx/x", 1)));
    model.apply(new Event(0, new Input.ResourceArrival(5, null, "")));
    IntConsumer send =
        number -> each.apply(number).forEach(input -> model.apply(new Event(0, input)));
    IntStream.range(0, most).forEach(send);
    assertThatThrownBy(() -> send.accept(most))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("limit of " + most + " " + what);
  }

  private static Input delta(long id, int frame, Attribute... attributes) {
    return new Input.ObjectDelta(id, frame, 0, false, false, List.of(attributes));
  }

  @Test
  void theModelHoldsSoMuchAndNoMore() {
    requireRefusal(
        4_000_000, "object ids", id -> List.of(delta(id, 1), new Input.ObjectRemoval(id, 2)));
    requireRefusal(500_000, "objects", id -> List.of(delta(id, 1)));
    requireRefusal(
        100_000,
        "overlays",
        id -> List.of(delta(1, id + 1, new Attribute.OverlaySet(id, true, 5, Bytes.EMPTY))));
    requireRefusal(100_000, "grids", x -> List.of(new Input.Grid(x, 0, x, List.of())));
  }
}
