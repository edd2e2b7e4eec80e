package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.Times;
import java.util.Map;
import java.util.TreeMap;

/**
 * Whether an incident is a fault, and how a scenario can test for it.
 *
 * @param check the keys of a check that fails on it, and that a fixed client can pass; empty if
 *     there is none
 */
public record Grade(boolean fault, Map<String, String> check) {
  static final Grade NOTE = new Grade(false, Map.of());

  /** A replay hands it to any client, as it does a long frame, so no fix could pass a check. */
  static final Grade FAULT_OF_THE_INPUT = new Grade(true, Map.of());

  static Grade never(String expression) {
    return new Grade(true, Map.of("never", expression));
  }

  static Grade holds(long nanos, String expression) {
    return new Grade(true, new TreeMap<>(Map.of("at", Times.format(nanos), "that", expression)));
  }
}
