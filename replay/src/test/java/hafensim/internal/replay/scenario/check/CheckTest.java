package hafensim.internal.replay.scenario.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class CheckTest {
  /** Ten frames a second. Object 1 is there from 1 s, and object 2 from 2 s until 3 s. */
  private static final String SESSION =
      """
      given: [{at: 1s, gob: 1}, {at: 2s, gob: 2}, {at: 3s, gob: 2, remove: true}]
      fps: 10
      end: 5s
      """;

  @TempDir Path scratch;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(scratch.resolve(name), text);
  }

  private Run check(String checks, Object... options) throws IOException {
    return Run.of(
        "check", write("a.yaml", SESSION + "expect: [" + checks + "]\n"), List.of(options));
  }

  @ParameterizedTest
  @CsvSource({"expect: [{never: present(rain.rate)}]", "golden: {fields: [rain.rate]}"})
  void whatWasTrimmedAwayCannotBeChecked(String check) throws IOException {
    Run.of("trim", write("whole.yaml", SESSION), "--keep", "clock", "-o", scratch.resolve("a.hlog"))
        .ok();
    Run run = Run.of("check", write("a.yaml", "log: a.hlog\n" + check), "--update");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("was trimmed and has no weather");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "at: 1.99s, that: gobs.count == 1|0|1 check passed",
        "at: 2s, that: gobs.count == 1|1|false in frame 20, at 2s",
        "at: end, that: t == 5|0|1 check passed",
        "at: 6s, that: gobs.count == 1|2|6s is past the end at 5s",
        "at: 0s, that: gobs.count == 0|2|no frame has run",
        "always: gobs.count < 2|1|first false in frame 20, at 2s; it fails in 10 of 50 frames",
        "always: gobs.count < 2, during: 3s..|0|1 check passed",
        "never: gobs.count == 2, during: ..2s|1|fails in 1 of 20",
        "never: gobs.count == 9, during: 1.01s..1.02s|2|no frame falls in its window",
        "never: gobs.count == 9, during: 1s..9s|2|past the end",
        "never: rain.rate > 0|1|a value is absent",
        "never: 0 / clock.sgtime > 0|1|a value is NaN",
        "never: gfx/fx/rian in weather.held|2|never names gfx/fx/rian",
        "never: present(gob(77))|2|never has an object 77",
        "never: any(gobs where gob == 77)|2|never has an object 77",
        "never: any(gobs where gob == 77 + 1)|0|1 check passed",
        "never: present(gob(2)), during: 3s..|0|1 check passed",
        "never: overlay(1, 1).shown|2|needs quotes",
        "always: t > prev(t)|0|1 check passed",
        "when: gobs.count == 2, eventually: gobs.count == 1, within: 1s|0|1 check passed",
        "when: gobs.count == 2, eventually: gobs.count == 1, within: 0.99s|1|held in frame 20, at"
            + " 2s, and `eventually` is still false in frame 29",
        "when: gobs.count == 2, eventually: gobs.count == 0|1|still false in frame 50",
        "when: gobs.count == 2, eventually: gobs.count == 0, within: 3s|1|still false in frame 50",
        "when: gobs.count == 2, eventually: gobs.count == 0, within: 4s|2|ends before its time is"
            + " up",
        "when: gobs.count == 3, eventually: gobs.count == 0|2|never held",
        "when: 0 / clock.sgtime > 0, eventually: t > 0|1|NaN",
        "crash: true|1|does not crash",
        "always: gobs.count < 2, known: two at once|0|known bug: two at once",
        "always: gobs.count < 3, known: too many|1|it passes now",
        "always: gobs.count < 2, known: {model: two at once}|0|1 known bug",
        "always: gobs.count < 2, known: {client: two at once}|1|1 failed",
        "always: gobs.count < 2, known: no|1|1 failed"
      })
  void judges(String claim, int status, String words) throws IOException {
    Run run = check("{" + claim + "}");
    assertThat(status == 2 ? run.err() : run.out()).contains(words);
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void eachFailureShowsItsPlaceItsTermsAndACommandThatOpensItsFrame() throws IOException {
    Run run = check("{never: gobs.count * 2 == 4}, {at: 4s, that: gob(1).overlays > 0}");
    assertThat(run.out())
        .contains(
            "a.yaml:4:10: never",
            "gobs.count * 2 = 4",
            "at 2s: gob 2 (frame 1)",
            "a.yaml:4:40: at",
            "gob(1).overlays = 0",
            "2 failed");
    String command =
        run.out()
            .lines()
            .filter(line -> line.contains("open it: hafensim "))
            .findFirst()
            .orElseThrow();
    List<String> words = Run.words(command);
    assertThat(Run.of(words.subList(3, words.size())).ok())
        .containsPattern("^frame +20\n")
        .containsPattern("gobs.count +2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{crash: never set, during: 2s..3s}|0",
        "{crash: growth stage}|1",
        "{crash: true, during: 3s..}|1",
        "{at: 1s, that: clock.gtime > 0}|1",
        "{at: 4s, that: clock.gtime > 0}|1",
        "{crash: false, known: it fades from nothing}|0",
        "{crash: true}, {at: 4s, that: clock.gtime > 0}|2"
      })
  void aCrashFailsUnlessItIsExpected(String checks, int status) throws IOException {
    Path file =
        write("a.yaml", "log: " + Run.recording("dark-start") + "\nexpect: [" + checks + "]\n");
    assertThat(Run.of("check", file).status()).isEqualTo(status);
  }

  @Test
  void aLogsMessagesCanBeAddedToDroppedAndDelayed() throws IOException {
    String scenario =
        """
        drop: {gob: 1974971150, during: 5s..7s}
        delay: {kind: tm, during: 5s..6s, by: 2s}
        given: [{at: 3s, wth: {clouds: [10, 1, 2, 3, 4]}}, {at: 4s, gob: 1974971922, removeOverlay: 8}]
        end: 12s
        expect:
          - {at: 12s, that: 'overlay(1974971150, 3).shown and absent(overlay(1974971922, 8))'}
          - {at: 8s, that: clock.epoch == 7.054579}
          - {at: 4s, that: clouds.cmin > 0.02 and clouds.cmin < 0.48 and count(weather.held) == 1}
        """;
    assertThat(
            Run.of("check", write("a.yaml", "log: " + Run.recording("kilns") + "\n" + scenario))
                .ok())
        .contains("3 checks passed");
  }

  @Test
  void aDamagedLogNeverPassesAndAnUnfinishedOneIsOwnedUpTo() throws IOException {
    Path log = scratch.resolve("a.hlog");
    Run.of("import", Run.recording("kilns"), "-o", log).ok();
    Path file = write("a.yaml", "log: a.hlog\nexpect: {at: 5s, that: gobs.count > 0}\n");
    byte[] bytes = Files.readAllBytes(log);
    Files.write(log, Arrays.copyOf(bytes, bytes.length - 100));
    assertThat(Run.of("check", file).ok()).contains("unfinished");
    bytes[bytes.length - 100]++;
    Files.write(log, bytes);
    assertThat(Run.of("check", file).refused()).contains("damaged");
  }

  @Test
  void shardsShareTheFilesOutAndAFilterChoosesByName() throws IOException {
    for (String name : List.of("c", "a", "d", "b", "e")) {
      write(name + ".yaml", "name: Name-" + name + "\n" + SESSION + "expect: {always: t > 0}\n");
    }
    write("._a.yaml", "junk");
    Function<Run, String> ran =
        run ->
            run.ok()
                .lines()
                .filter(line -> line.startsWith("ok"))
                .map(line -> line.substring(line.length() - 1))
                .collect(joining());
    assertThat(ran.apply(Run.of("check", scratch))).isEqualTo("abcde");
    assertThat(ran.apply(Run.of("check", scratch, "--shard", "1/2"))).isEqualTo("ace");
    assertThat(ran.apply(Run.of("check", scratch, "--shard", "2/2"))).isEqualTo("bd");
    assertThat(ran.apply(Run.of("check", scratch, "--filter", "name-D"))).isEqualTo("d");
    assertThat(Run.of("check", scratch, "--filter", "nothing-like-it").refused())
        .contains("no scenario");
    assertThat(Run.of("check", scratch, "--shard", "3/2").refused()).contains("I/N");
  }

  @Test
  void reportsForToolsKeepTextAsText() throws Exception {
    Path xml = scratch.resolve("results.xml");
    Run run =
        check(
            "{always: t > 0}, {name: \"<a>, 5%\\n"
                + "::x\\e\", always: t < 1}, {always: t < 1, known: late}",
            "--junit", xml, "--github");
    assertThat(run.out().lines().filter(line -> line.startsWith("::")))
        .singleElement()
        .asString()
        .contains(
            "a.yaml,line=4,col=27,title=<a>%2C 5%25\\u000a%3A%3Ax\\u001b",
            "::it is first false in frame 10");
    Element suites =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(xml.toFile())
            .getDocumentElement();
    assertThat(Stream.of("tests", "failures", "skipped", "errors").map(suites::getAttribute))
        .containsExactly("3", "1", "1", "0");
    assertThat(suites.getElementsByTagName("failure").item(0).getTextContent())
        .contains("<a>", "t = 1");
  }
}
