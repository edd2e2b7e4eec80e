package hafensim.internal.replay.analysis.report;

import static hafensim.internal.replay.analysis.report.Browser.panel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.replay.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The mouse, the keys, the address and a narrow window, all on one page of 30 seconds. */
class HandlingBrowserTest extends InBrowser {
  @TempDir static Path folder;

  private void open(String fragment) {
    browser.open(
        page(folder.resolve("walks.html"), Run.recording("walks"), "--stall", "887ms@13s"),
        fragment);
  }

  @Test
  void anInjectedStallIsAWhatIf() {
    open("");
    assertThat(browser.text("#runs"))
        .contains("Changed inputs\nYes. A stall of 0.887s at 13s was injected");
    assertThat(browser.text("#verdict")).contains("with changed inputs");
    assertThat(browser.text(".finding:last-child"))
        .contains("frame-stall", "injected, not recorded");
  }

  @Test
  void aDragThatStraysAboveOrBelowEndsWhereItIsLetGo() {
    open("");
    WebElement plot = browser.one(panel("Clock gap") + " .u-over");
    int tenth = plot.getSize().getWidth() / 10;
    for (int down : List.of(-150, 150)) {
      browser.press("0");
      browser
          .mouse()
          .moveToElement(plot)
          .clickAndHold()
          .moveByOffset(tenth, 0)
          .moveByOffset(tenth, down)
          .release()
          .perform();
      assertThat(browser.shown().get(0)).isCloseTo(15, within(0.2));
      assertThat(browser.shown().get(1)).isCloseTo(21, within(0.2));
    }
  }

  @Test
  void zoomInKeepsToTheCursorThatWasPutAndNotToThePointersWay() {
    open("#cursor=10");
    WebElement plot = browser.one(panel("Clock gap") + " .u-over");
    browser.mouse().moveToElement(plot, 2 * plot.getSize().getWidth() / 5, 0).perform();
    assertThat(browser.text("#now")).matches("Cursor at 2[67].*");
    browser.one("[data-key='+']").click();
    assertThat(browser.shown()).containsExactly(5.0, 20.0);
    browser.mouse().moveToElement(plot).click().moveToLocation(0, 0).perform();
    assertThat(browser.text("#now")).matches("Cursor at 12\\.[45].*");
  }

  @Test
  void anotherTimeOfAFindingHasItsOwnObjectCauseAndCommand() {
    open("#finding=1");
    assertThat(browser.text(".finding.chosen"))
        .contains(
            "Object 1959582193 (gfx/terobjs/kiln) froze",
            "the worst of 6",
            "no step came for it from 25s",
            "--at 30s");
    browser.one(".finding.chosen dd button").click();
    String text = browser.text(".finding.chosen");
    assertThat(text)
        .contains("2.617s to 6s, one of 6", "Tested only for the worst time", "--at 5.983333333s")
        .doesNotContain("1959582193", "from 25s");
    assertThat(text)
        .contains(browser.text(".told").split(",", -1)[0] + " (gfx/terobjs/kiln) froze for 3.383s");
  }

  @Test
  void aCommandIsReachedAndCopiedByKeyboard() {
    open("");
    browser.press("p", Keys.TAB);
    String command = browser.text("code:focus");
    assertThat(command).startsWith("hafensim state ").endsWith("--at 13.9s");
    browser.press(Keys.TAB, Keys.ENTER);
    browser.driver.executeAsyncScript(
        "const wait = () => document.activeElement.textContent === 'Copy' ? setTimeout(wait, 10) :"
            + " arguments[0](); wait()");
    assertThat(browser.text(":focus")).isEqualTo("Copied");
    browser.run("document.body.appendChild(document.createElement('textarea')).focus()");
    browser.mouse().keyDown(Keys.CONTROL).sendKeys("v").keyUp(Keys.CONTROL).perform();
    assertThat(browser.one("textarea").getDomProperty("value")).isEqualTo(command);
  }

  @Test
  void aFindingIsClosedByItsHeadItsButtonOrEscape() {
    open("");
    List<Runnable> ways =
        List.of(
            () -> browser.one(".chosen > button").click(),
            () -> browser.one(".chosen .close").click(),
            () -> browser.press(Keys.ESCAPE));
    for (Runnable close : ways) {
      browser.press("n");
      List<Double> shown = browser.shown();
      assertThat(browser.driver.getCurrentUrl()).contains("finding=1");
      close.run();
      assertThat(browser.text("#findings")).doesNotContain("Rule");
      assertThat(browser.shown()).isEqualTo(shown);
      assertThat(browser.driver.getCurrentUrl()).doesNotContain("finding=");
    }
  }

  @Test
  void aReloadKeepsTheRangeTheCursorAndTheFinding() {
    open("");
    browser.press("n", "n", "]", "+", ".", ".");
    List<Double> shown = browser.shown();
    String cursor = browser.text("#now");
    String finding = browser.text(".finding.chosen");
    assertThat(shown).containsExactly(2.0, 6.0);
    assertThat(cursor).isEqualTo("Cursor at 4.08s");
    assertThat(finding).contains("2. move-snap", "4s, one of 10");
    browser.driver.navigate().refresh();
    assertThat(browser.shown()).isEqualTo(shown);
    assertThat(browser.text("#now")).isEqualTo(cursor);
    assertThat(browser.text(".finding.chosen")).isEqualTo(finding);
  }

  @Test
  void anAddressThatMakesNoSenseShowsAll() {
    open("#from=9&to=x&cursor=Infinity&finding=99&time=-1");
    assertThat(browser.shown()).containsExactly(0.0, 30.0);
    assertThat(browser.text("#now")).isEqualTo("Cursor at 15s");
    assertThat(browser.all(".finding.chosen")).isEmpty();
  }

  @Test
  void aNarrowWindowHoldsItAllAndNextFindingKeepsThePlotsInView() {
    browser.resize(400, 800);
    open("");
    for (int finding = 1; finding <= 3; finding++) {
      browser.one("[data-key=n]").click();
      assertThat(browser.text("#chosen")).startsWith(finding + ". ");
      assertThat(browser.number("document.querySelector('#panels').getBoundingClientRect().top"))
          .isBetween(0.0, 250.0);
      assertThat(browser.number("document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(browser.number("document.documentElement.clientWidth"));
    }
    assertThat(
            browser.number(
                "Math.max(...[...document.querySelectorAll('.entry b')].map(b =>"
                    + " b.getBoundingClientRect().right))"))
        .isBetween(100.0, 400.0);
  }

  @Test
  void enterOnNextFindingGoesOnEachTime() {
    open("");
    browser.one("[data-key=n]").sendKeys(Keys.ENTER);
    browser.press(Keys.ENTER);
    assertThat(browser.text(".finding.chosen")).contains("2. move-snap");
    browser.one("[data-key=p]").sendKeys(Keys.SPACE);
    browser.press(Keys.SPACE);
    assertThat(browser.text(".finding.chosen")).contains("frame-stall");
  }

  private double topOfThePlots() {
    return browser.number("document.querySelector('#panels').getBoundingClientRect().top");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#cursor=10", "#from=5&to=9", "#finding=2"})
  void aLinkToAMomentScrollsANarrowWindowToThePlots(String fragment) {
    browser.resize(400, 600);
    open("");
    assertThat(topOfThePlots()).isGreaterThan(600);
    open(fragment);
    assertThat(topOfThePlots()).isBetween(0.0, 250.0);
  }

  @Test
  void aStallInTheListScrollsANarrowWindowToThePlots() {
    browser.resize(400, 600);
    open("");
    browser.one("aside summary").click();
    browser.one("#events button").click();
    assertThat(topOfThePlots()).isBetween(0.0, 250.0);
  }
}
