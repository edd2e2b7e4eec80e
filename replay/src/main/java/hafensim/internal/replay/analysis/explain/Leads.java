package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to look for an incident's causes.
 *
 * @param subject tells it from others of its kind at the same time
 * @param suspects the likeliest first; asked for after the replay, and only if the incident is told
 * @param effect what else has to be gone before the incident counts as gone
 * @param shown causes that the log shows by itself, and that need no test
 */
record Leads(
    String subject, Supplier<List<Suspect>> suspects, @Nullable Effect effect, List<String> shown) {

  static final Leads NONE = of(List::of);

  /** Something that the first frame at or after a time shows. */
  record Effect(long nanos, Predicate<Frame> shows) {}

  static Leads of(Supplier<List<Suspect>> suspects) {
    return new Leads("", suspects, null);
  }

  Leads(String subject, Supplier<List<Suspect>> suspects, @Nullable Effect effect) {
    this(subject, suspects, effect, List.of());
  }

  static Leads shown(String subject, String cause) {
    return new Leads(subject, List::of, null, List.of(cause));
  }
}
