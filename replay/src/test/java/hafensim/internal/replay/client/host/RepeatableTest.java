package hafensim.internal.replay.client.host;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.OwnField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client sees the same hashes, clocks and random numbers in every run. {@code Dice} looks. */
class RepeatableTest {
  private static final List<String> DATES =
      List.of("millis", "date", "calendar", "instant", "local");
  private static final List<String> PROBES =
      Stream.concat(
              DATES.stream(),
              Stream.of("classes enums lambdas objects identities setOf nanos random".split(" ")))
          .toList();
  private static final int FRAMES = 3;

  @TempDir static Path scratch;

  /** Of the first session of a new JVM: by probe, its value in each frame. */
  private static Map<String, List<Datum>> first;

  @BeforeAll
  static void playOnce() throws IOException {
    first = play(inANewJvm(), false);
  }

  private static ClientBuild inANewJvm() throws IOException {
    String lines =
        PROBES.stream().map(name -> "my." + name + ": haven.Dice." + name).collect(joining(", "));
    Path profile =
        Files.writeString(
            scratch.resolve("p.yaml"), "fields: {my.peek: haven.Dice.peek(), " + lines + "}");
    return new ClientBuild(
        StandInBuild.with("dice", scratch), ClientSetup.USUAL.withProfile(profile));
  }

  private static Map<String, List<Datum>> play(ClientBuild client, boolean readingAll) {
    Map<String, List<Datum>> seen = new TreeMap<>();
    try (ClientEngine engine = client.start(List.of(), SessionStart.USUAL)) {
      for (int second = 1; second <= FRAMES; second++) {
        engine.frame(second * Times.SECOND, List.of());
        for (String name : PROBES) {
          seen.computeIfAbsent(name, key -> new ArrayList<>())
              .add(engine.read(new OwnField("my." + name)));
        }
        if (readingAll) {
          engine.read(new OwnField("my.peek"));
          Stream.of(BuiltInField.values()).forEach(engine::read);
        }
      }
    }
    return seen;
  }

  @Test
  void anotherJvmAndItsNextSessionSeeTheSameWhateverIsRead() throws IOException {
    ClientBuild build = inANewJvm();
    assertThat(List.of(play(build, true), play(build, false))).containsOnly(first);
  }

  @Test
  void everyClockGoesByTheReplaysTime() {
    long start = Instant.parse("2026-01-01T12:00:00Z").toEpochMilli();
    for (String name : DATES) {
      assertThat(counts(name)).as(name).containsExactly(start + 1000, start + 2000, start + 3000);
    }
    assertThat(counts("nanos").get(2) - counts("nanos").get(0)).isEqualTo(2 * Times.SECOND);
  }

  /** One hash for all would be repeatable too, but would hide a fault that depends on order. */
  @Test
  void whatIsMadeAnewStillVaries() {
    for (String name : List.of("lambdas", "objects", "identities", "random")) {
      assertThat(first.get(name)).as(name).doesNotHaveDuplicates();
    }
  }

  private static List<Long> counts(String name) {
    return first.get(name).stream().map(value -> ((Datum.Count) value).value()).toList();
  }
}
