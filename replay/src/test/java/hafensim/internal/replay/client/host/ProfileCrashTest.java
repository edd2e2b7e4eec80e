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
import org.junit.jupiter.params.provider.CsvSource;

/** Who is to blame for what is thrown while a line of a profile runs. */
class ProfileCrashTest {
  private static final String FIELD = "fields: {my.x: haven.Brittle.failFromTwoSeconds()}";
  private static final String SET = "set: [my.x=on@2s], expect: {always: gobs.count == 0}";

  @TempDir Path scratch;

  private List<Object> session(String profile, String rest) throws IOException {
    return List.of(
        Files.writeString(
            scratch.resolve("a.yaml"), "{fps: 1, given: {tm: 1000}, end: 3s, " + rest + "}"),
        "--client",
        StandInBuild.SOUND,
        "--profile",
        Files.writeString(scratch.resolve("ours.yaml"), profile));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "settings: {my.x: {read: haven.Knobs.noSmoke, write: haven.Brittle.fail()}}|" + SET + "|2s",
        "settings: {my.x: {read: haven.Brittle.fail(), write: haven.Knobs.setUp()}}|" + SET + "|2s",
        "setup: [haven.Brittle.fail()]|expect: {always: gobs.count == 0}|0s",
        FIELD + "|expect: {always: my.x == 0}|2s",
        FIELD + "|expect: {always: my.x == 0 and absent(position(7).x)}|2s"
      })
  void whatTheClientsCodeThrowsIsItsCrash(String profile, String rest, String time)
      throws IOException {
    Run run = Run.of("check", session(profile, rest), "--bisect");
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(1);
    assertThat(run.out()).contains("crashes at " + time, "planted", "haven.Brittle.fail");
  }

  @Test
  void everyCommandTakesAFieldThatThrowsForACrash() throws IOException {
    List<Object> session = session(FIELD, "name: a");
    for (List<String> command :
        List.of(
            List.of("replay", "--fields", "my.x"),
            List.of("state", "--at", "2s"),
            List.of("diff", session.get(0).toString(), "--fields", "my.x"))) {
      Run run = Run.of(command, session);
      assertThat(run.status()).as(command + run.err()).isEqualTo(1);
      assertThat(run.out() + run.err()).contains("crashes", "planted");
    }
  }

  @Test
  void whatTheJdkThrowsAtALineIsTheProfilesMistake() throws IOException {
    String profile =
        "settings: {my.x: {read: haven.Knobs.noSmoke, write: 'java.lang.Integer.parseInt(\"x\")'}}";
    Run run = Run.of("replay", session(profile, SET));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("ours.yaml:1:", "NumberFormatException");
  }
}
