package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.WidgetMessage;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that take inputs away. */
final class Removals {
  private Removals() {}

  /** Those that leave a live log consistent: whole topics and whole objects. */
  static void coarse(Search search, Check check) {
    Set<Topic> topics = EnumSet.noneOf(Topic.class);
    Set<Long> gobs = new HashSet<>();
    for (Expression expression : check.expressions()) {
      topics.addAll(expression.topics());
      gobs.addAll(expression.gobs());
    }
    // What the check names is the best guess, and saves most of the long replays.
    search.offer(only(search.best(), Removals::topic, topics));
    if (!gobs.isEmpty()) {
      search.offer(only(search.best(), Removals::object, gobs));
    }
    byGroup(search, Removals::topic);
    byGroup(search, Removals::object);
  }

  static Edit noInterface() {
    return Edit.keeping(event -> topic(event.input()) != Topic.INTERFACE);
  }

  static Draft withoutInterface(Draft draft) {
    return draft.with(noInterface());
  }

  /** Whole widgets, each with its messages and the widgets under it. */
  static void ofWidgets(Search search) {
    if (search.best().stored().hasRecordedInterface()) {
      search.offer(search.best().with(new LoginRenumbering(search.best().events())));
    }
    thin(search, input -> WidgetMessage.in(input) instanceof WidgetMessage.Create);
  }

  /** Widgets, and then single messages and actions. The rest of the session stays. */
  static void ofTheInterface(Search search) {
    ofWidgets(search);
    thin(search, input -> topic(input) == Topic.INTERFACE);
  }

  private static void thin(Search search, Predicate<Input> wanted) {
    thin(
        search,
        search.best().events().stream().filter(event -> wanted.test(event.input())).toList());
  }

  private static void thin(Search search, List<Event> events) {
    Draft whole = search.best();
    search.thin(
        events,
        kept -> {
          Set<Event> gone = Collections.newSetFromMap(new IdentityHashMap<>());
          gone.addAll(events);
          kept.forEach(gone::remove);
          Draft less = whole.with(new WithoutWidgets(gone::contains));
          return less.given() ? less.withMessages(less.messages()) : less;
        });
  }

  private static @Nullable Topic topic(Input input) {
    return input.kind().topic();
  }

  private static @Nullable Long object(Input input) {
    return input instanceof Input.OfObject object ? object.id() : null;
  }

  /** A message of no group stays. */
  private static Draft only(Draft draft, Function<Input, @Nullable Object> group, Set<?> kept) {
    return draft.with(
        Edit.keeping(
            event -> {
              Object key = group.apply(event.input());
              return key == null || kept.contains(key);
            }));
  }

  private static void byGroup(Search search, Function<Input, @Nullable Object> group) {
    Draft whole = search.best();
    Set<Object> keys = new LinkedHashSet<>();
    whole
        .events()
        .forEach(event -> Optional.ofNullable(group.apply(event.input())).ifPresent(keys::add));
    search.thin(List.copyOf(keys), kept -> only(search.best(), group, new HashSet<>(kept)));
  }

  /** Single inputs, and the parts of each. Gives whether anything went. */
  static boolean fine(Search search) {
    Draft before = search.best();
    // A name is never taken from under a message: that would plant a fault of another kind.
    thin(search, before.messages());
    search.thin(before.conditions().settings(), kept -> search.best().withSettings(kept));
    search.thin(before.conditions().stalls(), kept -> search.best().withStalls(kept));
    LateTasks.thin(search);
    parts(search);
    return !search.best().equals(before);
  }

  /** An attribute of a delta, a weather of a set, or an argument of a widget's message. */
  private record Part(int event, int index) {}

  private static void parts(Search search) {
    Draft whole = search.best();
    List<Event> events = whole.events();
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < events.size(); i++) {
      Input input = events.get(i).input();
      int count =
          input instanceof Input.ObjectDelta delta
              ? delta.attributes().size()
              : input instanceof Input.WeatherChange change
                  ? change.pairs().size()
                  : WidgetArguments.of(input).size();
      for (int index = 0; index < count; index++) {
        parts.add(new Part(i, index));
      }
    }
    search.thin(
        parts,
        kept -> {
          Set<Part> set = new HashSet<>(kept);
          Draft less =
              whole.withEvents(
                  IntStream.range(0, events.size())
                      .mapToObj(
                          i -> keepParts(events.get(i), index -> set.contains(new Part(i, index))))
                      .toList());
          return less.given() ? less.withMessages(less.messages()) : less;
        });
  }

  private static Event keepParts(Event event, IntPredicate kept) {
    if (event.input() instanceof Input.ObjectDelta delta) {
      return new Event(event.nanos(), delta.with(pick(delta.attributes(), kept)));
    } else if (event.input() instanceof Input.WeatherChange change) {
      return new Event(
          event.nanos(), new Input.WeatherChange(change.incremental(), pick(change.pairs(), kept)));
    } else if (event.input() instanceof Input.Message message) {
      return event.with(WidgetArguments.with(message, pick(WidgetArguments.of(message), kept)));
    }
    return event;
  }

  private static <T> List<T> pick(List<T> items, IntPredicate kept) {
    return IntStream.range(0, items.size()).filter(kept).mapToObj(items::get).toList();
  }

  /** Every draft that has one input less. */
  static Stream<Draft> lessOne(Draft draft) {
    return Stream.of(
            lessOne(draft.messages(), draft::withMessages),
            lessOne(draft.conditions().settings(), draft::withSettings),
            lessOne(draft.conditions().stalls(), draft::withStalls),
            lessOne(draft.conditions().late(), draft::withLate))
        .flatMap(drafts -> drafts);
  }

  private static <T> Stream<Draft> lessOne(List<T> items, Function<List<T>, Draft> build) {
    return IntStream.range(0, items.size())
        .mapToObj(gone -> build.apply(pick(items, i -> i != gone)));
  }
}
