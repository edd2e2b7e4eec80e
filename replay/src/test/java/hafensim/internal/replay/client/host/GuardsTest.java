package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client under replay changes nothing of its user's. */
class GuardsTest {
  @TempDir Path scratch;

  /** Gives the last value of the stand-in's {@code Knobs.traces}. */
  private String traces(String client, String moreProfile) throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"), "{fps: 1, given: {at: 0s, tm: 1000}, end: 3s}");
    Path profile =
        Files.writeString(
            scratch.resolve("p.yaml"), "fields: {my.traces: haven.Knobs.traces}\n" + moreProfile);
    return Run.of("replay", file, "--client", client, "--profile", profile, "--fields", "my.*")
        .ok()
        .replaceAll("(?s).*,", "")
        .strip();
  }

  @Test
  void eachWriteOutsideItsFolderAndEachProgramFails() throws IOException {
    Path users = Files.createDirectory(scratch.resolve("users"));
    Path kept = Files.writeString(users.resolve("kept"), "as it was");
    assertThat(traces(StandInBuild.with("trespass " + users, scratch), "")).isEqualTo("13");
    assertThat(users.toFile().list()).containsExactly("kept");
    assertThat(kept).hasContent("as it was");
  }

  @Test
  void theVerdictNamesAWriteThatTheClientWentOnWithout() throws IOException {
    Path users = Files.createDirectory(scratch.resolve("users"));
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"), "{fps: 1, given: {at: 0s, tm: 1000}, end: 3s}");
    String client = StandInBuild.with("trespass " + users, scratch);
    assertThat(Run.of("diff", file, "--client", client, "--against", "model").ok())
        .contains("what the client would do after writing to " + users);
  }

  @Test
  void itGetsCopiesOfTheFilesThatItsProfileNames() throws IOException {
    String client = StandInBuild.with("options", scratch);
    Path classes = Path.of(client.substring(0, client.indexOf(File.pathSeparator)));
    Path options = Files.writeString(classes.resolveSibling("options.txt"), "42");
    assertThat(traces(client, "files: [options.txt]")).isEqualTo("42");
    assertThat(options).hasContent("42");
    assertThat(traces(client, "")).isEqualTo("0");
  }
}
