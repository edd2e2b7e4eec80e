package hafensim.internal.replay.scenario.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.Naming;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The texts and byte strings in a recording's widget messages, which may be names or chat. Each has
 * a placeholder of its own, so texts that were equal stay equal.
 */
final class RecordedText {
  private static final String PLACEHOLDER = "text";

  /** A crash's reason has N in place of a long number, and (text) in place of a recording's. */
  private static final Pattern IN_A_REASON = Pattern.compile(PLACEHOLDER + "([0-9]+|N)|\\(text\\)");

  /** A message of this type holds only the ids of widgets. */
  private static final int BARRIER = 16;

  private final Map<Value, Value> placeholders = new HashMap<>();

  RecordedText(StoredSession stored) {
    values(stored).forEach(value -> placeholders.computeIfAbsent(value, this::placeholder));
    placeholders.entrySet().removeIf(pair -> pair.getKey().equals(pair.getValue()));
  }

  private Value placeholder(Value value) {
    if (value instanceof Value.Raw raw) {
      return new Value.Raw(Bytes.wrap(new byte[raw.bytes().length()]));
    }
    String text = ((Value.Text) value).text();
    return text.isEmpty() || IN_A_REASON.matcher(text).matches()
        ? value
        : new Value.Text(PLACEHOLDER + (placeholders.size() + 1));
  }

  static boolean isIn(Input input) {
    return input instanceof Input.Message message && message.recorded();
  }

  private static Stream<Input.Message> messages(StoredSession stored) {
    return stored.events().stream()
        .map(Event::input)
        .filter(RecordedText::isIn)
        .map(Input.Message.class::cast);
  }

  private static Stream<Value> values(StoredSession stored) {
    return messages(stored)
        .flatMap(RecordedText::values)
        .filter(value -> value instanceof Value.Text || value instanceof Value.Raw);
  }

  /** A message that does not decode counts as one byte string. */
  private static Stream<Value> values(Input.Message sent) {
    WidgetMessage message = WidgetMessage.in(sent);
    if (message != null) {
      return message.leaves();
    }
    return sent.type() == BARRIER ? Stream.empty() : Stream.of(new Value.Raw(sent.bytes()));
  }

  private List<Value> left(StoredSession stored) {
    return values(stored).filter(placeholders::containsKey).distinct().toList();
  }

  private static List<Integer> resources(StoredSession stored) {
    return messages(stored).flatMap(message -> message.resources().stream()).distinct().toList();
  }

  /** With a placeholder for each text but those. */
  Draft replaced(Draft draft, Collection<Value> kept) {
    Set<Value> stays = Set.copyOf(kept);
    UnaryOperator<Value> change =
        value -> stays.contains(value) ? value : placeholders.getOrDefault(value, value);
    return draft.map(input -> isIn(input) ? replaced((Input.Message) input, change) : input);
  }

  private static Input replaced(Input.Message sent, UnaryOperator<Value> change) {
    if (WidgetMessage.in(sent) != null || sent.type() == BARRIER) {
      return WidgetArguments.changed(sent, change);
    }
    Value.Raw whole = (Value.Raw) change.apply(new Value.Raw(sent.bytes()));
    return new Input.Message(sent.type(), whole.bytes(), sent.resources(), "", "");
  }

  /** Without the names of the messages' resources but those, since they tell of a character. */
  static Draft unnamed(Draft draft, Collection<Integer> kept) {
    return draft.map(
        input ->
            input instanceof Input.Message sent && sent.recorded()
                ? new Input.Message(
                    sent.type(),
                    sent.bytes(),
                    sent.resources().stream().filter(kept::contains).toList(),
                    "",
                    "")
                : input);
  }

  /** Until the failure needs each text and each name that is left. */
  void thin(Search search) {
    Draft before;
    do {
      before = search.best();
      search.thin(left(before.stored()), kept -> replaced(search.best(), kept));
      search.thin(resources(before.stored()), kept -> unnamed(search.best(), Set.copyOf(kept)));
    } while (!search.best().equals(before));
  }

  /** Whether the reasons of two crashes differ only where one of them quotes a placeholder. */
  static boolean alike(String reason, String other) {
    return fits(reason, other) || fits(other, reason);
  }

  private static boolean fits(String reason, String other) {
    String pattern =
        Stream.of(IN_A_REASON.split(other, -1)).map(Pattern::quote).collect(joining(".*"));
    return Pattern.compile(pattern, Pattern.DOTALL).matcher(reason).matches();
  }

  /** Tells the user of all that a written scenario still has of the recording's text. */
  void list(StoredSession written, Path file, Consumer<String> notes) {
    Map<Integer, Naming> namings = Naming.among(written.events());
    List<String> lines =
        Stream.concat(
                left(written).stream().map(RecordedText::spell),
                resources(written).stream()
                    .flatMap(id -> Stream.ofNullable(namings.get(id)))
                    .map(naming -> "resource " + Plain.line(naming.name())))
            .toList();
    if (!lines.isEmpty()) {
      notes.accept(
          "warning: "
              + file
              + " keeps this from the recording, since the failure needs it."
              + " Read it before you share the file:");
      lines.forEach(line -> notes.accept("  " + line));
    }
  }

  private static String spell(Value value) {
    if (value instanceof Value.Raw raw) {
      String text = new String(raw.bytes().toArray(), UTF_8);
      return "bytes " + raw.bytes() + " (\"" + Plain.line(text) + "\")";
    }
    return "\"" + Plain.line(((Value.Text) value).text()) + "\"";
  }
}
