package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.output.text.Numbers;
import java.util.List;

/**
 * Prints the results of {@code check}. It prints each good result at once, all skips on one line,
 * and the failures at the end, where a reader looks first.
 */
public final class Listing {
  private Listing() {}

  /** What is told of a result as soon as it is in. */
  public static String atOnce(Result result) {
    Result judged = result.judged();
    if (isBad(judged) || (judged.verdicts().isEmpty() && result.gaps().isEmpty())) {
      return "";
    }
    // "ok" would speak for the checks that were not judged, too.
    return judged.verdicts().size() < result.verdicts().size()
        ? judged.describe("part  ")
        : result.describe();
  }

  /** The skips, then the checks that fail for want of something, then the other failures. */
  public static String atTheEnd(List<Result> results) {
    StringBuilder text = new StringBuilder();
    List<Verdict> skipped = lacking(results, Verdict.Status.SKIPPED);
    if (!skipped.isEmpty()) {
      text.append("skip  " + CheckSupport.gap(count(skipped), names(skipped), List.of()) + "\n");
    }
    List<Verdict> unaccepted = lacking(results, Verdict.Status.FAILED);
    // Those of one scenario are few enough to tell in full.
    boolean together = scenarios(unaccepted) > 1;
    if (together) {
      List<String> names = names(unaccepted);
      text.append("FAIL  " + CheckSupport.gap(count(unaccepted), names, names) + "\n");
    }
    results.stream()
        .map(result -> together ? result.judged() : result.without(Verdict.Status.SKIPPED))
        .filter(Listing::isBad)
        .forEach(result -> text.append(withoutErrors(result)));
    return text.isEmpty() ? "" : "\n" + text;
  }

  /** Errors go to standard error, so here they only label their scenario. */
  private static String withoutErrors(Result result) {
    return result.without(Verdict.Status.ERROR).describe(Result.label(result.status()));
  }

  private static boolean isBad(Result result) {
    return result.verdicts().stream().anyMatch(Verdict::bad);
  }

  private static List<Verdict> lacking(List<Result> results, Verdict.Status status) {
    return results.stream()
        .flatMap(result -> result.verdicts().stream())
        .filter(verdict -> verdict.status() == status && !verdict.lacks().isEmpty())
        .toList();
  }

  private static long scenarios(List<Verdict> verdicts) {
    return verdicts.stream().map(verdict -> verdict.place().file()).distinct().count();
  }

  private static String count(List<Verdict> verdicts) {
    return Numbers.count(verdicts.size(), "check")
        + " in "
        + Numbers.count(scenarios(verdicts), "scenario");
  }

  private static List<String> names(List<Verdict> verdicts) {
    return verdicts.stream()
        .flatMap(verdict -> verdict.lacks().stream())
        .distinct()
        .sorted()
        .toList();
  }
}
