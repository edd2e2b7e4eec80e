package hafensim.internal.replay.client.host;

import static hafensim.internal.replay.StandInBuild.SOUND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code check} makes of a client: skips, labels, goldens and known bugs. */
class ClientCheckTest {
  private static final String GOLDEN = "golden: {fields: [clock.*], every: 1s}";

  @TempDir Path scratch;

  private Path scenario(String rest) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        "fps: 4\ngiven: {at: 1.125s, tm: 1000, wth: {rain: [400]}}\nend: 3s\n" + rest);
  }

  private static String failed(Run run) {
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(1);
    return run.out();
  }

  private static void needsItsSkip(String name, Path scenario, String client) {
    assertThat(
            failed(
                Run.of("check", scenario, "--client", client, "--accept-skip", "forage,light.*")))
        .contains("this client does not support " + name, "add --accept-skip " + name);
    assertThat(Run.of("check", scenario, "--client", client, "--accept-skip", name).ok())
        .contains("1 check passed on the client's code, 0 on our stand-ins, 1 skipped, 0 failed");
  }

  @Test
  void whatNoClientHasIsAcceptedUnderOneName() throws IOException {
    Path scenario =
        scenario(
            "set: [ambience=on]\n"
                + "expect: [{at: end, that: not map.indoors}, {at: end, that: wth(0).count == 1},"
                + " {at: end, that: plumes.count == 0}]");
    assertThat(failed(Run.of("check", scenario, "--client", StandInBuild.SOUND)))
        .contains("only the model supports ambience, wth", "add --accept-skip model-only");
    assertThat(
            Run.of("check", scenario, "--client", StandInBuild.SOUND, "--accept-skip", "model-only")
                .ok())
        .contains("2 skipped, 0 failed")
        .as("no stand-in made a plume in this run")
        .doesNotContain("our stand-in sprites said when");
  }

  @Test
  void skipsShareOneLineAndTheFailuresComeLast() throws IOException {
    String map = "{at: end, that: not map.indoors}";
    Files.move(
        scenario("expect: [{at: end, that: clock.sgtime == 7}, " + map + "]"),
        scratch.resolve("1.yaml"));
    Files.move(
        scenario("set: snow=off@2s\nexpect: {never: count(weather.drawn) > 5}"),
        scratch.resolve("2.yaml"));
    scenario("expect: [{at: end, that: clock.sgtime == 1000}, " + map + "]");
    String out =
        failed(Run.of("check", scratch, "--client", SOUND, "--accept-skip", "model-only,snow"));
    assertThat(
            out.lines()
                .filter(line -> line.matches("\\S.*"))
                .map(
                    line ->
                        line.replace(
                            scratch.toString().replace(File.separatorChar, '/') + "/", "")))
        .containsExactly(
            "part  a.yaml: a",
            "skip  3 checks in 3 scenarios (this client does not support model-only, snow)",
            "FAIL  1.yaml: 1",
            "3 scenarios: 1 check passed on the client's code, 0 on our stand-ins, 3 skipped, 1"
                + " failed, 0 known bugs, 0 errors");
    assertThat(out).doesNotContain("map.indoors");
    assertThat(failed(Run.of("check", scratch, "--client", SOUND)))
        .containsSubsequence(
            "FAIL  3 checks in 3 scenarios",
            "add --accept-skip model-only,snow",
            "clock.sgtime == 7",
            "4 failed");
  }

  @Test
  void aProfileIsNoScenarioAndIsOnlyPointedOut() throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("hafensim-profile.yaml"), "fields: {my.n: haven.Knobs.setUps}");
    Path file = scenario("expect: {always: my.n == 0}");
    assertThat(Run.of("check", scratch, "--client", SOUND).refused())
        .contains("add --profile " + profile);
    assertThat(Run.of("check", file, profile, "--client", SOUND, "--profile", profile).ok())
        .contains("1 scenario:");
    assertThat(Run.of("check", profile).refused()).contains("not a scenario");
    assertThat(Run.of("replay", profile).refused()).contains("not a scenario");
  }

  @Test
  void anUnsupportedFieldFailsUnlessItsSkipIsAccepted() throws IOException {
    needsItsSkip(
        "clock.ctimefac",
        scenario("expect: [{always: clock.ctimefac > 2}, {at: end, that: clock.sgtime == 1000}]"),
        StandInBuild.renaming("ctimefac", "clockfac", scratch));
  }

  @Test
  void anUnsupportedSettingFailsWhatItBearsOnUnlessItsSkipIsAccepted() throws IOException {
    needsItsSkip(
        "snow",
        scenario(
            """
            set: [snow=off@2s]
            expect: [{at: end, that: count(weather.drawn) == 1}, {at: end, that: clock.sgtime == 1000}]
            """),
        SOUND);
  }

  @Test
  void aCheckOnAStandInIsLabelledEverywhere() throws IOException {
    Path file =
        scenario(
            """
            expect:
              - {name: ours, at: end, that: rain.rate == 400}
              - {name: theirs, at: end, that: clock.sgtime == 1000}
            """);
    Path xml = scratch.resolve("results.xml");
    assertThat(Run.of("check", file, "--client", SOUND, "--junit", xml).ok())
        .contains(
            "passed, but our stand-in, not the client's code, computed rain.rate",
            "1 check passed on the client's code, 1 on our stand-ins, 0 skipped");
    assertThat(xml)
        .content(UTF_8)
        .contains("rain.rate == 400) [on our stand-in]\"", "clock.sgtime == 1000)\"");
  }

  @Test
  void anUpdateWritesNothingForAClientThatMatchesTheSharedGolden() throws IOException {
    Path file = scenario(GOLDEN);
    Run.of("check", file, "--update").ok();
    assertThat(Run.of("check", file, "--update", "--client", SOUND).ok()).doesNotContain("wrote");
    assertThat(scratch.toFile().list()).containsExactlyInAnyOrder("a.yaml", "a.golden");
  }

  @Test
  void aClientThatDiffersGetsAGoldenOfItsOwn() throws IOException {
    Path file = scenario(GOLDEN);
    Run.of("check", file, "--update").ok();
    String shared = Files.readString(scratch.resolve("a.golden"));
    List<String> fork =
        List.of("--client", StandInBuild.with("clock", scratch), "--client-name", "fork");
    assertThat(failed(Run.of("check", file, fork)))
        .contains("golden a.golden", "--client-name fork");

    assertThat(Run.of("check", file, fork, "--update").ok()).contains("wrote a.fork.golden");
    assertThat(scratch.resolve("a.golden")).hasContent(shared);
    assertThat(scratch.resolve("a.fork.golden")).content(UTF_8).isNotEqualTo(shared);
    Run.of("check", file, fork).ok();
    Run.of("check", file).ok();
  }

  @Test
  void aClientNeverWritesTheSharedGoldenEvenIfItIsMissing() throws IOException {
    Run.of("check", scenario(GOLDEN), "--update", "--client", SOUND).ok();
    assertThat(scratch.toFile().list()).containsExactlyInAnyOrder("a.yaml", "a.client.golden");
  }

  @Test
  void aBugThatIsKnownOfTheClientIsExpectedOfItAlone() throws IOException {
    Path file = scenario("expect: {crash: false, known: {client: it throws}}");
    assertThat(Run.of("check", file, "--client", StandInBuild.with("throw", scratch)).ok())
        .contains("known bug: it throws", "1 known bug");
    assertThat(failed(Run.of("check", file, "--client", SOUND))).contains("it passes now");
    assertThat(Run.of("check", file).ok()).contains("1 check passed", "0 known bugs");
  }
}
