package hafensim.internal.replay.scenario;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.sim.Times;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code drop} and {@code delay} pick among widgets and raw attributes. */
class ChangesTest {
  private static final String GIVEN =
      """
      end: 20s
      given:
      - {at: 1s, widget: box, create: wnd, parent: gameui}
      - {at: 2s, widget: label, create: lbl, parent: box}
      - {at: 3s, widget: label, message: set}
      - {at: 4s, widget: box, message: set}
      - {at: 5s, widget: box, message: pack}
      - {at: 6s, widget: mapview, message: set}
      - {at: 7s, gob: 1, health: 2}
      - {at: 8s, gob: 1, pose: []}
      - {at: 9s, key: a}
      """;

  private static String seconds(String change) {
    return StoredSession.of(Scenario.parse(Path.of("a.yaml"), GIVEN + change).source())
        .events()
        .stream()
        .map(event -> Long.toString(event.nanos() / Times.SECOND))
        .collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          drop: {widget: box}                         | 6 7 8 9
          drop: {widget: label}                       | 1 4 5 6 7 8 9
          drop: {widget: 2}                           | 1 2 3 4 5 7 8 9
          drop: {widget: gameui}                      | 7 8 9
          drop: {widget: box, message: set}           | 1 2 3 5 6 7 8 9
          drop: {message: set, during: 3.5s..9s}      | 1 2 3 5 7 8 9
          drop: {kind: message}                       | 7 8 9
          drop: {kind: health}                        | 1 2 3 4 5 6 8 9
          delay: {kind: pose, gob: 1, by: 10s}        | 1 2 3 4 5 6 7 9 18
          delay: {widget: label, by: 10s}             | 1 4 5 6 7 8 9 12 13
          """)
  void itPicksOnlyWhatItNames(String change, String left) {
    assertThat(seconds(change)).isEqualTo(left);
  }

  @Test
  void aMistakeHasItsLine() {
    assertThatThrownBy(() -> seconds("drop: {widget: bxo}"))
        .hasMessageContainingAll("a.yaml:12:", "matches no message");
    assertThatThrownBy(() -> seconds("drop: {widget: box, gob: 1}"))
        .hasMessageContainingAll("a.yaml:12:", "does not go with widget");
  }
}
