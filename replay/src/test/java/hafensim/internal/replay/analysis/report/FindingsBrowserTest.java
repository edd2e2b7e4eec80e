package hafensim.internal.replay.analysis.report;

import static hafensim.internal.replay.analysis.report.Browser.panel;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Findings that lie over each other: those of two runs, and a note and a fault. */
class FindingsBrowserTest extends InBrowser {
  @TempDir Path folder;

  private Path scenario(String name, String given, String rest) {
    return write(folder.resolve(name + ".yaml"), "given:\n" + given + "fps: 10\n" + rest);
  }

  private Path stalled(String name, String stalls) {
    return scenario(
        name, "  - {at: 1s, wth: {rain: [4]}}\n", "end: 80s\nstall: [" + stalls + "]\n");
  }

  private void open(Object... arguments) {
    browser.open(page(folder.resolve("page.html"), arguments));
  }

  @Test
  void twoRunsThatDoNotDifferSaySoAndListEachFindingOnce() {
    open(stalled("a", "8s@10s"), stalled("b", "8s@10s"));
    assertThat(browser.text("#pairing")).startsWith("No difference in 720 frames");
    assertThat(browser.all("#pairing button")).isEmpty();
    assertThat(browser.all(".finding")).hasSize(1);
    browser.press("n");
    assertThat(browser.text(".finding")).contains("A and B: frame-stall", "a.yaml", "b.yaml");
  }

  @Test
  void aTimeThatOnlyOneRunHasSaysWhich() {
    open(stalled("a", "8s@10s"), stalled("b", "8s@10s, 5s@60s"));
    assertThat(browser.text("#pairing button")).isEqualTo("They first differ at 1m");
    assertThat(browser.all(".finding")).hasSize(1);
    browser.press("n", "]");
    assertThat(browser.text(".finding"))
        .contains("only in B", "A has 1 and B has 2", "b.yaml", "--at 65s")
        .doesNotContain("a.yaml");
  }

  /** It logs in so many seconds into a day in which the light turns red at 100 s. */
  private Path player(String name, int login, String rest) {
    return scenario(
        name,
        ("  - {at: 0.1s, tm: " + (50_000 + 3 * login) + ", every: 5s, rate: 3}\n")
            + "  - {at: 0.1s, light: {amb: '#ffffff'}, wth: {rain: [4]}}\n"
            + ("  - {at: " + (100 - login) + "s, inc: false, light: {amb: '#ff0000'}}\n"),
        "end: " + (150 - login) + "s\n" + rest);
  }

  @Test
  void alignPutsBothOnTheEarlierOnesAxis() {
    open(player("a", 40, "set: [rain=off@80s]\n"), player("b", 0, ""), "--align");
    assertThat(browser.shown()).containsExactly(0.0, 150.0);
    assertThat(browser.text("#pairing")).contains("A began 40s after B");
    browser.one("#pairing button").click();
    assertThat(browser.text("#now")).isEqualTo("Cursor at 2m, which is 1m20s for A");
    assertThat(browser.text(panel("Weather")))
        .containsPattern("(?s)A: drawn\\s*0 of 1.*B: drawn\\s*1 of 1");
    for (String[] expected : new String[][] {{"99.9", "#ffffffff"}, {"100", "#ff0000ff"}}) {
      browser.open(folder.resolve("page.html"), "#cursor=" + expected[0]);
      assertThat(browser.all("[title='light.amb'] b"))
          .map(value -> value.getText())
          .containsExactly(expected[1], expected[1]);
    }
  }

  @Test
  void aNoteDoesNotPaintOverAFault() {
    // Over half an hour, the two bars start in one pixel.
    open(scenario("a", "  - {at: 1s, wth: {}}\n", "end: 30m\nstall: [2s@10s, 0.6s@12.2s]\n"));
    browser.prefer("light");
    assertThat(browser.text("#findings"))
        .containsPattern("(?s)FAULT.*frame-stall.*note.*frame-stall");
    assertThat(browser.pixels("Events", FAULT)).isGreaterThanOrEqualTo(4 * 16);
  }

  @Test
  void theArrowsScrollADifferenceThatIsWiderThanTheWindow() {
    browser.resize(400, 800);
    open(
        Run.FIXTURES.resolve("reports/swapped-a.yaml"),
        Run.FIXTURES.resolve("reports/swapped-b.yaml"));
    browser.press("+");
    List<Double> shown = browser.shown();
    browser.one("#pairing summary").click();
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(400);
    String scrolled = "document.querySelector('pre').scrollLeft";
    browser.press(Keys.ARROW_RIGHT);
    assertThat(browser.number(scrolled)).isPositive();
    browser.press(Keys.TAB, Keys.ARROW_LEFT);
    assertThat(browser.text("pre:focus")).startsWith("They first differ");
    assertThat(browser.number(scrolled)).isZero();
    assertThat(browser.shown()).isEqualTo(shown);
  }

  @Test
  void aWeatherThatIsHeldTwiceCountsTwice() {
    open(
        Run.FIXTURES.resolve("corners/weather-two-ids/session.rec"),
        scenario("b", "  - {at: 1s, wth: {gfx/fx/quake: []}}\n", "end: 4s\n"),
        "--fps",
        "10");
    assertThat(browser.one("pre").getDomProperty("textContent"))
        .containsPattern("weather.held +gfx/fx/quake gfx/fx/quake +gfx/fx/quake\n");
    assertThat(browser.text(panel("Weather")))
        .containsPattern("(?s)A: drawn\\s*2 of 2.*B: drawn\\s*1 of 1")
        .contains("A: gfx/fx/quake (2)");
  }

  @Test
  void aValueThatLacksItsResourceIsUnknownAndNotAbsent() {
    String given = "  - {at: TIME, gob: 7, drawable: gfx/terobjs/nowhere}\n";
    open(scenario("a", given.replace("TIME", "1s"), "end: 4s\n"));
    assertThat(browser.text("[title='sprouts.drawn'] b")).isEqualTo("unknown");
    assertThat(browser.text("#verdict")).endsWith("not everything was looked at");

    assertThat(browser.text("body")).containsOnlyOnce("the missing resources");
    Path always = scenario("b", given.replace("TIME", "0s"), "end: 4s\n");
    browser.open(page(folder.resolve("always.html"), always));
    assertThat(browser.text(panel("Sprouts"))).contains("Unknown in every frame.");
    assertThat(browser.text(panel("Light"))).contains("Absent in every frame.");
  }
}
