package hafensim.internal.replay.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.analysis.explain.Played;
import hafensim.internal.replay.analysis.explain.Samples;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class SpeedBrowserTest extends InBrowser {
  @TempDir Path folder;

  @Test
  void theStacksOfTheTimeInViewAreMergedAndReachedByKeys() {
    Played game =
        new Played()
            .quick(15)
            .hitches(6, Samples.running("haven.Icons.<init>"))
            .collect(5, 450, false)
            .quick(20);
    game.hitches(
            8, Samples.blocked("haven.MiniMap.read", "haven.Map" + "Long".repeat(30) + ".save"))
        .collect(5, 380, true);
    browser.open(
        page(folder.resolve("slow.html"), game.write(folder.resolve("slow.hlog"))), "#cursor=30");
    assertThat(browser.text(Browser.panel("Heap") + " .entry b")).isEqualTo("450");
    assertThat(browser.pixels("Heap", RUN_A)).isPositive();
    assertThat(browser.pixels("Frame length", RUN_A)).isPositive();
    assertThat(browser.all(".stacks summary"))
        .map(WebElement::getText)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("24 (57%) a lock (haven.MapFile)"),
            second -> assertThat(second).startsWith("18 (43%) the method haven.Icons.<init>"));

    browser.resize(400, 800);
    browser.run("document.getElementById('panels').focus()");
    browser.press(Keys.TAB, Keys.ENTER);
    assertThat(browser.text(".stacks details[open] pre"))
        .containsSubsequence(
            "24 samples", "haven.MiniMap.read", "The owner of its lock:", "Long.save");
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(400);

    browser.press("0");
    assertThat(browser.text(":focus")).as("the focus outlives a new list").startsWith("24 (57%)");
    browser.press("+", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(browser.text(".stacks details[open] summary")).startsWith("24 (100%) a lock");
    browser.press("n");
    assertThat(browser.text(".stacks"))
        .contains("(100%) the method haven.Icons.<init>")
        .doesNotContain("a lock");
  }
}
