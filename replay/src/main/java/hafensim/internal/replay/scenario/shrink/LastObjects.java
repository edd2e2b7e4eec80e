package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.scenario.Naming;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.view.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries a live client's crash with only the objects that changed just before it. If that still
 * crashes, no replay of the whole session is needed. If it does not, little time is lost.
 */
final class LastObjects {
  private static final int[] COUNTS = {1, 8, 64};
  private static final int FPS = 10;

  private LastObjects() {}

  /** The guesses as {@code given}, the smallest first. Takes a live log. */
  static Stream<Draft> of(Draft live, long crashNanos, Schema schema) {
    List<Long> ids = latestFirst(live.events(), crashNanos);
    // The frames are about to move, and a log may end with its crash.
    long end = crashNanos + Times.SECOND;
    Draft cut = live.until(end);
    Draft flat =
        Flattening.of(cut.with(cut.stored().endingAt(end)).withFps(FPS), schema)
            .findFirst()
            .orElseThrow()
            .withStalls(List.of())
            .withSettings(List.of());
    return IntStream.of(COUNTS)
        .map(count -> Math.min(count, ids.size()))
        .distinct()
        .mapToObj(count -> only(flat, Set.copyOf(ids.subList(0, count))))
        .flatMap(few -> Stream.of(Timing.compact(few), few));
  }

  private static Draft only(Draft flat, Set<Long> ids) {
    return flat.with(
            Naming.among(flat.events()).values().stream().map(naming -> naming.at(0)).toList(),
            flat.events().stream()
                .filter(
                    event ->
                        event.input() instanceof Input.OfObject object && ids.contains(object.id()))
                .toList())
        .asGiven();
  }

  /**
   * The loaders' steps tell best what the client was at. Walking goes on all the time, so it comes
   * last.
   */
  private static List<Long> latestFirst(List<Event> events, long crashNanos) {
    Set<Long> walking = new HashSet<>();
    List<Long> changed = new ArrayList<>();
    List<Long> moved = new ArrayList<>();
    for (Event event : events) {
      if (event.input() instanceof Input.FrameStart && event.nanos() > crashNanos) {
        break;
      } else if (event.input() instanceof Input.ObjectDelta delta
          && delta.attributes().stream()
              .allMatch(each -> each.kind() == Attribute.Kind.WALK_STEP)) {
        walking.add(delta.id());
      } else if (event.input().kind().from() == InputKind.From.SERVER
          && event.input() instanceof Input.OfObject object) {
        walking.remove(object.id());
      }
      if (event.input() instanceof Input.OfObject object
          && (event.nanos() <= crashNanos || event.before() != null)) {
        (walking.contains(object.id()) ? moved : changed).add(object.id());
      }
    }
    moved.addAll(changed);
    Collections.reverse(moved);
    return moved.stream().distinct().toList();
  }
}
