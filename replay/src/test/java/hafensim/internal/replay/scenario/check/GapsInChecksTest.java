package hafensim.internal.replay.scenario.check;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No check passes in silence on a frame, a value or a thing that it did not have. */
class GapsInChecksTest {
  private static final Path REPORTS = Run.FIXTURES.resolve("reports");
  private static final String CRASHING =
      """
      fps: 4
      given: [{at: 1s, tm: 1000, gob: 6}, {at: 2s, wth: {rain: []}}, {at: 5s, gob: 7, plume: 1}]
      end: 10s
      """;

  /** Object 7 has a resource that is missing, and object 8 one that is not. */
  private static final String HALF_KNOWN =
      """
      fps: 4
      given:
        - resource: {name: gfx/wheat, plant: growing, sprouts: 2}
        - {at: 1s, gob: 7, drawable: {resource: gfx/lost, bytes: "0A"}, plume: 1, wth: {rain: [400]}}
        - {at: 1s, gob: 8, drawable: {resource: gfx/wheat, bytes: "00"}}
      end: 5s
      """;

  @TempDir Path scratch;

  private Run check(String text, Object... options) throws IOException {
    return Run.of("check", Files.writeString(scratch.resolve("a.yaml"), text), List.of(options));
  }

  /** All that a run printed, given that its last line points to gaps. */
  private static String withGaps(Run run) {
    assertThat(verdict(run)).contains("Not looked at: a part of 1 scenario");
    return run.out();
  }

  private static String verdict(Run run) {
    return run.out().lines().reduce("", (before, line) -> line);
  }

  @Test
  void whatAKnownCrashCutsOffIsListedAndNotCounted() throws IOException {
    Path xml = scratch.resolve("junit.xml");
    Run run = Run.of("check", REPORTS.resolve("known-crash.yaml"), "--junit", xml);
    assertThat(
            run.ok().lines().filter(line -> line.contains("cut off by the client's crash at 2s")))
        .hasSize(2);
    assertThat(withGaps(run)).contains(" 0 checks passed", "2 cut off", "s (the client crashed)");
    assertThat(Files.readString(xml))
        .contains("tests=\"3\" failures=\"0\" errors=\"0\" skipped=\"3\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "at: 1s, that: gobs.count == 1|1 check passed",
        "always: gobs.count < 2, during: ..1.75s|1 check passed",
        "never: gobs.count == 1|1 failed",
        "at: 2s, that: gobs.count == 1|1 cut off",
        "at: end, that: gobs.count == 1|1 cut off",
        "always: gobs.count < 2|1 cut off",
        "always: gobs.count < 2, during: 1s..3s|1 cut off",
        "always: gobs.count < 2, known: a second comes|1 cut off",
        "never: present(gob(7))|1 cut off",
        "when: gobs.count == 1, eventually: t > 1|1 cut off",
        "when: t == 1, during: ..1s, eventually: gobs.count == 2, within: 9s|1 cut off"
      })
  void aCrashCutsOffOnlyWhatReachesIt(String claim, String words) throws IOException {
    Run run = check(CRASHING + "expect: [{crash: false, known: no rate}, {" + claim + "}]");
    assertThat(verdict(run)).contains(words, "1 known bug", "0 errors");
  }

  @Test
  void aCrashedReplayLeavesItsGoldenAlone() throws IOException {
    String crashing = Files.readString(REPORTS.resolve("crashing-golden.yaml"));
    Path golden = scratch.resolve("a.golden");
    assertThat(check(crashing, "--update").status()).isEqualTo(1);
    assertThat(golden).doesNotExist();
    check(crashing.replace("[]", "[400]"), "--update").ok();
    String good = Files.readString(golden);
    Run run = check(crashing, "--update");
    assertThat(run.status()).isEqualTo(1);
    assertThat(verdict(run)).contains(" 0 checks passed", "1 cut off");
    assertThat(check(crashing + "expect: [{crash: false, known: no rate}]", "--update").ok())
        .contains("left as it is");
    assertThat(golden).hasContent(good);
  }

  @Test
  void aGoldenOfACrashThatIsExpectedIsWritten() throws IOException {
    Run run =
        check(CRASHING + "expect: [{crash: true}]\ngolden: {fields: [clock.gtime]}", "--update");
    assertThat(run.ok()).contains("wrote a.golden");
    assertThat(withGaps(run)).contains("2 checks passed", "s (the client crashed)");
  }

  @Test
  void aReplayThatSawLessLeavesItsGoldenAlone() throws IOException {
    String golden = "\nfps: 4\ngolden: {fields: [sprouts.drawn]}\nlog: ";
    String resources = "resources: " + Run.RESOURCES;
    check(resources + golden + Run.recording("fields"), "--update").ok();
    String good = Files.readString(scratch.resolve("a.golden"));
    assertThat(check(golden + Run.recording("fields")).refused())
        .contains("sprouts.drawn is unknown");
    assertThat(check(golden + Run.recording("fields"), "--update").refused())
        .contains("left as it is");
    assertThat(check(resources + golden + REPORTS.resolve("cut.rec"), "--update").refused())
        .contains("cut short");
    assertThat(scratch.resolve("a.golden")).hasContent(good);
  }

  @Test
  void aGoldenOfUnknownValuesSaysSo() throws IOException {
    Run run = check(HALF_KNOWN + "golden: {fields: [sprouts.drawn, gobs.count]}", "--update");
    assertThat(withGaps(run))
        .contains("1 check passed", "sprouts.drawn in the golden")
        .doesNotContain("gobs");
    assertThat(scratch.resolve("a.golden")).content().contains(" absent\n");
  }

  @Test
  void aValueThatLacksItsResourceIsNotAbsent() throws IOException {
    Path file = REPORTS.resolve("no-resources.yaml");
    Run run = Run.of("check", file);
    assertThat(run.refused()).contains("unknown is not absent");
    assertThat(run.out()).contains(" 0 checks passed", "3 errors", "gfx/terobjs/plants/");
    String supplied = Files.readString(file).replace("..", Run.FIXTURES.toString());
    assertThat(verdict(check(supplied + "resources: " + Run.RESOURCES))).contains("3 failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "always: absent(sprout(7, 0).x)|2",
        "always: t < 1 or absent(gob(7).sprouts)|2",
        "always: t < 2 or absent(prev(sprouts.drawn))|2",
        "always: t < 1 or absent(sprouts.drawn + 1)|2",
        "always: t < 1 or absent(wet.shine > 0 or sprouts.drawn > 0)|2",
        "always: sprouts.drawn < 9\\n    known: too many|2",
        "when: t == 0.25 or sprouts.drawn > 9\\n    eventually: t < 1|2",
        "when: t == 1\\n    eventually: absent(sprouts.drawn)\\n    within: 1s|2",
        "when: t == 1\\n    eventually: t == 2 or sprouts.drawn > 9\\n    within: 2s|0",
        "always: t > 0 or sprouts.drawn > 0|0",
        "always: absent(sprout(8, 2)) and absent(overlay(7, 1).shown) == (t < 1)|0",
        "always: t < 4 and (t < 1 or sprouts.drawn > 0)|1",
        "never: present(gob(7)) and gob(7).bytes == \"0A\"|1",
        "never: present(gob(7)) and \"0a\" == gob(7).bytes|1",
        "always: t < 2 or prev(gob(7).bytes) != \"0A\"|1",
        "never: present(overlay(7, 1)) and overlay(7, 1).bytes == \"001E0000000C00142805\"|1",
        "never: present(gob(7)) and gob(7).bytes == \"A\"|2",
        "never: present(gob(7)) and gob(7).bytes == \"0x0a\"|2",
        "never: present(gob(7)) and gob(7).resource == \"0a\"|2"
      })
  void onlyWhatIsKnownDecides(String claim, int status) throws IOException {
    Run run = check(HALF_KNOWN + "expect:\n  - " + claim.replace("\\n", "\n"));
    assertThat(run.status()).as(run.out()).isEqualTo(status);
    assertThat(verdict(run)).doesNotContain("Not looked at");
  }

  @Test
  void bytesAndColoursAreReadInEitherCase() throws IOException {
    assertThat(Run.of("check", REPORTS.resolve("hex-case.yaml")).status()).isEqualTo(1);
    String lit = "given: [{at: 0s, light: {amb: \"#ab00CD\"}}]\nend: 1s\n";
    check(lit + "expect: [{always: 'light.amb == \"#AB00cdFF\"'}]").ok();
  }

  @Test
  void anOverlayThatIsNeverSentIsWarnedOf() {
    Run run = Run.of("check", REPORTS.resolve("wrong-overlay.yaml"), "--github");
    assertThat(run.ok()).contains("  warning: ", "::warning file=");
    assertThat(withGaps(run)).contains("object 7 is never sent an overlay 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sprout(8, 5).x",
        "argument(gfx/fx/rain, 3).number",
        "wth(1).count",
        "unshown(7, 2).gob",
        "particle(\"flake\", 0).x"
      })
  void soIsAnyThingThatIsNeverThere(String column) throws IOException {
    String thing = column.substring(0, column.lastIndexOf('.'));
    Run run =
        check(HALF_KNOWN + "expect:\n  - never: present(" + thing + ") and " + column + " > 0");
    assertThat(run.status()).isZero();
    assertThat(withGaps(run)).contains(thing.substring(thing.indexOf('(')));
  }

  @Test
  void aRecordingWithNoCloseIsWarnedOfWhereACheckReachesPastIt() throws IOException {
    Run run = Run.of("check", REPORTS.resolve("cut.yaml"));
    assertThat(run.ok()).contains("  warning: ");
    assertThat(withGaps(run)).containsOnlyOnce("stops at 2s with no close");
    String log = "log: " + REPORTS.resolve("cut.rec") + "\n";
    assertThat(withGaps(check(log + "expect: [{never: gobs.count > 99}]")))
        .contains("the session after 2s");
    assertThat(check(log + "expect: [{at: 1s, that: gobs.count < 99}]").ok())
        .doesNotContain("warning");
    assertThat(check(log + "end: 1s\nexpect: [{never: gobs.count > 99}]").ok())
        .doesNotContain("warning");
  }

  @Test
  void thatTheClientDoesNotCrashRestsOnEveryResource() throws IOException {
    assertThat(withGaps(check(HALF_KNOWN + "expect: [{crash: false}]")))
        .contains("missing resources gfx/lost");
  }

  @Test
  void aShardMayBeEmptyOnlyIfAnotherHasWork() throws IOException {
    String text = "name: Alpha\n" + HALF_KNOWN + "expect: [{at: 1s, that: gobs.count == 2}]";
    assertThat(check(text, "--shard", "2/2", "--filter", "alpha").ok()).contains("other shards");
    for (String shard : List.of("1/2", "2/2")) {
      assertThat(check(text, "--shard", shard, "--filter", "omega").refused())
          .contains("no scenario has 'omega'");
    }
  }

  @Test
  void everySuiteAndCaseHasItsTime() throws IOException {
    Path xml = scratch.resolve("junit.xml");
    Run.of(
            "check",
            REPORTS.resolve("known-crash.yaml"),
            REPORTS.resolve("cut.yaml"),
            "--junit",
            xml)
        .ok();
    assertThat(Files.readAllLines(xml).stream().filter(line -> line.startsWith("<test")))
        .hasSize(1 + 2 + 4)
        .allMatch(line -> line.matches("<[^>]* time=\"[0-9]+\\.[0-9]{3}\".*"));
  }
}
