package hafensim.internal.replay.client.host;

import static hafensim.internal.replay.StandInBuild.SOUND;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.client.guest.outside.MemoryPreferences;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A client that cannot be driven, or that misbehaves in its frame at 3 s, which is frame 12. */
@Execution(ExecutionMode.CONCURRENT)
class BrokenClientTest {
  @TempDir Path scratch;
  private Path session;

  @BeforeEach
  void writeASession() throws IOException {
    session =
        Files.writeString(
            scratch.resolve("a.yaml"), "{fps: 4, given: {at: 3.125s, tm: 1000}, end: 5s}");
  }

  private String renamed() throws IOException {
    return StandInBuild.renaming("ctick", "ptick", scratch);
  }

  private Run replayWith(String fault, String... options) throws IOException {
    return Run.of(
        "replay", session, "--client", StandInBuild.with(fault, scratch), List.of(options));
  }

  private int bisect(Path file, String client, String against) {
    return Run.of("diff", file, "--bisect", "--client", client, "--against", against).status();
  }

  @Test
  void doctorListsWhatASoundBuildHas() {
    assertThat(Run.of("doctor", "--client", SOUND).ok())
        .containsPattern("Replaying +yes")
        .containsPattern("Recording +yes")
        .contains(
            "supported: clouds, rain, smoke, treeEffects, dormant, crops\n", "unsupported: snow, ")
        .containsOnlyOnce("map.indoors");
  }

  @ParameterizedTest
  @CsvSource({
    "no-objects, an object",
    "no-overlays, an overlay",
    "no-light, a light",
    "no-weather, a weather"
  })
  void doctorTriesEachKindOfThingBeforeItSaysYes(String fault, String thing) throws IOException {
    Run run = Run.of("doctor", "--client", StandInBuild.with(fault, scratch));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).containsPattern("Replaying +no: given " + thing);
  }

  @Test
  void doctorNamesARenamedMethod() throws IOException {
    Run run = Run.of("doctor", "--client", renamed());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern("Replaying +no")
        .containsPattern("Recording +no")
        .contains("haven.Glob.ctick()");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay", "check"})
  void aCommandNamesARenamedMethod(String command) throws IOException {
    assertThat(Run.of(command, session, "--client", renamed()).refused())
        .contains("cannot run the client", "it lacks haven.Glob.ctick()");
  }

  @Test
  void aPackagesFolderOnTheClasspathIsRefused() {
    String deep = StandInBuild.CLASSES.resolve("haven") + File.pathSeparator + SOUND;
    assertThat(Run.of("replay", session, "--client", deep).refused())
        .contains("Java would pass over", "its haven.", "name the folder that holds the packages");
  }

  @Test
  void bisectTellsAGoodBuildFromABadOne() throws IOException {
    assertThat(bisect(session, SOUND, "model")).isZero();
    assertThat(bisect(session, StandInBuild.with("clock", scratch), "model")).isEqualTo(1);
  }

  @Test
  void bisectBlamesOnlyACrashThatTheReferenceLacks() throws IOException {
    assertThat(bisect(Run.recording("dark-start"), SOUND, "model")).isZero();
    assertThat(bisect(session, StandInBuild.with("throw", scratch), "model")).isEqualTo(1);
  }

  @Test
  void bisectSkipsABuildThatCannotBeDrivenOrIsNotThere() throws IOException {
    assertThat(bisect(session, renamed(), "model")).isEqualTo(125);
    assertThat(bisect(session, scratch.resolve("unbuilt.jar").toString(), "model")).isEqualTo(125);
  }

  @Test
  void bisectSkipsABuildThatLacksTheSettingAskedFor() {
    Run run =
        Run.of(
            "diff",
            session,
            "--bisect",
            "--set",
            "snow=off",
            "--client",
            SOUND,
            "--against",
            "model");
    assertThat(run.status()).isEqualTo(125);
    assertThat(run.out()).startsWith("Cannot tell.").contains("in A, snow=off");
  }

  @Test
  void bisectStopsOnAnyOtherError() throws IOException {
    assertThat(bisect(session, SOUND, renamed())).isEqualTo(128);
    assertThat(bisect(scratch.resolve("none.hlog"), SOUND, "model")).isEqualTo(128);
  }

  @Test
  void anExceptionIsAFindingWithItsStackAndFrame() throws IOException {
    assertThat(finding(replayWith("throw")))
        .contains("java.lang.IllegalStateException: planted")
        .containsSubsequence(
            "at haven.Mischief.strike(Mischief.java:", "at haven.Glob.ctick(Glob.java:")
        .doesNotContain("at hafensim.", "at java.");
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aHangIsStoppedAndSaysWhere() throws IOException {
    assertThat(finding(replayWith("hang", "--timeout", "1s")))
        .contains("it hangs, and was stopped after 1s", "at haven.Mischief.strike(");
  }

  @Test
  void anExitIsAFinding() throws IOException {
    assertThat(finding(replayWith("exit"))).contains("it ends its process, with status 7");
  }

  private static String finding(Run run) {
    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(run.out() + run.err()).contains("crashes at 3s", "the last whole frame is 11");
    return run.out() + run.err();
  }

  @Test
  void whatItWritesIsNotLeftBehind() throws IOException {
    String report = finding(replayWith("litter"));
    assertThat(report).doesNotContain("it talks");
    List<String> written =
        List.of(report.replaceAll("(?s).*IllegalStateException: (.*?);.*", "$1").split("\\|"));
    assertThat(written.subList(0, 2)).allMatch(path -> path.contains("stand-in"));
    assertThat(Path.of(written.get(0))).as("in its working folder").doesNotExist();
    assertThat(Path.of(written.get(1))).as("in its home").doesNotExist();
    // On some systems the JDK's own preferences are in no folder.
    assertThat(written.get(2)).isEqualTo(MemoryPreferences.class.getName());
  }

  @ParameterizedTest
  @ValueSource(strings = {"socket", "channel"})
  void aConnectionIsRefused(String kind) throws IOException {
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      Run run = replayWith(kind + " " + listener.socket().getLocalPort());
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err())
          .startsWith("hafensim: cannot tell what this client does")
          .contains("SocketException: a replay has no network at haven.Mischief.strike(")
          .hasLineCount(1);
      assertThat(listener.accept()).isNull();
    }
  }
}
