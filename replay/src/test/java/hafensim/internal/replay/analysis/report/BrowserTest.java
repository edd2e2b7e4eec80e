package hafensim.internal.replay.analysis.report;

import static hafensim.internal.replay.analysis.report.Browser.panel;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Drives the page in a real Chromium. */
class BrowserTest extends InBrowser {
  /**
   * Two stalls, of which the later is the worse, and a setting. The frames before them are at 9.9s
   * and 59.9s.
   */
  private static final List<String> STALLED =
      List.of("--fps", "10", "--stall", "2s@10s", "--stall", "8s@60s", "--set", "rain=off@30s");

  @TempDir Path folder;

  private void open(int status, Object... arguments) {
    Path page = folder.resolve("page.html");
    Run run =
        Run.of(
            Stream.concat(
                    Stream.of("report", "--resources", Run.RESOURCES, "-o", page),
                    Stream.of(arguments))
                .toArray());
    assertThat(run.status()).as(run.err()).isEqualTo(status);
    browser.open(page);
  }

  private Path scenario(String end, String... given) throws IOException {
    return Files.writeString(
        folder.resolve("given.yaml"),
        "given:\n  - "
            + String.join("\n  - ", given)
            + "\nend: "
            + end
            + "\nexpect:\n  - crash: false\n");
  }

  private Path rainy() throws IOException {
    return scenario("80s", "{at: 1s, wth: {rain: [400]}}");
  }

  @Test
  void theMouseZoomsEveryPlotAndGoesToAFinding() throws IOException {
    open(0, rainy(), STALLED);
    assertThat(browser.shown()).containsExactly(0.0, 80.0);
    WebElement plot = browser.one(panel("Clock rates") + " .u-over");
    int width = plot.getSize().getWidth();
    new Actions(browser.driver)
        .moveToElement(plot)
        .clickAndHold()
        .moveByOffset(width / 4, 0)
        .release()
        .perform();
    assertThat(browser.shown().get(0)).isCloseTo(40, within(0.3));
    assertThat(browser.shown().get(1)).isCloseTo(60, within(0.3));

    browser.one(".finding > button").click();
    assertThat(browser.shown()).containsExactly(59.9 - 4, 68.0 + 4);
    assertThat(browser.text(".finding.chosen"))
        .contains("FAULT", "frame-stall", "hafensim state ", "--at 68s");

    new Actions(browser.driver).doubleClick(plot).perform();
    assertThat(browser.shown()).containsExactly(0.0, 80.0);
    WebElement rows = browser.one(panel("Events") + " .u-over");
    new Actions(browser.driver)
        .moveToElement(rows, width * 11 / 80 - width / 2, 10 - rows.getSize().getHeight() / 2)
        .click()
        .perform();
    assertThat(browser.shown()).containsExactly(5.9, 16.0);
    assertThat(browser.text(".finding.chosen [aria-current=true]")).isEqualTo("9.9s");
  }

  @Test
  void theKeyboardDoesItAll() throws IOException {
    open(0, rainy(), STALLED);
    assertThat(browser.text(panel("Weather"))).contains("0 of 1");
    browser.press("+");
    assertThat(browser.shown()).containsExactly(20.0, 60.0);
    browser.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_LEFT, ",");
    assertThat(browser.shown()).containsExactly(0.0, 40.0);
    assertThat(browser.text("#now")).isEqualTo("Cursor at 19.6s");
    assertThat(browser.text(panel("Weather"))).contains("1 of 1");
    browser.press("0");
    assertThat(browser.shown()).containsExactly(0.0, 80.0);

    browser.press(Keys.TAB, Keys.ENTER);
    assertThat(browser.shown()).containsExactly(55.9, 72.0);
    assertThat(browser.one(":focus").getCssValue("outline")).contains("solid 3px");
    browser.press("]");
    assertThat(browser.shown()).containsExactly(5.9, 16.0);
  }

  @Test
  void twoRunsShareThePlotsAndTheFindingsInLightAndDark() {
    open(
        2,
        Run.recording("same-instant"),
        Run.recording("kilns"),
        "--set",
        "smoke=off@20s",
        "--set",
        "smoke=on@40s");
    assertThat(browser.text("#runs")).contains("on@40s (the log ends at ");
    browser.press("n");
    assertThat(browser.text(":focus")).contains("1. A: clock-nan");
    browser.press("..");
    assertThat(browser.text(panel("Clock gap")))
        .containsPattern("(?s)A: [a-z ]+NaN.*B: [a-z ]+-?[0-9]");
    browser.press("n");
    assertThat(browser.text(":focus")).contains("B: plume-leak");
    browser.press("p", "0");
    assertThat(browser.text(".finding.chosen")).contains("A: clock-nan");

    // The colours of run B and of the word NaN, from page.css.
    browser.prefer("light");
    assertThat(browser.pixels("Clock gap", 0xb85400)).isGreaterThan(300);
    assertThat(browser.pixels("Clock gap", 0xc01830)).isPositive();
    browser.prefer("dark");
    assertThat(browser.pixels("Clock gap", 0xb85400)).isZero();
    assertThat(browser.pixels("Clock gap", 0xffab5c)).isGreaterThan(300);
  }

  @Test
  void aFlashOfOneFrameShowsInTenMinutes() throws IOException {
    open(
        0,
        scenario(
            "10m",
            "{at: 0s, light: {amb: '#000000'}}",
            "{at: 301s, inc: false, light: {amb: '#00ff00'}}",
            "{at: 301.01s, inc: false, light: {amb: '#000000'}}"));
    assertThat(browser.pixels("Light", 0x00ff00)).isBetween(16L, 64L);
  }

  @Test
  void aResourcesNameStaysText() throws IOException {
    List<String> names = List.of("</script>", "<!--/<script>", "<img/src=x>", "a/${script}");
    open(
        0,
        scenario(
            "5s",
            "{at: 1s, wth: {"
                + names.stream().map(name -> "'" + name + "': [1]").collect(joining(", "))
                + "}}",
            "{at: 2s, gob: 7, drawable: '<script>'}",
            "{at: 4.5s, resource: '<script>'}"));
    assertThat(browser.all(panel("Weather") + " .label"))
        .map(WebElement::getText)
        .containsExactlyInAnyOrderElementsOf(names);
    assertThat(browser.text("#findings")).contains("The resource <script> was used");
    assertThat(browser.all("script")).hasSize(3);
    assertThat(browser.all("img")).isEmpty();
  }

  @Test
  void aClientsRunSaysWhoseCodeComputedEachField() throws IOException {
    open(0, scenario("5s", "{at: 1s, tm: 1000}"), "--against", StandInBuild.SOUND);
    assertThat(browser.text(".run"))
        .contains("by the model")
        .doesNotContain("Computed", "--client");
    assertThat(browser.text(".run + .run"))
        .contains("--client")
        .containsPattern("by the client's code: .*clock.ctimefac")
        .containsPattern("by our arithmetic.*clock.gap");
  }

  private void openWithOwnFields(String more, Object... options) throws IOException {
    Path profile =
        Files.writeString(
            folder.resolve("ours.yaml"),
            """
            settings:
              my.brightness: {read: haven.Knobs.BRIGHTNESS.get(), write: haven.Knobs.BRIGHTNESS.set(value)}
              my.noSmoke: {read: haven.Knobs.noSmoke}
              my.mode: {read: haven.Knobs.mode}
            fields:
              drawn.amb: haven.Knobs.brighten(glob.lightamb)
              my.ambient: haven.Knobs.brighten(glob.lightamb)
              my.brightness: haven.Knobs.BRIGHTNESS.get()
              my.time: glob.gtime
              my.noSmoke: haven.Knobs.noSmoke
              my.mode: haven.Knobs.mode
              my.season: glob.ast.is
            """
                + more);
    open(
        0,
        scenario("20s", "{at: 1s, tm: 100000000, light: {amb: '#102030'}}"),
        List.of("--fps", "5", "--client", StandInBuild.SOUND, "--profile", profile),
        List.of(options));
  }

  @Test
  void ownFieldsAreLinesAndStrips() throws IOException {
    openWithOwnFields(
        "",
        "--set",
        "my.brightness=0.5@12s",
        "--set",
        "my.mode=NIGHT@15s",
        "--set",
        "my.noSmoke=on@5s");
    browser.prefer("light");
    assertThat(browser.pixels("my.brightness", 0x0b62b8)).isGreaterThan(500);
    assertThat(browser.text(panel("my.time"))).contains("1000000");
    assertThat(browser.text(panel("Own flags, enums")))
        .containsPattern("(?s)my.noSmoke\\s*true.*my.mode\\s*DAY");
    assertThat(browser.text(panel("my.season"))).contains("Absent in every frame.");
    for (String title : List.of("Own colours", "Light as drawn")) {
      assertThat(browser.pixels(title, 0x102030)).isGreaterThan(2000);
      assertThat(browser.pixels(title, 0x422030)).isGreaterThan(2000);
    }
    assertThat(browser.pixels("Light", 0x422030)).isZero();
    assertThat(browser.all(panel("Light as drawn") + " .label")).hasSize(1);
    browser.press(".".repeat(30));
    assertThat(browser.text(panel("my.brightness"))).contains("0.5");
    assertThat(browser.text(panel("Own flags, enums"))).contains("NIGHT");
  }

  @Test
  void aRunThatLacksOwnFieldsSaysSoAndTooManyAreNamed() throws IOException {
    openWithOwnFields(
        IntStream.rangeClosed(7, 18)
            .mapToObj(n -> "  my.n" + n + ": haven.Knobs.setUps\n")
            .collect(joining()),
        "--against",
        "model");
    assertThat(browser.text(panel("my.time"))).contains("A: value", "B: has no my.time");
    assertThat(browser.text(panel("Own colours"))).contains("#102030ff", "B: has no my.ambient");
    assertThat(browser.text("#runs"))
        .contains("my.n17, my.n18 (the page has room for only the profile's first 16 fields)");
    assertThat(browser.all(panel("my.n16"))).hasSize(1);
    assertThat(browser.all(panel("my.n17"))).isEmpty();
    assertThat(browser.all(panel("Light as drawn"))).isEmpty();
  }

  @Test
  void aMarkHasARowAndIsReachedFromTheList() throws IOException {
    Source plain =
        Scenario.sourceOf(
            scenario("80s", "{at: 1s, tm: 1000}", "{at: 30s, light: {}}"),
            new Logs.Options(List.of(), true, false),
            Inputs::open);
    // A scenario cannot make a mark, so its one light becomes one.
    Supplier<Log> marked =
        () ->
            new ForwardingLog(plain.open()) {
              @Override
              public Event next() {
                Event event = super.next();
                return event != null && event.nanos() == 30 * Times.SECOND
                    ? new Event(event.nanos(), new Input.Mark())
                    : event;
              }
            };
    ReportData data =
        ReportData.of(
            new Source(marked, plain.conditions(), List.of(), List.of(), null), "marked.hlog");
    browser.open(
        Files.writeString(folder.resolve("page.html"), Page.of(new Report(List.of(data), null))));
    assertThat(browser.text(panel("Events"))).contains("marks");
    browser.press(Keys.TAB, Keys.ENTER, Keys.TAB, Keys.ENTER);
    assertThat(browser.text(":focus")).isEqualTo("30s mark");
    assertThat(browser.shown()).containsExactly(26.0, 34.0);
  }

  @Test
  void aCrashIsTold() {
    open(1, Run.recording("dark-start"));
    browser.press("n");
    assertThat(browser.text("#runs")).contains("The client crashes at");
    assertThat(browser.text(".finding.chosen")).contains("client-crash");
  }

  @Test
  void aSessionWithNoFramesSaysSo() throws IOException {
    open(2, rainy(), "--stall", "2m@0s");
    browser.press("n", "+", "]");
    assertThat(browser.text(panel("Clock gap"))).contains("No frame ran.");
  }

  @Test
  void aClockThatWasNeverSetSaysSo() throws IOException {
    open(0, rainy());
    assertThat(browser.text("#runs")).contains("The server never set it");
    browser.assertQuiet();
    open(0, scenario("5s", "{at: 1s, tm: 1000}"));
    assertThat(browser.text("#runs")).doesNotContain("The server never set it");
  }

  @Test
  void aTrimmedTopicSaysSo() {
    Path trimmed = folder.resolve("trimmed.hlog");
    Run.of(
            "trim",
            Run.recording("weather"),
            "--resources",
            Run.RESOURCES,
            "--keep",
            "weather",
            "-o",
            trimmed)
        .ok();
    open(0, trimmed);
    assertThat(browser.text(panel("Clock gap"))).contains("This replay has no clock");
    assertThat(browser.text(panel("Weather"))).contains("gfx/fx/rain");
  }

  @Test
  void theOptionsOfARecordingsReplayAreTold() {
    open(0, Run.recording("kilns"), "--set", "smoke=off@20s");
    assertThat(browser.text("#runs")).contains("replayed with --set smoke=off@20s");
  }

  @Test
  void changedInputsAndALossAreTold() throws IOException {
    byte[] live = Files.readAllBytes(Run.FIXTURES.resolve("format-1/live.hlog"));
    open(
        0,
        Files.write(folder.resolve("cut.hlog"), Arrays.copyOf(live, live.length - 3)),
        "--fps",
        "30");
    assertThat(browser.text("#runs"))
        .contains(
            "Changed inputs\nYes.",
            "What the log has lost",
            "the options replace what was recorded");
  }
}
