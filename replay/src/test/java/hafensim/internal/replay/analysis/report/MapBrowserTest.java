package hafensim.internal.replay.analysis.report;

import static hafensim.internal.replay.analysis.report.Browser.panel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.replay.Run;
import hafensim.internal.sim.view.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class MapBrowserTest extends InBrowser {
  private static final String CANVAS = ".map canvas";

  @TempDir static Path folder;

  /** Object 7 freezes and then snaps at 5s, and object 9 comes back after its removal. */
  private void open(String fragment) {
    Path scenario =
        write(
            folder.resolve("lossy.yaml"),
            """
            given:
              - {at: 0.5s, gob: 8, move: {x: 100, y: 50}, player: 8}
              - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, walk: {vx: 33, for: 8s}}
              - {at: 1s, gob: 9, frame: 10, init: true, move: {x: 0, y: 110}}
              - {at: 2s, gob: 9, frame: 15, remove: true}
              - {at: 3s, gob: 9, frame: 12, move: {x: 55, y: 110}}
            drop: {kind: step, during: 2.1s..4.9s}
            end: 20s
            """);
    browser.open(page(folder.resolve("lossy.html"), scenario), fragment);
    browser.prefer("light");
  }

  @Test
  void aFreezeASnapAndAGhostCanBeSeen() {
    open("");
    assertThat(browser.text(panel("Map"))).contains("3 objects.", "Object 8, the player");
    browser.press("n");
    assertThat(browser.text(".finding.chosen")).contains("move-freeze");
    // It stands at 1.5s of its walk, and the step at 5s takes it to 4s.
    assertThat(browser.text(".told")).contains("Object 7", "walking", "(49.5, 0); sent (0, 0)");
    browser.press("p");
    assertThat(browser.text(".finding.chosen")).contains("move-snap");
    assertThat(browser.text(".told")).containsPattern("drawn at \\(132(\\.[0-9])?, 0\\)");
    // With the cursor well before it, all that is red is the jump.
    browser.press(",".repeat(45));
    assertThat(browser.pixelsOf(CANVAS, FAULT)).isGreaterThan(100);
    assertThat(browser.pixelsOf(CANVAS, RUN_A)).isGreaterThan(300);
    browser.press(Keys.ESCAPE);
    assertThat(browser.pixelsOf(CANVAS, FAULT)).isZero();
    assertThat(browser.pixelsOf(CANVAS, RUN_A)).isLessThan(100);

    browser.press("n", "n");
    assertThat(browser.text(".finding.chosen")).contains("ghost-object");
    assertThat(browser.text(".told")).contains("Object 9", "sent (55, 110)");
    assertThat(browser.pixelsOf(CANVAS, FAULT)).isGreaterThan(30);
  }

  @Test
  void anObjectIsOnTheMapOnlyWhileTheClientHoldsIt() {
    open("#finding=2&from=0&to=10&cursor=2.5");
    assertThat(browser.text(panel("Map")))
        .contains("2 objects, 1 moving", "Object 9 is not on the map");
  }

  @Test
  void everyPlaceIsThatOfState() {
    Path walks = Run.recording("walks");
    browser.open(page(folder.resolve("walks.html"), walks));
    // Each is a frame's time, to the millisecond.
    List<Long> times = LongStream.rangeClosed(1, 85).map(i -> i * 350).boxed().toList();
    List<String> drawn = states(walks, Table.POSITIONS, times);
    List<String> sent = states(walks, Table.GOBS, times);
    List<?> shown =
        (List<?>)
            browser.run(
                """
                return arguments[0].map((millis) => objectsAt(runs[0], millis / 1000)
                  .map(({trail, leg, x, y}) => [trail.gob, x, y, leg.mode, leg.sent.x, leg.sent.y].join()).join('\\n'));
                """,
                times);
    for (int i = 0; i < times.size(); i++) {
      List<String[]> ours = cells(shown.get(i).toString(), 0);
      List<String[]> positions = cells(drawn.get(i), 1);
      List<String[]> gobs = cells(sent.get(i), 1);
      assertThat(ours).hasSameSizeAs(positions);
      for (int row = 0; row < ours.size(); row++) {
        String[] object = ours.get(row);
        assertThat(object[0] + object[3]).isEqualTo(positions.get(row)[0] + positions.get(row)[3]);
        for (int axis = 1; axis <= 2; axis++) {
          assertThat(Double.parseDouble(object[axis]))
              .isCloseTo(Double.parseDouble(positions.get(row)[axis]), within(0.4));
          assertThat(Double.parseDouble(object[axis + 3]))
              .isCloseTo(Double.parseDouble(gobs.get(row)[axis + 2]), within(0.051));
        }
      }
    }
    assertThat(shown.toString()).contains("walking", "homing", "following", "still");
  }

  private static List<String[]> cells(String csv, int headings) {
    return csv.lines().skip(headings).map(line -> line.split(",", -1)).toList();
  }

  @Test
  void aMapThatLacksObjectsSaysHowManyTheClientHolds() {
    // Objects 2 and 3 take turns for 25,000 frames, and some of the turns are left out.
    Path busy =
        write(
            folder.resolve("busy.yaml"),
            """
            given:
              - {at: 0.01s, gob: 1, move: {x: 0}}
              - {at: 0.01s, every: 20ms, gob: 2, init: true, move: {x: 50}}
              - {at: 0.02s, every: 20ms, gob: 2, remove: true}
              - {at: 0.02s, every: 20ms, gob: 3, init: true, move: {x: 50}}
              - {at: 0.03s, every: 20ms, gob: 3, remove: true}
            fps: 100
            end: 250s
            """);
    browser.open(page(folder.resolve("busy.html"), busy));
    assertThat(browser.text("#runs"))
        .contains("The map (the page has room for only 24000 of 25001 objects)");
    Object counts =
        browser.run(
            """
            const counts = new Set();
            for (let frame = 1; frame < 20000 && counts.size < 2; frame++) {
              view.point(frame / 100);
              counts.add(document.querySelector('.map p').textContent);
            }
            return [...counts].sort().join('|');
            """);
    assertThat(counts)
        .isEqualTo("1 object. The client holds 2, and the page may lack some. |2 objects. ");
  }

  @Test
  void theObjectsOfAnOlderLogAreNotSaidToStandStill() {
    browser.open(page(folder.resolve("old.html"), Run.FIXTURES.resolve("format-2/imported.hlog")));
    assertThat(browser.text(panel("Map")))
        .containsPattern("[1-9][0-9]* objects\\. This log has no movement")
        .doesNotContain("still", "drawn");
  }

  /** Moves the mouse to where the map draws an object that stands still. */
  private void pointAt(long gob) {
    WebElement canvas = browser.one(CANVAS);
    browser.run("arguments[0].scrollIntoView({block: 'center'})", canvas);
    String pixel =
        "maps[0].painter.pixel(maps[0].objects.find(({trail}) => trail.gob === " + gob + "))";
    browser
        .mouse()
        .moveToElement(
            canvas,
            (int) browser.number(pixel + ".x") - canvas.getSize().getWidth() / 2,
            (int) browser.number(pixel + ".y") - canvas.getSize().getHeight() / 2)
        .perform();
  }

  @Test
  void aSnappedObjectIsDescribedOverAnotherAndAtItsOrigin() {
    // Object 7 stands at 1.5s of its walk, on object 4, and the step at 5s takes it to object 5.
    Path scenario =
        write(
            folder.resolve("under.yaml"),
            """
            given:
              - {at: 0.5s, gob: 4, move: {x: 49.5, y: 0}}
              - {at: 0.5s, gob: 5, move: {x: 132.5, y: 0}}
              - {at: 1s, gob: 7, walk: {vx: 33, for: 8s}}
            drop: {kind: step, during: 2.1s..4.9s}
            end: 20s
            """);
    browser.open(page(folder.resolve("under.html"), scenario), "#cursor=5");
    browser.prefer("light");
    for (long under : List.of(5, 4)) {
      pointAt(under);
      assertThat(browser.text(".told"))
          .startsWith("Object 7")
          .containsPattern(
              "It snapped from \\(49.5, 0\\) to \\(132(\\.[0-9])?, 0\\). Also here: 5.");
    }
    // With the jump and its end wiped off, what is red marks the origin.
    browser.run(
        "const {canvas, painter} = maps[0]; canvas.getContext('2d').clearRect(painter.pixel({x:"
            + " 49.5, y: 0}).x, 0, 9999, 9999)");
    assertThat(browser.pixelsOf(CANVAS, FAULT)).isGreaterThan(10);
  }

  @Test
  void aVirtualObjectLeavesTheMapInTheFrameThatItLeavesTheClient() {
    // Its smoke takes a while to clear, and no message comes when it has.
    Path scenario =
        write(
            folder.resolve("virtual.yaml"),
            """
            given:
              - {at: 0.1s, gob: 7, virtual: true, plume: 1}
              - {at: 2s, gob: 7, removeOverlay: 1}
            fps: 10
            end: 20s
            """);
    browser.open(page(folder.resolve("virtual.html"), scenario));
    List<Long> times = LongStream.rangeClosed(1, 200).map(i -> i * 100).boxed().toList();
    List<Long> held =
        states(scenario, Table.GOBS, times).stream().map(csv -> csv.lines().count() - 1).toList();
    assertThat(held).startsWith(1L).endsWith(0L);
    assertThat(
            browser.run(
                "return arguments[0].map((millis) => objectsAt(runs[0], millis / 1000).length)",
                times))
        .isEqualTo(held);
  }
}
