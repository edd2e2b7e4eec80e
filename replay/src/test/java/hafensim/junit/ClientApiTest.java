package hafensim.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

/** The Java API, on the stand-in client. */
class ClientApiTest {
  private static final Client SOUND = Client.of(StandInBuild.SOUND);

  @TempDir Path scratch;

  private Path scenario(String rest) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        "fps: 4\ngiven: {at: 1.125s, tm: 1000, wth: {rain: [400]}}\nend: 4s\n" + rest);
  }

  private static Executable test(Client client, Path file) {
    return Scenarios.on(client, file).findFirst().orElseThrow().getExecutable();
  }

  private Client throwing() throws IOException {
    return Client.of(StandInBuild.with("throw", scratch));
  }

  @Test
  void aScenarioPassesOrFailsByTheClientsCode() throws IOException {
    Path file = scenario("expect: {at: end, that: clock.sgtime == 1000}");
    assertThatCode(test(SOUND, file)::execute).doesNotThrowAnyException();
    assertThatThrownBy(test(throwing(), file)::execute)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("IllegalStateException: planted");
  }

  @Test
  void aClientsJvmTakesFlags() throws IOException {
    Path file = scenario("expect: {crash: false}");
    assertThatThrownBy(test(SOUND.jvmArgs("-ea", "-Dfault=assert"), file)::execute)
        .hasMessageContainingAll(
            "AssertionError: planted", "--jvm-arg -ea --jvm-arg -Dfault=assert --debug-at 12");
    assertThatThrownBy(() -> SOUND.jvmArgs("ea")).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aPassOnAStandInIsAborted() throws IOException {
    assertThatThrownBy(test(SOUND, scenario("expect: {at: end, that: rain.rate == 400}"))::execute)
        .isInstanceOf(TestAbortedException.class)
        .hasMessageContaining("our stand-in");
  }

  @Test
  void aSkipFailsUntilItIsAcceptedAndIsThenAborted() throws IOException {
    Path file = scenario("set: [snow=off]\nexpect: {at: end, that: count(weather.drawn) == 1}");
    assertThatThrownBy(test(SOUND, file)::execute)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("does not support snow");
    assertThatThrownBy(test(SOUND.acceptSkips("snow"), file)::execute)
        .isInstanceOf(TestAbortedException.class);
  }

  @Test
  void aNamedClientIsHeldToItsOwnGolden() throws IOException {
    Path file = scenario("golden: {fields: [clock.*], every: 1s}");
    Run.of("check", file, "--update").ok();
    Files.move(scratch.resolve("a.golden"), scratch.resolve("a.fork.golden"));
    assertThatCode(test(SOUND.named("fork"), file)::execute).doesNotThrowAnyException();
    assertThatThrownBy(() -> SOUND.named("../fork")).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aFrameSaysWhichFieldsAreTheClientsOwn() throws IOException {
    Playback playback = Playback.of(scenario(""));
    PlayedFrame frame = playback.client(SOUND).at("2s");
    assertThat(frame)
        .isTheClientsOwn("clock.*", "weather.*")
        .number("clock.sgtime")
        .isEqualTo(1000);
    assertThatThrownBy(() -> assertThat(frame).isTheClientsOwn("rain.rate"))
        .hasMessageContaining("rain.rate is not the client's own: our stand-in");
    assertThatThrownBy(() -> assertThat(playback.at("2s")).isTheClientsOwn("clock.gtime"))
        .hasMessageContaining("the model");
  }

  @Test
  void aPlaybackTellsACrashFromASettingThatTheClientLacks() throws IOException {
    Playback playback = Playback.of(scenario(""));
    assertThatThrownBy(() -> playback.client(throwing()).at("end"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("at haven.Glob.ctick(");
    assertThatThrownBy(() -> playback.client(SOUND).set("snow=off").at("end"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("snow");
  }
}
