package hafensim.internal.recorder.log.hlog;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the compiler cannot see of a new kind. The round trips rest on {@link RandomEvents}. */
class EveryKindTest {
  private final RandomEvents random = new RandomEvents(9);
  private final List<Input> inputs = random.take(2000).stream().map(Event::input).toList();

  private static Stream<Class<?>> records(Class<?> type) {
    return type.isSealed()
        ? Stream.of(type.getPermittedSubclasses()).flatMap(EveryKindTest::records).distinct()
        : Stream.of(type);
  }

  private static <T, K> void assertOneToOne(
      Class<T> family, List<T> samples, Function<T, K> kind, K[] kinds) {
    Map<K, Set<Class<?>>> found =
        samples.stream().collect(groupingBy(kind, mapping(Object::getClass, toSet())));
    assertThat(found).containsOnlyKeys(kinds);
    assertThat(found.values()).allSatisfy(types -> assertThat(types).hasSize(1));
    assertThat(found.values().stream().<Class<?>>flatMap(Set::stream))
        .containsExactlyInAnyOrderElementsOf(records(family).toList());
  }

  /** A record that borrowed another's kind would compile, and fail at each cast. */
  @Test
  void eachRecordHasAKindOfItsOwn() {
    Stream<Input> inNoLog =
        Stream.of(
            new Input.Message(1, Bytes.EMPTY, List.of(), "", ""),
            new Input.PlayerAction(new Action.Typing("a"), ""));
    assertOneToOne(
        Input.class,
        Stream.concat(inputs.stream(), inNoLog).toList(),
        Input::kind,
        InputKind.values());
    assertOneToOne(
        Attribute.class,
        Stream.generate(random::attribute).limit(500).toList(),
        Attribute::kind,
        Attribute.Kind.values());
  }

  private static Stream<Class<?>> having(Class<?> family, Class<?> type, String name) {
    return records(family)
        .filter(
            each ->
                Stream.of(each.getRecordComponents())
                    .anyMatch(part -> part.getType() == type && part.getName().equals(name)));
  }

  /** Else {@code trim} would drop its resource's name, or keep it without its object. */
  @Test
  void oneThatHoldsAResourceOrAnObjectSaysSo() {
    assertThat(having(Attribute.class, int.class, "resource"))
        .containsExactlyInAnyOrderElementsOf(records(Attribute.OfResource.class).toList());
    assertThat(having(Input.class, long.class, "id"))
        .containsExactlyInAnyOrderElementsOf(records(Input.OfObject.class).toList());
  }

  /** So {@code PayloadTest} shows that the wire's decoder knows it too. */
  @Test
  void eachThatIsSentToAClientIsAmongTheRandomMessages() {
    assertThat(Stream.generate(random::message).limit(500).map(Input::kind).collect(toSet()))
        .isEqualTo(
            inputs.stream()
                .filter(input -> Payload.of(input) != null)
                .map(Input::kind)
                .collect(toSet()));
  }
}
