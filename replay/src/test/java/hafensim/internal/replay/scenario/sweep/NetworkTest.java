package hafensim.internal.replay.scenario.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the transport may and may not do, over seeded faults on a busy recording. */
class NetworkTest {
  private static final StoredSession SESSION =
      StoredSession.of(
          Scenario.sourceOf(
              Run.recording("mixed-1"),
              new Logs.Options(List.of(Run.RESOURCES), false, false),
              Inputs::open));
  private static final List<Event> SENT = SESSION.events();

  /** Each seed's arrivals, of which some have to differ from what was sent. */
  private static List<List<Event>> arrivals(FaultKind... kinds) {
    Map<FaultKind, long[]> times = new EnumMap<>(FaultKind.class);
    for (FaultKind kind : kinds) {
      times.put(
          kind,
          SENT.stream()
              .filter(event -> kind.touches(event.input()))
              .mapToLong(Event::nanos)
              .toArray());
    }
    List<List<Event>> all = new ArrayList<>();
    for (int seed = 1; seed <= 40; seed++) {
      FaultPicker picker = new FaultPicker(seed);
      StoredSession stored = SESSION;
      for (PlantedFault fault : picker.draw(times, SESSION.endNanos())) {
        stored = fault.on(stored, new ActionTimes(SENT, 60), picker.random);
      }
      all.add(stored.events());
    }
    assertThat(all.stream().filter(events -> !events.equals(SENT)).count()).isGreaterThan(20);
    return all;
  }

  private static List<Input> inputs(List<Event> events, Predicate<Input> wanted) {
    return events.stream().map(Event::input).filter(wanted).toList();
  }

  @Test
  void reliableMessagesAllComeOnceAndInOrderAndNothingComesEarly() {
    IdentityHashMap<Input, Long> sentAt = new IdentityHashMap<>();
    SENT.forEach(event -> sentAt.put(event.input(), event.nanos()));
    Predicate<Input> reliable = input -> !(input instanceof Input.OfObject);
    for (List<Event> events :
        arrivals(
            FaultKind.LOSS,
            FaultKind.REPEAT,
            FaultKind.REORDER,
            FaultKind.DELAY,
            FaultKind.BURST)) {
      assertThat(inputs(events, reliable)).isEqualTo(inputs(SENT, reliable));
      assertThat(events)
          .isSortedAccordingTo(Comparator.comparingLong(Event::nanos))
          .allMatch(event -> event.nanos() >= sentAt.get(event.input()));
    }
  }

  @Test
  void aQueueKeepsTheOrderAndKeepsInstantsApart() {
    for (List<Event> events : arrivals(FaultKind.DELAY, FaultKind.BURST)) {
      assertThat(inputs(events, input -> true)).isEqualTo(inputs(SENT, input -> true));
      assertThat(
              IntStream.range(1, SENT.size())
                  .filter(
                      i ->
                          (events.get(i).nanos() == events.get(i - 1).nanos())
                              != (SENT.get(i).nanos() == SENT.get(i - 1).nanos())))
          .isEmpty();
    }
  }

  @Test
  void faultsOfDeltasLeaveOtherMessagesOnTime() {
    Predicate<Event> reliable = event -> !(event.input() instanceof Input.OfObject);
    for (List<Event> events : arrivals(FaultKind.LOSS, FaultKind.REPEAT, FaultKind.REORDER)) {
      assertThat(events.stream().filter(reliable).toList())
          .isEqualTo(SENT.stream().filter(reliable).toList());
    }
  }

  @Test
  void aRepeatOnlyAddsAndAReorderingOnlyMoves() {
    Set<Input> sent = new HashSet<>(inputs(SENT, input -> true));
    for (List<Event> events : arrivals(FaultKind.REPEAT)) {
      assertThat(new HashSet<>(events).containsAll(SENT)).isTrue();
      assertThat(new HashSet<>(inputs(events, input -> true)).equals(sent)).isTrue();
    }
    for (List<Event> events : arrivals(FaultKind.REORDER)) {
      assertThat(events.size()).isEqualTo(SENT.size());
      assertThat(new HashSet<>(inputs(events, input -> true)).equals(sent)).isTrue();
    }
  }

  @Test
  void afterALossTheSceneComesRight() {
    for (List<Event> events : arrivals(FaultKind.LOSS)) {
      assertThat(objectsAfter(events)).isEqualTo(objectsAfter(SENT));
    }
  }

  private static List<List<Datum>> objectsAfter(List<Event> events) {
    List<List<Datum>> rows = new ArrayList<>();
    new Replay(
            new ListLog(events, SESSION.endNanos() + 60 * Times.SECOND),
            new Conditions(1, List.of(), List.of(), null, false))
        .run(
            frame -> {
              if (frame.lastBy(Frame.END)) {
                rows.addAll(frame.view().rows(Table.GOBS));
              }
            });
    assertThat(rows).isNotEmpty();
    return rows;
  }

  @Test
  void aLostMoveIsGoneIfAnotherFollowsAndAnythingElseIsSentAgain() {
    Attribute move = new Attribute.Move(1, 2, 3);
    List<Event> sent =
        List.of(
            delta(1, move),
            delta(2, move),
            delta(3, move),
            delta(4, new Attribute.OverlayRemoval(1, true)),
            delta(5, move));
    List<Event> came =
        new PlantedFault(FaultKind.LOSS, 1, 4, 10, 100)
            .on(SESSION.with(sent), new ActionTimes(sent, 60), new Random(1))
            .events();
    assertThat(came)
        .extracting(event -> ((Input.ObjectDelta) event.input()).frame() + "@" + event.nanos())
        .containsExactly("1@11", "3@13", "4@14", "5@14");
  }

  private static Event delta(int frame, Attribute attribute) {
    return new Event(frame, new Input.ObjectDelta(7, frame, 0, false, false, List.of(attribute)));
  }
}
