package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.privacy.PrivacyFilter;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A session in two parts: what a log can hold, and the rest, which a scenario has to give. The rest
 * is the interface, heights, and the attributes that are not on the allow-list.
 */
record LogAndGiven(List<Event> logged, List<Map<String, Object>> given) {
  static LogAndGiven of(List<Event> events) {
    Set<Event> given = Collections.newSetFromMap(new IdentityHashMap<>());
    Predicate<Input> fits = PrivacyFilter.fitsALog();
    Set<Integer> onlyGiven = new HashSet<>();
    Set<Integer> usedByLog = new HashSet<>();
    long lastGiven = -1;
    for (Event event : events) {
      // At one instant a log's messages come first, so those after a given one are given too.
      if (!fits.test(event.input()) || (event.nanos() == lastGiven && hasToFollow(event))) {
        given.add(event);
        lastGiven = event.nanos();
      }
      (given.contains(event) ? onlyGiven : usedByLog).addAll(event.input().resourceIds());
    }
    // The names of the interface's resources tell of a character, so no log has them.
    onlyGiven.removeAll(usedByLog);
    events.stream().filter(event -> Naming.concerns(event, onlyGiven)).forEach(given::add);
    return new LogAndGiven(
        events.stream().filter(event -> !given.contains(event)).toList(),
        given.isEmpty() ? List.of() : GivenWriter.besideALog(events, given::contains));
  }

  private static boolean hasToFollow(Event event) {
    return event.before() == null
        && event.input().kind().from() == InputKind.From.SERVER
        && event.input().kind() != InputKind.UNKNOWN_BRANCH
        && !Naming.concerns(event);
  }
}
