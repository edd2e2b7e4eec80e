package hafensim.internal.replay.analysis.align;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlignTest {
  @TempDir Path scratch;

  /**
   * A player who logs in so many seconds into one world's day. It rains from 300 s, and the light
   * turns red at 400 s.
   */
  private Path player(String name, int login, String more) throws IOException {
    Function<Integer, String> at = seconds -> "  - {at: " + (seconds - login) + "s, ";
    String text =
        "given:\n"
            + "  - {at: 0.1s, tm: "
            + (50_000 + 3 * login)
            + ", light: {amb: \"#ffffff\"}}\n"
            + "  - {at: 5.1s, tm: "
            + (50_015 + 3 * login)
            + ", every: 5s, rate: 3}\n"
            + at.apply(300)
            + "wth: {rain: [400]}}\n"
            + at.apply(400)
            + "light: {amb: \"#ff0000\"}}\n"
            + "end: "
            + (600 - login)
            + "s\nfps: 10\n";
    Path base = Files.writeString(scratch.resolve(name + "-base.yaml"), text);
    Run.of("import", base, "-o", scratch.resolve(name + ".hlog")).ok();
    return Files.writeString(
        scratch.resolve(name + ".yaml"), "log: " + name + ".hlog\nfps: 10\n" + more + "\n");
  }

  private Run align(String changeOfB) throws IOException {
    return Run.of("diff", player("a", 0, ""), player("b", 122, changeOfB), "--align");
  }

  private String apart(String changeOfB) throws IOException {
    Run run = align(changeOfB);
    assertThat(run.status()).as(run.err() + run.out()).isEqualTo(1);
    return run.out().replaceAll("\\s+", " ");
  }

  @Test
  void twoHealthyPlayersAreTogetherWhateverTheirLoginTimes() throws IOException {
    assertThat(align("").ok())
        .contains(
            "B began 122s after A",
            "Clock      together",
            "Light      together",
            "Weather    together");
  }

  @Test
  void theVerdictSaysWhenOnlyOneWasInTheWorld() throws IOException {
    assertThat(align("end: 400s").ok())
        .contains("the time before 122.1s (only one", "the time after 522s (only one");
  }

  @Test
  void theVerdictNamesWhatIsNeverCompared() throws IOException {
    assertThat(align("set: [smoke=off]").ok())
        .containsPattern(
            "never differed .* Not looked at: the fields .*plumes\\.\\*.*"
                + " the tables .*grids.*each player's own");
  }

  /** Two players with one clock, who are both sent the first messages and then each their own. */
  private Run pair(String both, String forA, String forB) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String own : List.of(forA, forB)) {
      files.add(
          Files.writeString(
              scratch.resolve(files.size() + ".yaml"),
              "fps: 10\nend: 20s\ngiven: [{at: 1s, tm: 1000, every: 5s}, " + both + own + "]\n"));
    }
    return Run.of("diff", files, "--align");
  }

  @Test
  void theCloudsScaleAndAnObjectThatOnlyOneStillHasAreTold() {
    Path reports = Run.FIXTURES.resolve("reports");
    Run run =
        Run.of(
            "diff",
            reports.resolve("two-players-a.yaml"),
            reports.resolve("two-players-b.yaml"),
            "--align");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replaceAll("\\s+", " "))
        .containsPattern("clouds.scale was 0.000666[0-9]* for A, and 0.0666[0-9]* for B")
        .containsPattern("10s..[0-9.]+s: only B had object 8, though A had its neighbour");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "wth: {rain: [400, 10, 0, -300]}|wth: {rain: [400, 90, 0, -300]}|wind.x was 10 for A",
        "wth: {rain: [40, 10, 0, -300]}|wth: {rain: [400, 20, 0, -300]}|wind.x was 10 for A",
        "wth: {wet: ['#204060', 8]}|wth: {wet: ['#ff4060', 8]}|ground.wetColour was #204060ff",
        "wth: {gfx/fx/quake: [1]}|wth: {gfx/fx/quake: [5]}|weather gfx/fx/quake arguments was [1]"
            + " for A",
        "astro: {dt: 0.5}|astro: {dt: 0.6}|astro.dt was 0.5 for A, and 0.6 for B",
        "gob: 7, plume: 1|gob: 7, move: {x: 0}|on object 7, overlay 1 was gfx/fx/ismoke for A",
        "gob: 7, drawable: gfx/a|gob: 7, drawable: gfx/b|on object 7, resource was gfx/a for A",
      })
  void eachValueThatBothShouldSeeIsCompared(String a, String b, String words) throws IOException {
    Run run = pair("", "{at: 2s, " + a + "}", "{at: 2s, " + b + "}");
    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(run.out().replaceAll("\\s+", " ")).contains(words);
  }

  @Test
  void midnightIsNoJump() throws IOException {
    pair("", "{at: 2s, astro: {dt: 0.9999}}", "{at: 2s, astro: {dt: 0.0001}}").ok();
  }

  @Test
  void anObjectIsMissedOnlyWhereThePlayerShouldSeeIt() throws IOException {
    String both = "{at: 1s, gob: 1, move: {x: 0}}, {at: 1s, gob: 7, move: {x: 495}}, ";
    String player = "{at: 1s, player: 1}";
    // At the edge of the view, a neighbour says nothing.
    pair(both, player, "{at: 2s, gob: 8, move: {x: 506}}").ok();
    pair(both, "", "{at: 2s, gob: 8, move: {x: 110}}").ok();
    assertThat(pair(both, player, "{at: 2s, gob: 8, move: {x: 110}}").out())
        .contains("only B had object 8, though A was near it");
  }

  @Test
  void aSettingAccountsForTheWeather() throws IOException {
    assertThat(apart("set: [rain=off@200s]"))
        .contains(
            "Clock together",
            "Light together",
            "322s..600s (200s..478s for B)",
            "weather.drawn was gfx/fx/rain for A, and (none) for B",
            "B had set rain=off@200s");
  }

  @Test
  void aLateMessageAccountsForTheLight() throws IOException {
    assertThat(apart("delay: [{kind: light, during: 100s.., by: 30s}]"))
        .contains(
            "Weather together",
            "light.amb was #ff0000ff for A, and #ffffffff for B",
            "A's last such message was at 400s",
            "B's last such message was at 0.1s");
  }

  @Test
  void aStallAccountsForTheClock() throws IOException {
    // B stands still for 20 s, less the half second that is not noticed, at a rate of 3.
    assertThat(apart("stall: [20s@50s]"))
        .containsPattern(
            "B was 58\\.[0-9] game seconds behind A - B had a frame-stall at 49.9s..70s");
  }

  @Test
  void lateClockUpdatesDoNotShiftTheLineUp() throws IOException {
    assertThat(align("delay: [{kind: tm, during: 20s..60s, by: 3s}]").out())
        .contains("B began 122s after A");
  }

  @Test
  void sessionsThatShareNoGameTimeAreRefused() throws IOException {
    assertThat(
            Run.of("diff", player("a", 0, "end: 100s"), player("b", 122, ""), "--align").refused())
        .contains("share no game time");
  }
}
