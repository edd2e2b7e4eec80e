package hafensim.internal.replay.scenario.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.yaml.YamlFile;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code init}, on the stand-in client. Most tests give it a small library of their own. */
class InitTest {
  private static final String SESSION =
      """
      fps: 2
      given: {at: 0.25s, tm: 1000, wth: {rain: [400]}}
      end: 3s
      """;
  private static final String PASSES = "  - {at: end, that: clock.sgtime == 1000}\n";

  @TempDir Path scratch;
  private Path sim;
  private Path tool;

  @BeforeEach
  void makesAnEmptyLibrary() throws IOException {
    sim = scratch.resolve("fork/sim");
    tool = scratch.resolve("fork/tools/hafensim");
    Files.createDirectories(tool.resolve("scenarios"));
    for (String name : List.of("fixtures/cases/sky/session.rec", "fixtures/resources")) {
      new Bundle(Run.ROOT).copyFile(Path.of(name), tool);
    }
  }

  private void bundle(String name, String rest) throws IOException {
    Files.writeString(tool.resolve("scenarios/" + name + ".yaml"), SESSION + rest);
  }

  private String init(String client) {
    return new Starter(new Bundle(tool), new ClientBuild(client, ClientSetup.USUAL), sim)
        .write((done, all) -> {});
  }

  private Run check(String client, Object... more) {
    return Run.of(
        "check",
        sim,
        "--client",
        client,
        "--profile",
        sim.resolve(Profile.FILE_NAME),
        List.of(more));
  }

  @Test
  void bundledScenariosAreGreenWhereverTheFolderGoesAndCatchAPlantedBug() throws IOException {
    Path own =
        Files.writeString(scratch.resolve("own.yaml"), "fields: {my.mode: haven.Knobs.mode}");
    Path first = scratch.resolve("a/b");
    // The archive's tests run init and check on the whole library.
    for (String name :
        List.of("clock/long-frame", "map/verdict", "smoke/setting", "plants/scatter")) {
      new Bundle(Run.ROOT).copy(Path.of("scenarios", name + ".yaml"), tool);
    }
    ClientBuild build = new ClientBuild(StandInBuild.SOUND, ClientSetup.USUAL.withProfile(own));
    assertThat(new Starter(new Bundle(tool), build, first).write((done, all) -> {}))
        .contains("Left out: ", "model-only", "Run them: hafensim check " + first);
    Files.move(first, sim);
    assertThat(sim.resolve(Profile.FILE_NAME)).content(UTF_8).startsWith("fields: {my.mode");
    assertThat(sim.resolve("scenarios/map/verdict.yaml")).doesNotExist();
    assertThat(check(StandInBuild.SOUND).ok())
        .contains("0 skipped, 0 failed", "clock/long-frame.yaml");

    Run planted = check(StandInBuild.with("globtime", scratch), "--filter", "baseline");
    assertThat(planted.status()).isEqualTo(1);
    assertThat(planted.out()).contains("drawn.time differs");
  }

  @Test
  void eachDifferenceIsMarkedAndListed() throws IOException {
    bundle(
        "a",
        """
        expect:
          - {name: same, at: end, that: clock.sgtime == 1000} # It stays.
          - name: the time is the clock's
            always: drawn.time == clock.gtime
          - {name: fixed, never: drawn.time == clock.gtime, during: 1s..3s, known: they agree}
          - {name: unjudged, when: drawn.time == clock.gtime, during: 1s..3s, eventually: clock.gap > 9}
          - {at: end, that: not map.indoors}
        """);
    bundle("b", "set: snow=off@1s\nexpect:\n  - {at: end, that: count(weather.drawn) == 1}\n");
    String client = StandInBuild.with("globtime", scratch);
    String[] differences = {
      "a.yaml: \"the time is the clock's\" fails: it is first false in frame",
      "a.yaml: \"fixed\" passes, though the model has a known bug: they agree",
      "a.yaml: \"unjudged\" cannot be checked, and is left out",
      "baseline.yaml: its golden is not the model's: drawn.time differs"
    };
    assertThat(init(client))
        .contains(differences)
        .contains(
            "Left out: 1 scenario, and 1 check of others, since this client lacks model-only,"
                + " snow.");
    assertThat(sim.resolve("REVIEW.md"))
        .content(UTF_8)
        .contains(differences)
        .contains("`snow`: b", "a (in part)");
    assertThat(sim.resolve("scenarios").toFile().list())
        .containsExactlyInAnyOrder(
            "a.yaml", "baseline.yaml", "baseline.golden", "baseline.client.golden");
    assertThat(sim.resolve("scenarios/a.yaml"))
        .content(UTF_8)
        .contains(
            "# It stays.", "known: {model: they agree}", "  # - {at: end, that: not map.indoors}");
    assertThat(check(client).ok()).contains("3 checks passed", "1 known bug");
    assertThat(check(StandInBuild.SOUND).out()).contains("it passes now");
  }

  @Test
  void theExamplesAreFittedToTheClientAndCatchAPlantedBug() throws IOException {
    new Bundle(Run.ROOT).copyFile(Path.of("examples"), tool);
    bundle("a", "expect:\n" + PASSES);

    // The stand-in has no options, and no class ResDrawable.
    assertThat(init(StandInBuild.SOUND))
        .contains(
            "examples/key.yaml: \"the key opens them\" fails",
            "object.yaml: the whole scenario is left out",
            "examples: key.yaml, menu.yaml\n")
        .doesNotContain("petal\" fails");

    assertThat(sim.resolve("examples").toFile().list())
        .containsExactlyInAnyOrder("key.yaml", "menu.yaml");
    assertThat(sim.resolve("examples/key.yaml"))
        .content(UTF_8)
        .contains("known: {client: ", "# To list them");
    Run planted = check(StandInBuild.with("menu", scratch), "--filter", "examples");
    assertThat(planted.out())
        .contains("it names the second petal", "sent(\"cl\").arguments = 2 0", " 1 failed");
  }

  @Test
  void aCrashIsNeverAcceptedHoweverMuchElsePasses() throws IOException {
    Files.writeString(
        tool.resolve("scenarios/short.yaml"), SESSION.replace("3s", "2s") + "expect:\n" + PASSES);
    bundle("a", "expect:\n" + PASSES);
    bundle("b", "expect:\n  - crash: false\n");
    String client = StandInBuild.with("throw", scratch);
    assertThatThrownBy(() -> init(client))
        .isInstanceOf(BrokenBuild.class)
        .hasMessageContainingAll(
            "a.yaml: the client crashes at 3s", "b.yaml: the client crashes at 3s", "planted")
        .hasMessageNotContaining("short.yaml");
    assertThat(scratch.resolve("fork").toFile().list()).containsExactly("tools");
  }

  @Test
  void aBuildThatFailsDoctorIsAFinding() throws IOException {
    Run run = Run.of("init", sim, "--client", StandInBuild.with("no-overlays", scratch));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("Wrote nothing", "given an overlay", "hafensim doctor --client");
    assertThat(sim).doesNotExist();
  }

  @Test
  void checksOfOurStandInsAreLeftOut() throws IOException {
    String wet = SESSION.replace("rain: [400]", "wet: ['#ffffff', 50]");
    String ofOurs = "  - {at: end, that: wet.shine > 0}\n";
    Files.writeString(tool.resolve("scenarios/a.yaml"), wet + "expect:\n" + PASSES + ofOurs);
    Files.writeString(tool.resolve("scenarios/b.yaml"), wet + "expect:\n" + ofOurs);
    assertThat(init(StandInBuild.SOUND)).contains("Also left out: 2 checks of our stand-ins");
    assertThat(sim.resolve("scenarios/b.yaml")).doesNotExist();
    assertThat(sim.resolve("REVIEW.md")).content(UTF_8).contains("- a (in part)\n- b\n");
    assertThat(check(StandInBuild.SOUND).ok()).contains("2 checks passed").doesNotContain("ours ");
  }

  @Test
  void theCopyOfAProfileNamesTheSameResources() throws IOException {
    bundle("a", "expect:\n" + PASSES);
    Files.createDirectory(scratch.resolve("res"));
    Path own =
        Files.writeString(scratch.resolve("own.yaml"), "resources: [res, 'fork/tools'] # Ours.");
    ClientBuild build = new ClientBuild(StandInBuild.SOUND, ClientSetup.USUAL.withProfile(own));
    new Starter(new Bundle(tool), build, sim).write((done, all) -> {});
    assertThat(sim.resolve(Profile.FILE_NAME))
        .content(UTF_8)
        .startsWith("resources: [../../res, ../tools] # Ours.\n");
    check(StandInBuild.SOUND).ok();
  }

  @Test
  void theProfilesExamplesWorkAndTheJobNamesWhatIsInTheRepository() throws IOException {
    Path fork = scratch.resolve("fork");
    Files.createDirectory(fork.resolve(".git"));
    Files.createFile(fork.resolve("build.xml"));
    Files.createDirectory(sim);
    bundle("a", "expect:\n" + PASSES);
    assertThat(init(StandInBuild.SOUND))
        .contains("Known differences: none", "correct that job's --client");
    Path profile = sim.resolve(Profile.FILE_NAME);
    Files.writeString(
        profile,
        Files.readString(profile)
            .replaceAll(
                "(?m)^# ((jvm|setup|fields|objects|actions|settings):| +(my.\\w+|read|write):)",
                "$1"));
    assertThat(Run.of("doctor", "--client", StandInBuild.SOUND, "--profile", profile).ok())
        .contains("my.time")
        .containsPattern("the setting my.clockRate is (3|2.99)");

    CiJob job =
        new CiJob(
            sim,
            fork.resolve("bin/hafen.jar") + File.pathSeparator + fork.resolve("lib") + "/*",
            tool);
    assertThat(job.wants()).isEmpty();
    assertThat(YamlFile.parse(Path.of("job"), job.text(), "").pairs())
        .map(pair -> pair.key().text())
        .contains("on", "jobs");
    assertThat(job.text())
        .contains(
            "- run: ant\n",
            " bash ./tools/hafensim/hafensim check sim --client \"bin/hafen.jar:lib/*\" --profile"
                + " sim/hafensim-profile.yaml");
  }

  @Test
  void aProfileInTheClientsJarIsKept() throws IOException {
    bundle("a", "expect:\n" + PASSES);
    Path classes = Files.createDirectory(scratch.resolve("classes"));
    Files.writeString(classes.resolve(Profile.FILE_NAME), "setup: haven.Knobs.setUp()");
    init(classes + File.pathSeparator + StandInBuild.SOUND);
    assertThat(sim.resolve(Profile.FILE_NAME))
        .content(UTF_8)
        .startsWith("setup: haven.Knobs.setUp()\n");
  }

  @Test
  void itReplacesNothingAndLeavesNothingWhenItFails() throws IOException {
    Path mine = Files.writeString(Files.createDirectory(sim).resolve("mine.yaml"), "mine");
    assertThat(Run.of("init", "--client", StandInBuild.SOUND, sim).refused())
        .contains("not an empty folder");
    assertThat(Run.of("init", "--client", StandInBuild.SOUND, mine).refused())
        .contains("not an empty folder");
    assertThat(Run.of("init", "--client", StandInBuild.SOUND, mine.resolve("x")).refused())
        .contains("cannot write");
    assertThat(Run.of("init", "--client", "no.jar", sim.resolve("x/y")).refused())
        .contains("there is no no.jar");
    Path wrong = Files.writeString(scratch.resolve("wrong.yaml"), "fields: {my.a: glob.lightamv}");
    assertThat(
            Run.of("init", "--client", StandInBuild.SOUND, "--profile", wrong, sim.resolve("x"))
                .refused())
        .contains("wrong.yaml:1:");
    assertThat(sim.toFile().list()).containsExactly("mine.yaml");
    assertThat(mine).hasContent("mine");
  }

  @Test
  void aClientOnWhichNothingPassesGetsNoGreenFolder() throws IOException {
    bundle("a", "expect:\n  - {at: end, that: clock.sgtime == 1}\n");
    Files.writeString(tool.resolve("fixtures/cases/sky/session.rec"), "");
    String client = StandInBuild.SOUND;
    assertThatThrownBy(() -> init(client))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("no check passes");
    assertThat(scratch.resolve("fork").toFile().list()).containsExactly("tools");
  }

  @Test
  void everyBundledCheckCanBeMarkedAndLeftOut() throws IOException {
    for (Path name : Bundle.installed().scenarios()) {
      Path file = Run.ROOT.resolve(name);
      List<Check> checks = Scenario.read(file).checks();
      ScenarioText marked = new ScenarioText(Files.readString(file));
      ScenarioText bare = new ScenarioText(Files.readString(file));
      checks.forEach(check -> marked.mark(check, Map.of("client", "a: 'b', #c")));
      checks.forEach(check -> bare.leaveOut(check, "why"));
      bare.leaveOutExpect();
      assertThat(Scenario.parse(file, marked.toString()).checks())
          .allMatch(check -> check.known().equals(Map.of("client", "a: 'b', #c")))
          .map(Check::written)
          .isEqualTo(checks.stream().map(Check::written).toList());
      assertThat(Scenario.parse(file, bare.toString()).checks()).isEmpty();
    }
  }
}
