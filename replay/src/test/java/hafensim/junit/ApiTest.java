package hafensim.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.replay.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class ApiTest {
  private final Playback kilns =
      Playback.of(Run.recording("kilns")).resources(Run.RESOURCES).set("smoke=off@20s");

  @TestFactory
  Stream<DynamicTest> theLibrary() {
    return Scenarios.in(Run.ROOT.resolve("scenarios"));
  }

  @Test
  void aFailingScenarioIsAFailingTest(@TempDir Path scratch) throws IOException {
    Files.writeString(
        scratch.resolve("a.yaml"), "{given: {gob: 1}, end: 1s, expect: {always: gobs.count == 0}}");
    DynamicTest test = Scenarios.in(scratch).findFirst().orElseThrow();
    assertThatThrownBy(test.getExecutable()::execute)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("gobs.count = 1");
  }

  @Test
  void aScenarioThatDidNotSeeAllIsAborted() {
    Path reports = Run.FIXTURES.resolve("reports");
    assertThat(Scenarios.in(reports.resolve("known-crash.yaml"), reports.resolve("cut.yaml")))
        .hasSize(2)
        .allSatisfy(
            test ->
                assertThatThrownBy(test.getExecutable()::execute)
                    .isInstanceOf(TestAbortedException.class)
                    .hasMessageContaining("not looked at"));
  }

  @Test
  void aFrameTellsWhatItsReplayLacked() {
    PlayedFrame frame = Playback.of(Run.FIXTURES.resolve("reports/cut.rec")).at("end");
    assertThat(frame.notLookedAt()).singleElement().asString().contains("no close");
    assertThatThrownBy(() -> assertThat(frame).holds("absent(sprouts.drawn)"))
        .hasMessageContaining("sprouts.drawn = unknown");
    assertThat(kilns.at("1s").notLookedAt()).isEmpty();
  }

  @Test
  void aFrameTakesAssertions() {
    PlayedFrame frame = kilns.fps(30).stall("1s@29.5s").at("30s");
    assertThat(frame).hasToString("frame 884, at 29.466666666s");
    assertThat(frame).holds("plumes.count > plumes.shown").number("plumes.shown").isEqualTo(1);
    assertThat(frame).list("weather.drawn").containsExactly("gfx/fx/clouds");
    assertThat(frame).text("astro.mc").isEqualTo("#55a8f7ff");
    assertThatThrownBy(() -> assertThat(frame).holds("plumes.shown == 0"))
        .hasMessageContaining("plumes.shown = 1");
    assertThatThrownBy(() -> assertThat(frame).number("rain.rate"))
        .hasMessageContaining("rain.rate is absent");
  }

  @Test
  void badInputAndACrashAreToldApart() {
    assertThatThrownBy(() -> kilns.at("5m"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("ends at 90s");
    assertThatThrownBy(() -> kilns.set("smok=off")).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Playback.of(Run.recording("dark-start")).at("end"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("crashes");
  }
}
