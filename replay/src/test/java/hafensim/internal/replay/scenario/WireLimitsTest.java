package hafensim.internal.replay.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A scenario may say all that a server can send, and nothing else. */
class WireLimitsTest {
  private static final Path REPORTS = Run.FIXTURES.resolve("reports");

  @TempDir Path scratch;

  private Path scenario(String given) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        "fps: 1\nend: 3s\ngiven: [" + given + "]\nexpect: [{always: t > 0}]\n");
  }

  private <T extends Input> List<T> sent(String given, Class<T> type) throws IOException {
    List<T> inputs = new ArrayList<>();
    try (Log log = Scenario.read(scenario(given)).source().open()) {
      for (Event event = log.next(); event != null; event = log.next()) {
        if (type.isInstance(event.input())) {
          inputs.add(type.cast(event.input()));
        }
      }
    }
    return inputs;
  }

  @Test
  void aWalkThatEndsTooFarAwayIsAnErrorAtItsLine() {
    assertThat(Run.of("check", REPORTS.resolve("walk-too-far.yaml")).refused())
        .contains("walk-too-far.yaml:4:", "the wire carries a position");
  }

  @Test
  void aWalkMayOutlastTheSession() throws IOException {
    Run.of("check", scenario("{gob: 7, walk: {vx: 20000, for: 30m}}")).ok();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{gob: 7, walk: {y: -23000000, vy: -100000, for: 2s}} | a position",
        "{tm: 1e999} | 1.8e308",
        "{light: {ang: -1e999}} | 1.8e308",
        "{gob: 7, move: {angle: 1e999}} | 1.8e308",
        "{tm: 1e308, every: 1s, rate: 1e308} | at this rate",
        "{wth: {rain: [1e39]}} | 3.4e38",
        "{wth: {rain: [2147483648]}} | to 2147483647",
        "{resource: {name: a/b, plant: gaussian, sprouts: [1, 2], radius: 1e39}} | 3.4e38",
        "{gob: 7, drawable: \"#32768\"} | up to 32767",
        "{resource: {name: a/b, id: \"#40000\"}, gob: 7, overlay: {id: 1, resource: a/b}} | 32767",
        "{gob: 7, composite: \"#65535\"} | to 65534",
        "{wth: {\"#70000\": []}} | to 65534",
        "{gob: 7, frame: 2147483647}, {at: 1s, gob: 7} | no later one",
        "{grid: {id: 18446744073709551616, tiles: a/b}} | to 18446744073709551615",
      })
  void aNumberThatTheWireCannotCarryIsAnErrorAtItsLine(String given, String why)
      throws IOException {
    assertThat(Run.of("check", scenario(given)).refused()).contains("a.yaml:3:", why);
  }

  @Test
  void everyInt32IsSentAsOne() throws IOException {
    assertThat(sent("{wth: {rain: [2147483647]}}", Input.WeatherChange.class))
        .isEqualTo(sent("{wth: {rain: [{wire: 01ffffff7f}]}}", Input.WeatherChange.class));
  }

  @Test
  void aGridsIdIsAny64Bits() throws IOException {
    Run.of("check", REPORTS.resolve("big-grid-id.yaml")).ok();
    StringBuilder given = new StringBuilder("{grid: {tiles: a/b}}");
    for (String id : List.of("1073741824", "5", "4294967301", "-1", "18446744073709551615")) {
      given.append(", {grid: {tiles: a/b, id: ").append(id).append("}}");
    }
    List<Integer> identities =
        sent(given.toString(), Input.Grid.class).stream().map(Input.Grid::identity).toList();
    assertThat(identities.subList(0, 5)).doesNotHaveDuplicates();
    assertThat(identities.get(5)).isEqualTo(identities.get(4));
  }

  @Test
  void aNameThatIsDeclaredWithAnIdPassesOnAClient() {
    Path scenario = REPORTS.resolve("id-then-name.yaml");

    Run.of("check", scenario, "--client", StandInBuild.SOUND).ok();
    // The stand-in does not mind a name with two versions, so the messages have to show it.
    assertThat(Run.of("cat", scenario).ok()).containsOnlyOnce("\"name\":\"gfx/terobjs/kiln\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{resource: {name: a/b, id: '#40', version: 7}}, {at: 1s, gob: 7, drawable: a/b}",
        "{gob: 7, drawable: a/b}, {at: 1s, resource: {name: a/b, id: '#40', version: 7}}"
      })
  void aNameKeepsItsIdAndVersion(String given) throws IOException {
    assertThat(sent(given, Input.ResourceName.class))
        .containsExactly(new Input.ResourceName(40, "a/b", 7));
  }

  @Test
  void aSecondIdOfANameHasItsVersion() throws IOException {
    assertThat(
            sent(
                "{resource: [{name: a/b, id: '#40'}, {name: a/b, version: 7}]}",
                Input.ResourceName.class))
        .extracting(Input.ResourceName::version)
        .containsExactly(7, 7);
  }
}
