package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The suspects and other data that are needed to find an incident's causes.
 *
 * @param subject tells it from others of its kind at the same time
 * @param suspects the likeliest first; asked for after the replay, and only if the incident is told
 * @param effect what else has to be gone before the incident counts as gone
 * @param shown causes that the log shows by itself, and that need no test
 */
record CauseHints(
    String subject, Supplier<List<Suspect>> suspects, @Nullable Effect effect, List<String> shown) {

  static final CauseHints NONE = of(List::of);

  /** Something that the first frame at or after a time shows. */
  record Effect(long nanos, Predicate<Frame> shows) {}

  static CauseHints of(Supplier<List<Suspect>> suspects) {
    return new CauseHints("", suspects, null);
  }

  CauseHints(String subject, Supplier<List<Suspect>> suspects, @Nullable Effect effect) {
    this(subject, suspects, effect, List.of());
  }

  static CauseHints shown(String subject, String cause) {
    return new CauseHints(subject, List::of, null, List.of(cause));
  }
}
