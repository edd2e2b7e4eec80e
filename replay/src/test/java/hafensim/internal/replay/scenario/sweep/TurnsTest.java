package hafensim.internal.replay.scenario.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No fault may give an order that a player and a server could not. */
class TurnsTest {
  private static final StoredSession SESSION =
      StoredSession.of(
          Scenario.parse(
                  Path.of("a.yaml"),
                  """
                  end: 10s
                  given:
                  - {at: 1s, gob: 1, move: {x: 1}, drawable: a/b, resource: a/b}
                  - {at: 2s, click: {gob: 1}}
                  - {at: 2.2s, widget: menu, create: sm, parent: root}
                  - {at: 2.3s, gob: 2, move: {x: 1}}
                  - {at: 4s, key: "1"}
                  - {at: 4.3s, widget: menu, message: act}
                  - {at: 5s, widget: menu, destroy: true}
                  """)
              .source());
  private static final ActionTimes TURNS = new ActionTimes(SESSION.events(), 60);

  private static List<PlantedFault> draw(FaultPicker picker) {
    Map<FaultKind, long[]> times = new EnumMap<>(FaultKind.class);
    for (FaultKind kind : EnumSet.complementOf(EnumSet.of(FaultKind.REPEAT))) {
      times.put(kind, SESSION.events().stream().mapToLong(Event::nanos).toArray());
    }
    return picker.draw(times, SESSION.endNanos()).stream()
        .flatMap(each -> Stream.ofNullable(TURNS.fitted(each)))
        .toList();
  }

  /** Each action, with all that comes before it. */
  private static Map<Event, Set<Input>> actionTimes(StoredSession stored) {
    Map<Event, Set<Input>> actionTimes = new HashMap<>();
    Set<Input> before = new HashSet<>();
    for (Event event : stored.events()) {
      if (event.input() instanceof Input.PlayerAction) {
        actionTimes.put(event, Set.copyOf(before));
      } else if (!(event.input() instanceof Input.ResourceName)) {
        before.add(event.input());
      }
    }
    return actionTimes;
  }

  private static List<Event> messages(StoredSession stored) {
    return stored.events().stream()
        .filter(event -> event.input() instanceof Input.Message)
        .toList();
  }

  @Test
  void widgetMessagesComeLateAndInOrderAndNothingPassesAnAction() {
    int late = 0;
    for (int seed = 1; seed <= 300; seed++) {
      FaultPicker picker = new FaultPicker(seed);
      StoredSession stored = SESSION;
      for (PlantedFault fault : draw(picker)) {
        stored = fault.on(stored, TURNS, picker.random);
      }
      assertThat(actionTimes(stored)).as("seed %s", seed).isEqualTo(actionTimes(SESSION));
      assertThat(messages(stored).stream().map(Event::input).toList())
          .isEqualTo(messages(SESSION).stream().map(Event::input).toList());
      late += messages(stored).equals(messages(SESSION)) ? 0 : 1;
    }
    assertThat(late).isGreaterThan(30);
  }

  @Test
  void anActionHasItsFramesBeforeTheServerCanAnswer() {
    List<PlantedFault> plantedFaults =
        IntStream.range(0, 300)
            .mapToObj(FaultPicker::new)
            .flatMap(picker -> draw(picker).stream())
            .toList();
    // Three frames have to fit between the click at 2s and the menu at 2.2s.
    assertThat(
            plantedFaults.stream()
                .filter(each -> each.kind() == FaultKind.FPS)
                .map(PlantedFault::amount))
        .contains(20, 240)
        .allMatch(fps -> fps >= 15);
    assertThat(plantedFaults.stream().filter(each -> each.kind() == FaultKind.STALL))
        .hasSizeGreaterThan(30)
        .allMatch(
            stall ->
                LongStream.of(2 * Times.SECOND, 4 * Times.SECOND)
                    .allMatch(
                        action ->
                            stall.toNanos() <= action - Times.SECOND / 5
                                || stall.fromNanos() >= action + 3 * Times.SECOND / 5));
  }
}
