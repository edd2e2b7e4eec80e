package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.output.text.Numbers;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A group of incidents of one kind. Either all of them are faults or none is, and either all are
 * near a mark or none is.
 *
 * @param worst the one that it tells of
 * @param incidents the first {@link #MOST_SPANS}
 * @param markNanos the player's mark that they are near, if any
 * @param ofPlayer whether they happened to the player's object, or to what carried it
 * @param causes those of the worst; none until {@link CauseFinder} has looked
 */
public record Finding(
    Incident worst,
    long count,
    long fromNanos,
    long toNanos,
    List<Incident> incidents,
    @Nullable Long markNanos,
    boolean ofPlayer,
    Causes causes) {
  static final int MOST_SPANS = 1000;

  public record Span(long fromNanos, long toNanos) {
    @Override
    public String toString() {
      return Numbers.time(fromNanos) + (toNanos == fromNanos ? "" : ".." + Numbers.time(toNanos));
    }
  }

  public List<Span> spans() {
    return incidents.stream().map(each -> new Span(each.fromNanos(), each.toNanos())).toList();
  }

  /** One of its incidents as a finding of its own. Only the worst has had its suspects tested. */
  public Finding only(Incident incident) {
    return of(List.of(incident), markNanos, ofPlayer)
        .with(incident.equals(worst) ? causes : CauseFinder.untested(incident));
  }

  public Kind kind() {
    return worst.kind();
  }

  public boolean fault() {
    return worst.fault();
  }

  /** Takes the log and its options, as words of a command line. */
  public String command(String session) {
    return "hafensim state " + session + " " + worst.look();
  }

  /** What was seen and is not called a cause, a line each. */
  public List<String> seen() {
    return Stream.concat(
            worst.details().stream(),
            causes.justBefore().stream().map(line -> "just before: " + line))
        .toList();
  }

  Finding with(Causes found) {
    return new Finding(worst, count, fromNanos, toNanos, incidents, markNanos, ofPlayer, found);
  }

  static Finding of(List<Incident> incidents, @Nullable Long markNanos, boolean ofPlayer) {
    return new Finding(
        incidents.stream()
            .reduce((first, next) -> next.size() > first.size() ? next : first)
            .orElseThrow(),
        incidents.size(),
        incidents.get(0).fromNanos(),
        incidents.stream().mapToLong(Incident::toNanos).max().orElseThrow(),
        incidents.stream().limit(MOST_SPANS).toList(),
        markNanos,
        ofPlayer,
        Causes.NONE);
  }
}
