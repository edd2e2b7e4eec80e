package hafensim.internal.replay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stranger's folder may hold links, under the names that we derive and write to. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a link takes an administrator")
class LinksTest {
  private static final String SCENARIO =
      "{fps: 1, given: {tm: 1000}, end: 2s, golden: {fields: [clock.gtime], every: 1s}}";

  @TempDir Path theirs;
  @TempDir Path ours;
  private Path mine;

  @BeforeEach
  void weHaveAFileElsewhere() throws IOException {
    mine = Files.writeString(ours.resolve("mine.txt"), "mine");
  }

  @ParameterizedTest
  @CsvSource({"a.golden,false", "a.client.golden,true"})
  void anUpdateDoesNotFollowAGoldenThatIsALink(String name, boolean client) throws IOException {
    Files.writeString(theirs.resolve("a.yaml"), SCENARIO);
    Files.createSymbolicLink(theirs.resolve(name), mine);
    Run run =
        Run.of("check", theirs, "--update", "--client", client ? StandInBuild.SOUND : "model");
    assertThat(mine).hasContent("mine");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(name + ": it is a link");
  }

  @Test
  void anUpdateWritesInALinkedFolderOnlyIfThatIsNamed() throws IOException {
    Files.writeString(ours.resolve("a.yaml"), SCENARIO);
    Files.createSymbolicLink(theirs.resolve("more"), ours);
    assertThat(Run.of("check", theirs, "--update").refused()).contains("a link leads from there");
    assertThat(ours.resolve("a.golden")).doesNotExist();

    Run.of("check", theirs.resolve("more"), "--update").ok();
    assertThat(Run.of("check", theirs).ok()).contains("1 check passed");
  }

  @Test
  void aNewScenarioAndItsLogPassOverLinks() throws IOException {
    Files.createSymbolicLink(theirs.resolve("session.hlog"), mine);
    Path dangling = Files.createSymbolicLink(theirs.resolve("clock-nan.yaml"), ours.resolve("new"));
    Run.of("explain", Run.recording("same-instant"), "--scenario", theirs);
    assertThat(theirs.resolve("clock-nan-2.yaml")).content().contains("session-2.hlog");
    assertThat(dangling).isSymbolicLink();
    assertThat(ours.toFile().list()).containsExactly("mine.txt");
    assertThat(mine).hasContent("mine");
  }
}
