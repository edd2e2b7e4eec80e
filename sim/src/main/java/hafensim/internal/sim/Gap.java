package hafensim.internal.sim;

import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;

/**
 * Something that was not looked at, or not exactly. Logs, engines and analyses all use this value.
 *
 * <pre>
 * Gap.of("object 7", "its resource never came").from(nanos).remedy("supply it with --resources")
 * object 7 after 2s (its resource never came; supply it with --resources)
 * </pre>
 *
 * @param what a noun phrase, such as "sway.active" or "object 7"
 * @param why a clause with a subject and no full stop
 * @param fromNanos when it begins, or 0 if it holds for the whole session
 * @param toNanos when it ends, or {@link #NO_END} if it lasts as long as the session
 * @param remedy what the user can do about it, or empty
 * @param fields those that it bears on, or none if it may bear on any
 */
public record Gap(
    Kind kind,
    String what,
    String why,
    long fromNanos,
    long toNanos,
    String remedy,
    Set<Field> fields) {
  public static final long NO_END = Long.MAX_VALUE;

  /** What a gap does to a verdict. */
  public enum Kind {
    /** Values are estimates, as in any replay of such a log. Only summaries mention it. */
    ESTIMATE,
    /** Values are there, but may not be what the user expects. Every command warns of it. */
    INEXACT,
    /** A part was not looked at. The verdict says so, and holds for the rest. */
    PART,
    /** The same, but the values read as unknown, so a check that uses one is an error anyway. */
    UNKNOWN,
    /** The log stops before the session did. The verdict holds up to there. */
    CUT_SHORT,
    /** The client crashed, which is itself a finding. */
    CRASH,
    /** The user asked about this very thing, so the verdict is "cannot tell". */
    ESSENTIAL,
    /**
     * The replay could not go on, and that is no fault of the client. Every command has status 2.
     */
    BLOCKED;

    /** Whether a verdict lists it as not looked at. */
    public boolean limitsVerdict() {
      return this != ESTIMATE && this != INEXACT;
    }
  }

  private static final int MOST_NAMED = 24;

  /** A gap of the kind {@link Kind#PART}, for the whole session and any field. */
  public static Gap of(String what, String why) {
    return new Gap(Kind.PART, what, why, 0, NO_END, "", Set.of());
  }

  /** The values of a topic that need resources which we do not have. */
  public static Gap ofMissing(SortedSet<String> resources, Topic topic) {
    List<String> named = resources.stream().limit(MOST_NAMED).toList();
    int more = resources.size() - named.size();
    String names =
        String.join(", ", named) + (more == 0 ? "" : " and " + more + " more, which `info` lists");
    return of("what depends on the missing resources " + names, "those values are unknown")
        .as(Kind.UNKNOWN)
        .remedy("--resources says where to look")
        .in(topic.fields());
  }

  public Gap as(Kind other) {
    return new Gap(other, what, why, fromNanos, toNanos, remedy, fields);
  }

  public Gap from(long nanos) {
    return new Gap(kind, what, why, nanos, toNanos, remedy, fields);
  }

  public Gap until(long nanos) {
    return new Gap(kind, what, why, fromNanos, nanos, remedy, fields);
  }

  public Gap remedy(String advice) {
    return new Gap(kind, what, why, fromNanos, toNanos, advice, fields);
  }

  /** Limits it to verdicts that read one of these fields. */
  public Gap in(Set<Field> affected) {
    return new Gap(kind, what, why, fromNanos, toNanos, remedy, affected);
  }

  /** Says which of several inputs it concerns. */
  public Gap ofInput(String input) {
    return new Gap(kind, "in " + input + ", " + what, why, fromNanos, toNanos, remedy, fields);
  }

  public boolean bearsOn(Collection<Field> asked) {
    return fields.isEmpty() || asked.stream().map(Field::kin).anyMatch(fields::contains);
  }

  /** The line for a gap that is shown on its own. */
  public String warning() {
    return (kind.limitsVerdict() ? "not looked at: " : "not exact: ") + this;
  }

  /** The words that follow "Not looked at:" or "Not exact:". */
  @Override
  public String toString() {
    return what + when() + " (" + why + (remedy.isEmpty() ? "" : "; " + remedy) + ")";
  }

  private String when() {
    if (toNanos == NO_END) {
      return fromNanos == 0 ? "" : " after " + Times.format(fromNanos);
    }
    return (fromNanos == 0 ? " before " : " between " + Times.format(fromNanos) + " and ")
        + Times.format(toNanos);
  }
}
