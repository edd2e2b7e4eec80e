package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sessions that follow each other in one JVM, and a client that works ahead. */
class SharedGuestTest {
  private static final List<Field> FIELDS =
      Stream.of("my.process", "my.traces", "my.luck").<Field>map(OwnField::new).toList();

  @TempDir Path scratch;

  private ClientBuild build(String fault) throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("profile.yaml"),
            """
            fields:
              my.process: java.lang.ProcessHandle.current().pid()
              my.traces: haven.Knobs.traces
              my.luck: haven.Knobs.luck
            """);
    return new ClientBuild(
        StandInBuild.with(fault, scratch), ClientSetup.USUAL.withProfile(profile));
  }

  /** The fault strikes in the frame at 3 s. */
  private static List<Datum> play(ClientBuild build, int seconds) {
    try (ClientEngine engine = build.start(List.of(), SessionStart.USUAL)) {
      for (int second = 1; second <= seconds; second++) {
        engine.frame(second * Times.SECOND, List.of());
      }
      return FIELDS.stream().map(engine::read).toList();
    }
  }

  @Test
  void aClientThatKeepsStateGivesTheSameInEitherOrder() throws IOException {
    ClientBuild one = build("remember");
    List<List<Datum>> shortFirst = List.of(play(one, 2), play(one, 3), play(one, 3));
    ClientBuild other = build("remember");
    List<List<Datum>> longFirst = List.of(play(other, 3), play(other, 2));

    assertThat(shortFirst)
        .extracting(values -> values.get(0))
        .containsOnly(shortFirst.get(0).get(0));
    assertThat(longFirst.get(1).get(0)).as("one JVM").isEqualTo(longFirst.get(0).get(0));
    assertThat(shortFirst.get(0).subList(1, 3))
        .isEqualTo(longFirst.get(1).subList(1, 3))
        .contains(new Datum.Count(0));
    assertThat(shortFirst.get(1).subList(1, 3))
        .isEqualTo(shortFirst.get(2).subList(1, 3))
        .isEqualTo(longFirst.get(0).subList(1, 3))
        .contains(new Datum.Count(10));
  }

  @Test
  void aJvmInWhichAClientLeftAThreadIsNotUsedAgain() throws IOException {
    ClientBuild build = build("thread");
    assertThat(play(build, 3).get(0)).isNotEqualTo(play(build, 2).get(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"urls", "contents", "filter", "logger", "sockets"})
  void whatAJvmAllowsOnlyOnceWorksInEverySession(String call) throws IOException {
    ClientBuild build = build(call);
    assertThat(play(build, 3).get(1)).isEqualTo(play(build, 3).get(1));
  }

  private Run replay(String fault) throws IOException {
    return Run.of(
        "replay",
        Run.recording("calm"),
        "--fields",
        "clock.gtime",
        "--fps",
        "1000",
        "--timeout",
        "1s",
        "--client",
        StandInBuild.with(fault, scratch));
  }

  @ParameterizedTest
  @ValueSource(strings = {"throw", "hang", "exit"})
  void aFailureInTheMiddleOfABatchKeepsItsTimeAndTheFramesBeforeIt(String fault)
      throws IOException {
    Run run = replay(fault);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("the client crashes at 3s: ", "the last whole frame is 2999");
    assertThat(run.out().lines()).hasSize(3000);
  }

  @Test
  void aProcessThatDiesWithNoWordIsGivenASpanOfTime() throws IOException {
    assertThat(replay("halt").err())
        .contains(
            "crashes at 2.561s: it ends its process, with status 7, then or at some time up to"
                + " 3.072s");
  }
}
