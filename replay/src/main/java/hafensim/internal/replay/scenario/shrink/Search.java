package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.scenario.check.Failure;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the best draft so far, and replaces it with any offered draft that still fails. */
final class Search {
  /** Up to this many events, a draft is worth trying a value at a time, and remembering. */
  static final int SMALL = 200;

  private final FailureMatcher matcher;
  private final Watcher watcher;
  private final Set<Draft> refused = new HashSet<>();
  private Draft best;

  /** While set, every draft is taken with no replay. */
  private boolean hoping;

  private long failsAtNanos = Frame.END;

  /** Hears of each replay, and of each draft that is taken. */
  interface Watcher {
    default void ran(FailureMatcher matcher) {}

    default void took(Draft draft, FailureMatcher matcher) {}
  }

  /** Starts from a draft that fails. */
  Search(Draft start, FailureMatcher matcher, Watcher watcher) {
    this.best = start;
    this.matcher = matcher;
    this.watcher = watcher;
  }

  Draft best() {
    return best;
  }

  boolean small() {
    return best.events().size() <= SMALL;
  }

  /** As the last draft that was taken did; {@link Frame#END} before the first. */
  long failsAtNanos() {
    return failsAtNanos;
  }

  /** Whether it is the best now. */
  boolean offer(Draft draft) {
    if (hoping || draft.equals(best)) {
      best = draft;
      return true;
    }
    Failure failure = tryOut(draft);
    if (failure != null) {
      best = draft;
      failsAtNanos = failure.nanos();
      watcher.took(draft, matcher);
    }
    return failure != null;
  }

  /** Tries in one replay what these steps would come to if each of their offers were taken. */
  void offerAtOnce(Consumer<Search> steps) {
    Draft start = best;
    hoping = true;
    steps.accept(this);
    hoping = false;
    Draft hoped = best;
    best = start;
    offer(hoped);
  }

  /** Takes the first that fails. */
  boolean offerFirst(Stream<Draft> drafts) {
    return drafts.sequential().anyMatch(this::offer);
  }

  boolean fails(Draft draft) {
    return tryOut(draft) != null;
  }

  private @Nullable Failure tryOut(Draft draft) {
    boolean small = draft.events().size() <= SMALL;
    if (small && refused.contains(draft)) {
      return null;
    }
    Failure failure = matcher.run(draft);
    watcher.ran(matcher);
    if (matcher.keeps(failure)) {
      return failure;
    }
    if (small) {
      refused.add(draft);
    }
    return null;
  }

  /**
   * Removes what it can of a list: all of it, then halves, quarters and so on down to single items.
   * The early ones go first, since a cause is mostly close to its failure.
   *
   * @param build makes the draft that has only those items
   */
  <T> void thin(List<T> items, Function<List<T>, Draft> build) {
    List<T> kept = items;
    for (int run = items.size();
        run > 0 && !kept.isEmpty();
        run = run == 1 ? 0 : (Math.min(run, kept.size()) + 1) / 2) {
      for (int from = 0; from < kept.size(); ) {
        List<T> rest = new ArrayList<>(kept);
        rest.subList(from, Math.min(from + run, kept.size())).clear();
        if (offer(build.apply(rest))) {
          kept = rest;
        } else {
          from += run;
        }
      }
    }
  }
}
