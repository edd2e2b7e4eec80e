package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Until;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.LateTask;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.scenario.GivenWriter;
import hafensim.internal.replay.scenario.Naming;
import hafensim.internal.replay.scenario.ScenarioWriter;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A session and a check that may fail on it.
 *
 * @param check its keys and their values
 * @param given whether it is written out as {@code given}, and so is judged by its text
 */
record Draft(
    StoredSession stored, Conditions conditions, Map<String, String> check, boolean given) {
  List<Event> events() {
    return stored.events();
  }

  List<Event> messages() {
    return events().stream().filter(event -> !Naming.concerns(event)).toList();
  }

  /**
   * The messages, settings, stalls and late tasks. A resource's name belongs to the messages that
   * use it.
   */
  long inputs() {
    return events().stream().filter(event -> !Naming.concerns(event)).count()
        + conditions.settings().size()
        + conditions.stalls().size()
        + conditions.late().size();
  }

  /**
   * The names that only the interface used go with their messages, since they tell of a character.
   */
  Draft with(StoredSession other) {
    Set<Integer> unused = new HashSet<>();
    for (Event event : events()) {
      if (event.input() instanceof Input.Message message) {
        unused.addAll(message.resources());
      }
    }
    if (unused.isEmpty()) {
      return new Draft(other, conditions, check, given);
    }
    other.events().forEach(event -> event.input().resourceIds().forEach(unused::remove));
    Naming.among(events()).values().stream()
        .filter(naming -> mentions(naming.name()))
        .map(Naming::id)
        .forEach(unused::remove);
    return new Draft(
        other.with(Edit.keeping(event -> !Naming.concerns(event, unused))),
        conditions,
        check,
        given);
  }

  Draft with(Conditions others) {
    return new Draft(stored, others, check, given);
  }

  Draft withEvents(List<Event> others) {
    return with(stored.with(others));
  }

  /** With these in place of its messages, and the same names. */
  Draft withMessages(List<Event> messages) {
    return with(Naming.among(events()).values(), messages);
  }

  /** Of the names, only those that a message or the check uses are kept. */
  Draft with(Collection<Naming> namings, List<Event> messages) {
    Set<Integer> used = new HashSet<>();
    messages.forEach(message -> used.addAll(message.input().resourceIds()));
    List<Event> all = new ArrayList<>();
    namings.stream()
        .filter(naming -> used.contains(naming.id()) || mentions(naming.name()))
        .forEach(naming -> all.addAll(naming.events()));
    all.addAll(messages);
    all.sort(Comparator.comparingLong(Event::nanos));
    return withEvents(all);
  }

  private boolean mentions(String name) {
    return check.values().stream().anyMatch(text -> text.contains(name));
  }

  Draft withSettings(List<TimedSetting> settings) {
    return with(conditions.withSettings(settings));
  }

  Draft withStalls(List<Stall> stalls) {
    return with(conditions.withStalls(stalls));
  }

  Draft withLate(List<LateTask> late) {
    return with(conditions.withLate(late));
  }

  Draft mapLate(UnaryOperator<LateTask> change) {
    return withLate(conditions.late().stream().map(change).toList());
  }

  Draft withFps(@Nullable Integer fps) {
    return with(conditions.withFps(fps));
  }

  Draft withRules(@Nullable Rules rules) {
    return with(conditions.withRules(rules));
  }

  Draft with(Edit edit) {
    return with(stored.with(edit));
  }

  /** With each message changed. */
  Draft map(UnaryOperator<Input> change) {
    return with(Edit.changing(change));
  }

  /** Ending at that time. */
  Draft until(long nanos) {
    Draft cut = with(new Until(nanos));
    // A live log with no setting or stall left would cease to be a what-if.
    return stored.header().live()
        ? cut
        : cut.withSettings(
                conditions.settings().stream().filter(setting -> setting.nanos() <= nanos).toList())
            .withStalls(
                conditions.stalls().stream().filter(stall -> stall.fromNanos() <= nanos).toList())
            .withLate(
                conditions.late().stream().filter(late -> late.fromNanos() <= nanos).toList());
  }

  /** The same, to be judged by its text. */
  Draft asGiven() {
    return new Draft(
            new StoredSession(Header.messagesOnly(), events(), stored.endNanos()),
            conditions,
            check,
            true)
        .withMessages(messages());
  }

  String text(String name) {
    return new ScenarioWriter()
        .put("name", name)
        .put(conditions)
        .items("given", GivenWriter.items(events()))
        .put("end", Times.format(stored.endNanos()))
        .expect(List.of(check))
        .toString();
  }

  String describe() {
    return Numbers.count(inputs(), "input") + " over " + Numbers.time(stored.endNanos());
  }
}
