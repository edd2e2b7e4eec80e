package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.Times;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence of something that a detector looks for.
 *
 * @param size only for telling the worst of its kind
 * @param details the messages that are part of it and the like, a line each; none is called a cause
 * @param look the options with which {@code state} shows it
 */
public record Incident(
    Kind kind,
    long fromNanos,
    long toNanos,
    double size,
    String message,
    List<String> details,
    String look,
    Grade grade,
    CauseHints hints,
    @Nullable About about) {
  /**
   * The object that it happened to.
   *
   * @param tiles how far it was from where it belonged; null if that does not apply
   * @param seconds how long it was wrong; null likewise
   */
  public record About(long gob, @Nullable Double tiles, @Nullable Double seconds) {}

  /** One that happened to no single object. */
  Incident(
      Kind kind,
      long fromNanos,
      long toNanos,
      double size,
      String message,
      List<String> details,
      String look,
      Grade grade,
      CauseHints hints) {
    this(kind, fromNanos, toNanos, size, message, details, look, grade, hints, null);
  }

  Incident of(About object) {
    return new Incident(
        kind, fromNanos, toNanos, size, message, details, look, grade, hints, object);
  }

  public boolean fault() {
    return grade.fault();
  }

  static String at(long nanos) {
    return "--at " + Times.format(nanos);
  }
}
