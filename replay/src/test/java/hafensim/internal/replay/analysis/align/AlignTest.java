package hafensim.internal.replay.analysis.align;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
  void theVerdictNamesWhatIsNeverCompared() throws IOException {
    assertThat(align("set: [smoke=off]").ok())
        .containsPattern("never differed .* Not looked at: .*smoke.*--align does not compare");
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
  void lateFiguresDoNotShiftTheLineUp() throws IOException {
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
