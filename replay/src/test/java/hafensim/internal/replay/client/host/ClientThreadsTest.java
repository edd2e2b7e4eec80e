package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A thread of a fork's own runs in step, or the verdict names it. {@code Chores} has them all. */
class ClientThreadsTest {
  @TempDir Path scratch;

  private Run run(String command, String fault, Object... options) throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"), "{fps: 4, given: {at: 0s, tm: 1000}, end: 4s}");
    return Run.of(command, file, "--client", StandInBuild.with(fault, scratch), List.of(options));
  }

  @Test
  void eachWayToWaitEndsAtItsOwnTime() throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("p.yaml"),
            """
            fields:
              my.taken: haven.Chores.taken
              my.scheduled: haven.Chores.scheduled
              my.slept: haven.Chores.slept
              my.timed: haven.Chores.timed
              my.notified: haven.Chores.notified
              my.pooled: haven.Chores.pooled
              my.asked: haven.Chores.asked
              my.deferred: haven.Chores.deferred
            """);
    Run run = run("replay", "orderly", "--profile", profile, "--fields", "my.*");
    assertThat(run.ok().lines())
        .startsWith(
            "frame,t,my.taken,my.scheduled,my.slept,my.timed,my.notified,my.pooled,my.asked,my.deferred",
            "1,0.25,0,0,0,0,0,0,0,0",
            "2,0.5,0.5,0,0,0,0,0,0,0",
            "3,0.75,0.5,0.75,0,0,0,0,0,0",
            "4,1,0.5,0.75,1,0,0,0,1,0",
            "5,1.25,0.5,0.75,1,1.1,0,0,1,0",
            "6,1.5,0.5,1.5,1,1.1,1.5,0,1,0",
            "7,1.75,0.5,1.5,1,1.1,1.5,0,1,1.75",
            "8,2,0.5,1.5,2,1.1,1.5,0,1,1.75",
            "9,2.25,0.5,2.25,2,1.1,1.5,0,1,1.75",
            "10,2.5,0.5,2.25,2,1.1,1.5,2.5,1,1.75");
    assertThat(run.err()).doesNotContain("the client's thread");
  }

  @Test
  void oneThatCannotRunInStepIsNamedInTheVerdict() throws IOException {
    assertThat(run("diff", "unruly", "--against", "model").ok().replaceAll("\\s+", " "))
        .startsWith("No difference")
        .contains(
            "thread started by haven.Chores.startUnruly (it is one of a pool that cannot run in",
            "thread Updater (it died of java.lang.IllegalStateException at haven.Brittle.fail(",
            "thread Pinger (it died of java.io.UncheckedIOException",
            "thread Hoarder (it sleeps while it holds a lock, so it ran out of step");
  }

  @ParameterizedTest
  @ValueSource(strings = {"thread-dies", "task-dies", "timer-dies"})
  void oneThatDiesInTheGameIsACrash(String fault) throws IOException {
    Run run = run("replay", fault);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("crashes at 3s: java.lang.IllegalStateException: planted", "haven.Brittle.fail(");
  }
}
