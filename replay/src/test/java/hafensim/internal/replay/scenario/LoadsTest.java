package hafensim.internal.replay.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadsTest {
  private static final String KILN = "{at: 1s, gob: 7, drawable: gfx/terobjs/kiln}";

  @TempDir Path scratch;

  private Path write(String name, String given, String rest) throws IOException {
    return Files.writeString(
        scratch.resolve(name + ".yaml"), "fps: 10\nend: 10s\ngiven: [" + given + "]\n" + rest);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gob: 7, drawable: a/b",
        "gob: 7, composite: a/b",
        "gob: 7, custom: a/b",
        "gob: 7, overlay: {id: 1, resource: a/b}",
        "wth: {a/b: []}"
      })
  void whateverWaitsForAFailedLoadCrashesWhenItEnds(String use) throws IOException {
    String given = "{resource: {name: a/b, loadTime: 3s, fails: true}}, {at: 1s, " + use + "}";
    Run.of("check", write("a", given, "expect: {crash: a/b failed to load, during: 3s..3s}")).ok();
  }

  @Test
  void aDelayedMessageComesAfterALoggedAndAGivenOneOfItsInstant() throws IOException {
    Run.of(
            "trim",
            write("a", "{at: 1s, tm: 3}, {at: 2s, tm: 1}", ""),
            "-o",
            scratch.resolve("a.hlog"))
        .ok();
    Path late =
        write("b", "{at: 2s, tm: 2}", "log: a.hlog\ndelay: {kind: tm, during: ..1s, by: 1s}");
    assertThat(Run.of("cat", late).ok())
        .containsSubsequence("\"time\":1", "\"time\":2", "\"time\":3");
  }

  @Test
  void aFailedLoadThatNothingNeedsDoesNoHarm() throws IOException {
    String given = "{resource: {name: a/b, fails: true}}, " + KILN;
    Run.of("check", write("a", given, "expect: {at: end, that: gobs.count == 1}")).ok();
  }

  @Test
  void twoIdsOfOneNameShareOneLoad() throws IOException {
    String first = "{resource: {name: a/b, id: '#1', loadTime: 3s}}, ";
    String second = "{at: 1s, resource: {name: a/b, id: '#2'%s}, gob: 7, drawable: '#2'}";
    String checks = "expect: [{at: 2.9s, that: gobs.count == 0}, {at: 3s, that: gobs.count == 1}]";
    Run.of("check", write("a", first + second.replace("%s", ""), checks)).ok();
    assertThat(
            Run.of("check", write("b", first + second.replace("%s", ", fails: true"), checks))
                .err())
        .contains("a client loads a/b once");
  }

  @Test
  void aLogKeepsItsLoadsAndAScenarioCanChangeThem() throws IOException {
    Path slow = write("a", "{resource: {name: gfx/terobjs/kiln, loadTime: 2s}}, " + KILN, "");
    Run.of("trim", slow, "-o", scratch.resolve("a.hlog")).ok();
    String checks = "log: a.hlog\nexpect: [{at: 1.9s, that: gobs.count == 0}, ";
    Run.of("check", write("b", "", checks + "{at: 2s, that: gobs.count == 1}]")).ok();
    String fails = "{resource: {name: gfx/terobjs/kiln, loadTime: 4s, fails: true}}";
    Path failing = write("c", fails, checks + "{crash: failed to load, during: 4s..4s}]");
    Run.of("check", failing).ok();
    Run.of("trim", failing, "-o", scratch.resolve("c.hlog")).ok();
    assertThat(Run.of("replay", scratch.resolve("c.hlog")).err()).contains("failed to load");
  }

  @Test
  void shrinkKeepsTheFailureAndDropsTheWait() throws IOException {
    String given = "{resource: {name: gfx/terobjs/kiln, loadTime: 3s, fails: true}}, " + KILN;
    assertThat(Run.of("shrink", write("a", given, "expect: {crash: false}"), "-o", scratch).ok())
        .contains("{name: gfx/terobjs/kiln, fails: true}");
  }

  @Test
  void aSweepFindsASlowLoadAndShrinkKeepsIt() throws IOException {
    Path file =
        write(
            "a",
            "{at: 1s, wth: {rain: [9]}}",
            "expect: {always: count(weather.held) == count(weather.drawn)}");
    Path found = scratch.resolve("found");
    Run sweep = Run.of("sweep", file, "--faults", "load", "--seeds", 20, "-o", found);
    assertThat(sweep.out()).containsPattern("load: the resources named in .* to load");
    String seed = sweep.out().split("\\s+", 4)[2];
    Path failure = found.resolve("a-seed-" + seed + ".yaml");
    assertThat(Run.of("shrink", failure, "-o", scratch).ok()).contains("loadTime: ");
  }

  @Test
  void aClientWaitsAndFailsAsTheModelDoes() {
    Path objects = Run.ROOT.resolve("scenarios/objects");
    assertThat(
            Run.of("check", objects, "--filter", "-load.yaml", "--client", StandInBuild.SOUND).ok())
        .contains("2 scenarios: 6 checks passed on the client's code");
  }
}
