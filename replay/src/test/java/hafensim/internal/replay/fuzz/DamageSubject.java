package hafensim.internal.replay.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A file that is cut at a byte, or has a byte changed, put to the commands. What they give is held
 * against what they give for the whole file, and against where its chunks end.
 */
final class DamageSubject implements Subject {
  private enum Kind {
    IMPORTED,
    LIVE,
    GZIPPED_LOG,
    GZIPPED_RECORDING
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Sample(
      Kind kind, byte[] bytes, List<Object> options, String trace, List<String> events) {}

  private final List<Sample> samples = new ArrayList<>();
  private final Path scratch;
  private final Path file;
  private final Path scenario;

  // The case in hand.
  private Sample sample;
  private int at;
  private boolean cut;

  DamageSubject(Path scratch) throws IOException {
    this.scratch = scratch;
    this.file = scratch.resolve("session");
    this.scenario =
        Files.writeString(
            scratch.resolve("holds.yaml"), "log: session\nfps: 1\nexpect: [{always: t >= 0}]\n");
    for (String name : List.of("weather", "background")) {
      Run.of("import", Run.recording(name), "--resources", Run.RESOURCES, "-o", file).ok();
      add(Kind.IMPORTED, Files.readAllBytes(file));
    }
    add(Kind.GZIPPED_LOG, Corpus.gzip(samples.get(0).bytes()));
    add(Kind.GZIPPED_RECORDING, Corpus.gzip(Files.readAllBytes(Run.recording("kilns"))));
    add(Kind.LIVE, Files.readAllBytes(Run.FIXTURES.resolve("format-1/live.hlog")));
    sample = samples.get(0);
  }

  private void add(Kind kind, byte[] bytes) throws IOException {
    Files.write(file, bytes);
    List<Object> options =
        List.of(
            "--resources",
            Run.RESOURCES,
            kind == Kind.LIVE ? "--every=20" : "--fps=1",
            "--format=csv");
    samples.add(
        new Sample(
            kind,
            bytes,
            options,
            Run.of("replay", file, options).ok(),
            Run.of("cat", file).ok().lines().toList()));
  }

  @Override
  public byte[] make(Luck luck) {
    sample = luck.pick(samples);
    at = luck.below(sample.bytes().length);
    cut = luck.oneIn(2);
    byte[] damaged = Arrays.copyOf(sample.bytes(), cut ? at : sample.bytes().length);
    if (!cut) {
      damaged[at] ^= (byte) (luck.oneIn(2) ? 1 << luck.below(8) : 1 + luck.below(255));
    }
    return damaged;
  }

  @Override
  public void take(byte[] input, Luck luck) throws IOException {
    Files.write(file, input);
    Run replay = Run.of("replay", file, sample.options());
    boolean mayBeHarmless = !cut || sample.kind() == Kind.GZIPPED_LOG;
    if (mayBeHarmless
        && replay.status() == 0
        && replay.out().equals(sample.trace())
        && !tellsOfLoss(replay)) {
      // Some bits mean nothing, such as those that pad deflated data, or end a wrapper.
      assertThat(Run.of("cat", file).ok().lines()).containsExactlyElementsOf(sample.events());
      return;
    }
    assertThat(tellsOfLoss(replay)).as(replay.err()).isTrue();
    // A recording has one checksum, at its end, so what comes before the error may be wrong.
    if (cut || sample.kind() != Kind.GZIPPED_RECORDING) {
      assertThat(sample.trace().startsWith(replay.out()))
          .as("the trace is a start of the whole")
          .isTrue();
    }
    if (sample.kind() == Kind.IMPORTED || sample.kind() == Kind.LIVE) {
      int whole = (int) Chunks.ends(sample.bytes()).stream().filter(end -> end <= at).count();
      assertThat(replay.status()).as(replay.err()).isEqualTo(cut && whole > 0 ? 0 : 2);
      if (whole > 0 && luck.oneIn(3)) {
        requireEveryWholeChunk(whole, replay.out());
      }
    }
    Run other = another(luck);
    assertThat(tellsOfLoss(other)).as("%s", other).isTrue();
    if (replay.status() == 2) {
      assertThat(other.status()).as("%s", other).isEqualTo(2);
      assertThat(other.out()).doesNotStartWith("exact").doesNotStartWith("ok");
    } else if (other.out().startsWith("exact")) {
      assertThat(other.out()).startsWith("exact as far as the log goes");
    }
  }

  private static boolean tellsOfLoss(Run run) {
    String all = run.err() + run.out();
    return (run.status() == 2 && run.err().startsWith("hafensim: "))
        || all.contains(" is lost")
        || all.contains("cut short");
  }

  private void requireEveryWholeChunk(int whole, String trace) throws IOException {
    long count = 0;
    for (Proto.Chunk chunk : Chunks.in(sample.bytes()).subList(0, whole)) {
      count +=
          chunk.getEventsCount()
              + chunk.getPacked().getOrderList().stream()
                  .filter(slot -> slot != Proto.Packed.Slot.EVENT)
                  .count();
    }
    List<String> events = Run.of("cat", file).out().lines().toList();
    // The first line is the header, and the last the end.
    assertThat(
            events
                .subList(0, events.size() - 1)
                .equals(sample.events().subList(0, (int) count + 1)))
        .as("%d events", count)
        .isTrue();
    double last = Double.parseDouble(sample.events().get((int) count).split("[:,]", 3)[1]);
    long frames =
        sample
            .trace()
            .lines()
            .skip(1)
            .filter(row -> Double.parseDouble(row.split(",", 3)[1]) < last)
            .count();
    assertThat(trace.lines().count() - 1).isGreaterThanOrEqualTo(frames);
  }

  private Run another(Luck luck) {
    if (!luck.oneIn(3)) {
      return sample.kind() == Kind.LIVE && luck.oneIn(2)
          ? Run.of("verify", file)
          : Run.of("check", scenario, "--no-github");
    }
    Path output = scratch.resolve("output");
    return Run.of(
        luck.<List<Object>>pick(
            List.of(
                List.of("info", file),
                List.of("state", file, "--fps=1", "--at=1s"),
                List.of("explain", file, "--fps=1"),
                List.of("diff", file, file, "--fps=1"),
                List.of("report", file, "--fps=1", "-o", output),
                List.of("import", file, "-o", output),
                List.of("trim", file, "-o", output),
                List.of("sweep", scenario, "--seeds=1", "--faults=delay"))));
  }
}
