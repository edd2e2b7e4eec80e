package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.recorder.wire.Heights;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GivenRawTest {
  private static final Path FILE = Path.of("a.yaml");

  private static List<Event> events(String scenario) {
    return StoredSession.of(Scenario.parse(FILE, scenario).source()).events();
  }

  private static <T extends Input> List<T> given(String items, Class<T> kind) {
    return events("{given: [" + items + "], end: 1s}").stream()
        .map(Event::input)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  private static List<Event> writtenAndRead(List<Event> events) {
    return events(
        new ScenarioWriter().items("given", GivenWriter.items(events)).put("end", "1s").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "health: 2|14:02",
        "pose: ['#5', {resource: '#6', bytes: ab}]|16:02010500068001abffff",
        "pose: []|16:0201ffff",
        "pose: {held: '#5', once: '#6', for: 1.5s, blend: true, sequence:"
            + " 9}|16:07090500ffff0600ffff0f",
        "attributes: [{pose: {sequence: 255}}, {pose: {}}, {pose: {}}]|16:00ff 16:0000 16:0001",
        "attribute: [{type: 14, bytes: '02'}, {type: 99}]|14:02 99:",
        "attribute: {type: 6, bytes: '0500'}|6:0500",
      })
  void eachKeyIsSentAsTheWireHasIt(String keys, String sent) {
    assertThat(
            given("{gob: 1, " + keys + "}", Input.ObjectDelta.class).get(0).attributes().stream()
                .map(Payload::of)
                .map(each -> each.type() + ":" + each.bytes()))
        .containsExactly(sent.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "30|30|30|30",
        "{from: 5, dx: 1, dy: -2}|5|104|-193",
        "[1, 2]|1|2|1",
        "[[1, 2], [3]]|1|2|3"
      })
  void aHeightGivesEachCorner(String height, float first, float right, float below) {
    Heights heights =
        requireNonNull(
            Heights.of(
                given("{grid: {tiles: a/b, height: " + height + "}}", Input.Grid.class).get(0)));
    assertThat(new float[] {heights.at(0, 0), heights.at(99, 0), heights.at(0, 99)})
        .containsExactly(new float[] {first, right, below}, within(1e-4f));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "gob: 1, health: 5|0 to 4",
        "gob: 1, pose: {hold: a/b}|held",
        "gob: 1, pose: {once: a/b}|for",
        "gob: 1, pose: {held: a/b, for: 1s}|needs `once:`",
        "gob: 1, pose: {once: a/b, for: 26s}|up to 25.5s",
        "gob: 1, attribute: {type: 127}|1 to 126",
        "gob: 1, attribute: {type: 14, bytes: xy}|hex digits",
        "gob: 1, attribute: {type: 1, bytes: '00'}|too short",
        "gob: 1, attribute: {type: 6, bytes: '000000'}|more bytes than a client reads",
        "grid: {tiles: a/b, height: []}|this list has 0",
        "grid: {tiles: a/b, height: {dz: 1}}|dz",
        "grid: {tiles: a/b, height: 2000000}|at most a million",
      })
  void aSlipIsRefusedAtItsLine(String keys, String why) {
    assertThatThrownBy(() -> events("end: 1s\ngiven:\n  - {" + keys + "}\n"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("a.yaml:3", why);
  }

  @Property(seed = "22", tries = 40)
  void whatIsWrittenReadsBackTheSame(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder("end: 1s\ngiven:\n");
    text.append("- {grid: {tiles: a/b, height: ").append(height(random)).append("}}\n");
    for (int i = 0; i < 8; i++) {
      text.append("- {gob: %s, %s}\n".formatted(random.nextInt(2), attribute(random)));
    }
    List<Event> events = events(text.toString());
    assertThat(messages(writtenAndRead(events))).isEqualTo(messages(events));
  }

  private static List<Event> messages(List<Event> events) {
    return events.stream()
        .filter(
            event ->
                event.input() instanceof Input.Grid || event.input() instanceof Input.ObjectDelta)
        .toList();
  }

  private static String height(Random random) {
    Supplier<Double> any =
        () -> (random.nextInt(200_000) - 100_000) / Math.pow(10, random.nextInt(4));
    Supplier<List<Double>> row = () -> Stream.generate(any).limit(1 + random.nextInt(7)).toList();
    return switch (random.nextInt(4)) {
      case 0 -> any.get().toString();
      case 1 ->
          "{from: %s, dx: %s, dy: %s}"
              .formatted(any.get(), random.nextInt(80) / 8.0, -random.nextInt(9));
      case 2 -> row.get().toString();
      default -> Stream.generate(row).limit(1 + random.nextInt(4)).toList().toString();
    };
  }

  private static String attribute(Random random) {
    byte[] bytes = new byte[random.nextInt(6)];
    random.nextBytes(bytes);
    String hex = "'" + HexFormat.of().formatHex(bytes) + "'";
    String use = "{resource: '#%s', bytes: %s}".formatted(100 + random.nextInt(3), hex);
    return switch (random.nextInt(5)) {
      case 0 -> "health: " + random.nextInt(5);
      case 1 -> "pose: [" + use + "]";
      case 2 -> "pose: {once: %s, for: %ss, blend: true}".formatted(use, random.nextInt(26));
      case 3 -> "pose: {held: [], sequence: " + random.nextInt(256) + "}";
      default ->
          "attribute: {type: %s, bytes: %s}"
              .formatted(List.of(7, 14, 16, 99).get(random.nextInt(4)), hex);
    };
  }
}
