package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.Times;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One time that something happened.
 *
 * @param size only for telling the worst of its kind
 * @param details the messages that are part of it and the like, a line each; none is called a cause
 * @param look the options with which {@code state} shows it
 * @param check the keys of a scenario's check that fails on it; empty if it is no fault
 */
public record Incident(
    Kind kind,
    long fromNanos,
    long toNanos,
    double size,
    String message,
    List<String> details,
    String look,
    Map<String, String> check,
    Leads leads) {
  static final Map<String, String> NO_FAULT = Map.of();

  public boolean fault() {
    return !check.isEmpty();
  }

  static String at(long nanos) {
    return "--at " + Times.format(nanos);
  }

  static Map<String, String> never(String expression) {
    return Map.of("never", expression);
  }

  static Map<String, String> holds(long nanos, String expression) {
    return new TreeMap<>(Map.of("at", Times.format(nanos), "that", expression));
  }
}
