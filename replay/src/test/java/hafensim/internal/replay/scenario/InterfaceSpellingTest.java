package hafensim.internal.replay.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Widget messages and actions are read as the wire has them, and written so that they read back.
 */
class InterfaceSpellingTest {
  private static final List<String> TEXTS =
      List.of(
          "", " a ", "Chop", "7", "1.5", "nil", "true", "#ff8000", "a: b", "größe", "x\ny", "'\"",
          "~", "-");

  private static final List<Tag> TAGS = List.of(Tag.values());

  /** Without their lines, which differ from file to file. */
  static List<Event> eventsOf(String scenario) {
    return StoredSession.of(Scenario.parse(Path.of("a.yaml"), scenario).source()).events().stream()
        .map(event -> event.with(withoutLine(event.input())))
        .toList();
  }

  private static Input withoutLine(Input input) {
    if (input instanceof Input.Message sent) {
      return new Input.Message(sent.type(), sent.bytes(), sent.resources(), sent.newName(), "");
    }
    return input instanceof Input.PlayerAction done
        ? new Input.PlayerAction(done.action(), "")
        : input;
  }

  private static String written(List<Event> events) {
    return new ScenarioWriter()
        .items("given", GivenWriter.items(events))
        .put("end", "1s")
        .toString();
  }

  /** The bytes follow from the wire's table of tags. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
-2                  | 01feffffff
1.5                 | 0f0000c03f
ab                  | 02616200
"7"                 | 023700
"#ff8000"           | 06ff8000ff
nil                 | 0c
{x: 1, y: 2}        | 030100000002000000
[1]                 | 08010100000000
{uint8: 200}        | 04c8
{bytes: 0aff}       | 0e020aff
{widget: mapview}   | 0102000000
""")
  void anArgumentIsSentWithItsTag(String argument, String hex) {
    List<Event> events =
        eventsOf("{given: {widget: root, message: m, args: [" + argument + "]}, end: 1s}");

    assertThat(((Input.Message) events.get(0).input()).bytes().toString())
        .startsWith("000000006d00" + hex)
        .hasSizeLessThanOrEqualTo(14 + hex.length());
  }

  @Property(seed = "22")
  void anyArgumentsReadBackAsTheSameBytes(@ForAll long seed) {
    Random random = new Random(seed);
    Payload payload =
        new WidgetMessage.Tell(0, TEXTS.get(2 + random.nextInt(3)), values(random, 2)).payload();
    List<Event> events =
        List.of(
            new Event(
                0, null, new Input.Message(payload.type(), payload.bytes(), List.of(), "", "")));

    assertThat(eventsOf(written(events))).isEqualTo(events);
  }

  private static List<Value> values(Random random, int depth) {
    return Stream.generate(() -> value(TAGS.get(random.nextInt(TAGS.size())), random, depth))
        .limit(2L * random.nextInt(3))
        .toList();
  }

  private static Value value(Tag tag, Random random, int depth) {
    int spare = Long.SIZE - Byte.SIZE * tag.width();
    return switch (tag) {
      case STRING -> new Value.Text(TEXTS.get(random.nextInt(TEXTS.size())));
      case BYTES -> new Value.Raw(Bytes.wrap(new byte[random.nextInt(3)]));
      case LIST, MAP -> new Value.Group(tag, depth == 0 ? List.of() : values(random, depth - 1));
      case FLOAT32 ->
          Value.Scalar.of(
              random.nextBoolean() ? random.nextInt(9) : Float.intBitsToFloat(random.nextInt()));
      default ->
          tag.width() > 0
              ? new Value.Scalar(
                  tag, tag.signed() ? random.nextLong() >> spare : random.nextLong() >>> spare)
              : new Value.Group(
                  tag, tag.parts().stream().map(part -> value(part, random, 0)).toList());
    };
  }

  @Test
  void everyKeyOfTheInterfaceReadsBack() {
    List<Event> events =
        eventsOf(
"""
given:
  - {resource: a/b}
  - {widget: menu, create: sm, parent: root, place: [{x: 1, y: 2}], args: [{resource: a/b}]}
  - {widget: loose, create: lbl}
  - {widget: loose, parent: menu, place: [{x: 0, y: 0}]}
  - {widget: menu, message: act, args: [{widget: loose}]}
  - {key: ctrl+shift+F5}
  - {key: "+"}
  - {type: " a: b"}
  - {click: {gob: 7, button: 3, hold: alt}}
  - {click: {place: {x: 1.5, y: -2}}}
  - {click: {widget: menu, text: Chop, x: 1, y: 2}}
  - {do: my.refresh}
  - {widget: menu, destroy: true}
end: 1s
""");

    assertThat(events).hasSize(14);
    assertThat(eventsOf(written(events))).isEqualTo(events);
  }

  private static List<Event> sent(WidgetMessage message) {
    Payload payload = message.payload();
    return List.of(
        new Event(0, new Input.Message(payload.type(), payload.bytes(), List.of(), "", "")));
  }

  @Test
  void aNegativeIdReadsBack() {
    List<Event> events = sent(new WidgetMessage.Create(-7, "inv", -5, List.of(), List.of()));
    assertThat(eventsOf(written(events))).isEqualTo(events);
  }

  @Test
  void aListThatIsTooDeepForYamlReadsBack() {
    Value value = Value.Scalar.of(1);
    for (int i = 0; i < 29; i++) {
      value = new Value.Group(Tag.LIST, List.of(value));
    }
    List<Event> events = sent(new WidgetMessage.Tell(0, "m", List.of(value)));
    assertThat(eventsOf(written(events))).isEqualTo(events);
  }

  /** A map whose key is no word is spelt in hex, where a new id could not reach. */
  @Test
  void aResourceThatIsSpeltInHexKeepsItsId() {
    List<Event> events =
        eventsOf(
            """
            given:
              - {resource: {name: a/b, id: "#77"}}
              - {widget: root, message: m, args: [{map: {1: {resource: a/b}}}]}
            end: 1s
            """);
    assertThat(written(events)).contains("wire", "#77");
  }
}
