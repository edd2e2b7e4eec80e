package hafensim.internal.replay.analysis.report;

import static hafensim.internal.replay.analysis.report.Browser.panel;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the legends of a thinned hour to what {@code state} says. */
class LongSessionBrowserTest extends InBrowser {
  private static final String ABOUT = "\u2248";
  private static final String SETTINGS = "smoke=off@900s, smoke=on@1000.01s, crops=40@1800s";

  /** At 20 frames a second, those of the settings, and the frames before. */
  private static final List<Long> SETTINGS_FRAMES =
      List.of(899_950L, 900_000L, 1_000_000L, 1_000_050L, 1_799_950L, 1_800_000L);

  @TempDir static Path folder;

  /** Its crops, plumes, light and walkers change too often for a page to hold it all. */
  private static Path hour(String name, String rest) {
    String given =
        """
        given:
          - resource: {name: gfx/crop, plant: growing, sprouts: 20}
          - {at: 0.1s, tm: 1000, every: 5s, rate: 3.1}
          - {at: 1s, astro: {dt: 0.2, mp: 0.5, is: 1}, wth: {rain: [4]}, every: 200s}
          - {at: 77s, astro: {dt: 0.9, mp: 0.6, night: true, is: 2}, wth: {}, every: 200s}
          - {at: 1s, every: 7s, light: {amb: '#102030', dif: '#ffffff', spc: '#000000'}}
          - {at: 4s, every: 7s, light: {amb: '#f0e0d0', dif: '#000000', spc: '#808080'}}
          - {at: 1s, every: 0.4s, gob: 1, init: true, drawable: {resource: gfx/crop, bytes: '00'}}
          - {at: 1.2s, every: 0.4s, gob: 1, remove: true}
          - {at: 1s, every: 0.7s, gob: 2, init: true, drawable: {resource: gfx/crop, bytes: '00'}, plume: 1}
          - {at: 1.3s, every: 0.7s, gob: 2, remove: true}
          - {at: 1s, every: 1.1s, gob: 3, init: true, drawable: gfx/terobjs/kiln, plume: 1}
          - {at: 1.5s, every: 1.1s, gob: 3, remove: true}
          - {at: 1s, every: 1s, gob: 4, walk: {x: 0, vx: 20}}
          - {at: 1.5s, every: 1s, gob: 4, walk: {x: 10, vx: -20}}
        """;
    String field =
        IntStream.range(10, 60)
            .mapToObj(id -> "  - {at: 1s, gob: " + id + ", move: {x: " + 11 * id + "}")
            .map(start -> start + ", drawable: {resource: gfx/crop, bytes: '00'}}\n")
            .collect(joining());
    return write(folder.resolve(name + ".yaml"), given + field + "end: 1h\nfps: 20\n" + rest);
  }

  private static Path hour() {
    return hour("a", "set: [" + SETTINGS + "]\n");
  }

  /** At each time, the legends' values for each field: A's, and then B's. */
  @SuppressWarnings("unchecked")
  private List<Map<String, List<String>>> legends(List<Long> millis) {
    return (List<Map<String, List<String>>>)
        browser.run(
            """
            return arguments[0].map((millis) => {
              view.point(millis / 1000);
              const all = {};
              for (const value of document.querySelectorAll('.entry b')) {
                (all[value.parentNode.title || 'weather'] ??= []).push(value.textContent);
              }
              delete all.frame;
              return all;
            });
            """,
            millis);
  }

  private static Map<String, String> fields(String state) {
    Map<String, String> fields =
        state
            .lines()
            .takeWhile(line -> !line.isEmpty())
            .map(line -> line.split(" +", 2))
            .collect(toMap(words -> words[0], words -> words[words.length - 1], (a, b) -> a));
    fields.put(
        "weather",
        Stream.of("weather.drawn", "weather.held")
            .map(name -> fields.get(name).equals("(none)") ? "0" : "1")
            .collect(joining(" of ")));
    return fields;
  }

  /** Gives how many were not marked, and so were compared. */
  private static long assertRightOrMarked(Map<String, List<String>> legends, String state) {
    Map<String, String> expected = fields(state);
    assertThat(legends).hasSize(14);
    List<String> exact =
        legends.keySet().stream()
            .filter(name -> !legends.get(name).get(0).startsWith(ABOUT))
            .toList();
    for (String name : exact) {
      String shown = legends.get(name).get(0);
      String what = name + " at " + expected.get("t");
      if (expected.get(name).matches("-?[0-9]+\\.[0-9E-]+")) {
        // A legend has five digits, or three of a number that is next to nothing.
        double value = Double.parseDouble(expected.get(name));
        assertThat(Double.parseDouble(shown))
            .as(what)
            .isCloseTo(value, within(Math.abs(value) * 5.1e-5 + 1e-7));
      } else {
        assertThat(shown).as(what).isEqualTo(expected.get(name));
      }
    }
    return exact.size();
  }

  @Test
  void everyLegendIsRightOrMarkedAtRandomTimesAndRightAtEachSetting() throws IOException {
    Path page = page(folder.resolve("hour.html"), hour());
    assertThat(Files.size(page)).isLessThan(2_000_000);
    browser.open(page);
    assertThat(browser.text("#thinning")).contains("are thinned");
    List<Long> times =
        Stream.concat(SETTINGS_FRAMES.stream(), new Random(16).longs(200, 50, 3_600_000).boxed())
            .toList();
    List<String> states = states(hour(), null, times);
    assertThat(states.get(1))
        .isEqualTo(Run.of("state", hour(), "--resources", Run.RESOURCES, "--at", "900s").ok());
    List<Map<String, List<String>>> legends = legends(times);
    for (int i = 0; i < times.size(); i++) {
      long exact = assertRightOrMarked(legends.get(i), states.get(i));
      assertThat(exact).isGreaterThanOrEqualTo(i < SETTINGS_FRAMES.size() ? 14 : 6);
    }
    for (String name : List.of("sprouts.drawn", "plumes.count", "light.amb")) {
      assertThat(legends.stream().skip(SETTINGS_FRAMES.size()).map(all -> all.get(name).get(0)))
          .anyMatch(value -> value.startsWith(ABOUT))
          .anyMatch(value -> !value.startsWith(ABOUT));
    }
  }

  @Test
  void aSettingGoesToItsOwnFrameAndTheCursorIsSpeltAsTheAxisIs() {
    browser.open(page(folder.resolve("hour.html"), hour()), "#cursor=1797.544");
    assertThat(browser.text("#now")).isEqualTo("Cursor at 29m57.544s");
    browser.one("aside summary").click();
    browser.all("#events button").get(1).click();
    assertThat(browser.text(":focus")).isEqualTo("16m40.01s smoke=on");
    assertThat(browser.text("#now")).isEqualTo("Cursor at 16m40.05s");
  }

  @Test
  void twoRunsLookEqualUntilTheyPartAndAClickGoesThere() {
    Path other = hour("b", "set: [" + SETTINGS + ", crops=90@2400s]\nstall: 0.4s@2500s\n");
    browser.open(page(folder.resolve("both.html"), hour(), other));
    List<Long> before =
        Stream.of(
                new Random(16).longs(60, 50, 2_380_000),
                new Random(16).longs(60, 2_380_000, 2_400_000))
            .flatMap(times -> times.boxed())
            .toList();
    for (Map<String, List<String>> legends : legends(before)) {
      legends.forEach(
          (name, both) ->
              assertThat(both.get(1).replace(ABOUT, ""))
                  .as(name)
                  .isEqualTo(both.get(0).replace(ABOUT, "")));
    }
    assertThat(browser.text("#pairing")).contains("They first differ at 40m in sprouts.drawn");
    browser.one("#pairing button").click();
    assertThat(browser.shown()).containsExactly(2396.0, 2404.0);
    assertThat(browser.all(panel("Sprouts") + " .entry b"))
        .map(value -> value.getText())
        .doesNotHaveDuplicates()
        .noneMatch(value -> value.startsWith(ABOUT));
  }
}
