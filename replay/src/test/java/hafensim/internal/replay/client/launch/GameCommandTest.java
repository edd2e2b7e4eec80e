package hafensim.internal.replay.client.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.agent.AgentOptions;
import hafensim.internal.recorder.log.privacy.ObjectState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCommandTest {
  @TempDir Path here;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(here.resolve(name).getParent());
    return Files.writeString(here.resolve(name), text);
  }

  private GameCommand command(String... words) {
    return GameCommand.of(List.of(words), here, null);
  }

  @Test
  void aJarStartsInItsOwnFolderAndStillFindsTheFilesThatItWasGiven() throws IOException {
    Path jar = file("game/hafen.jar", "");
    Path recording = file("old.rec", "");
    file("me", "");

    GameCommand command = command("game/hafen.jar", "-u", "me", "-R", "old.rec");

    assertThat(command.folder()).isEqualTo(here.resolve("game"));
    assertThat(command.words())
        .endsWith("-jar", jar.toString(), "-u", "me", "-R", recording.toString());
  }

  @Test
  void soDoesAScriptBesideItButNoOtherCommand() throws IOException {
    file("game/hafen.jar", "");
    file("game/Play.sh", "");
    file("bin/java", "");

    assertThat(command("game/Play.sh").folder()).isEqualTo(here.resolve("game"));
    assertThat(command("bin/java", "-cp", "game/hafen.jar").folder()).isEqualTo(here);
    assertThat(GameCommand.of(List.of("java"), here, Path.of("game")).folder())
        .isEqualTo(here.resolve("game"));
  }

  @Test
  void aRuntimeWithNoJavaInstrumentIsSeen() throws IOException {
    file("fork/launcher.jar", "");
    file("fork/runtime/bin/java", "");
    file("fork/runtime/release", "MODULES=\"java.base java.desktop java.instrument\"\n");
    assertThat(command("fork/launcher.jar").lacksInstrument()).isFalse();

    file("fork/runtime/release", "MODULES=\"java.base java.desktop\"\n");
    assertThat(command("fork/launcher.jar").lacksInstrument()).isTrue();
    assertThat(command("fork/runtime/bin/java").lacksInstrument()).isTrue();
    assertThat(command("java").lacksInstrument()).isFalse();
  }

  @Test
  void theAgentTakesItsOptionsInEitherOrderAndAFolderWithAComma() {
    AgentOptions both = new AgentOptions(Path.of("a,b"), ObjectState.LEFT_OUT, Path.of("c,d"));

    assertThat(AgentOptions.parse("no-state,out=a,b,profile=c,d")).isEqualTo(both);
    assertThat(AgentOptions.parse("profile=c,d,out=a,b,no-state")).isEqualTo(both);
    assertThat(AgentOptions.parse("out=a,b").state()).isEqualTo(ObjectState.SHORT_ONLY);
    assertThat(AgentOptions.parse("no-state").folder()).isEqualTo(Path.of("hafensim-logs"));
    assertThatThrownBy(() -> AgentOptions.parse("nostate")).hasMessageContaining("no-state");
  }
}
