package hafensim.internal.replay.scenario.check;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.output.text.Numbers;
import java.util.List;

/**
 * What {@code check} prints of its results. Those that are fine are told as they come. The skips
 * share one line, and the failures wait for the end, where a reader looks.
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
      text.append("skip  " + count(skipped) + "; not supported: " + names(skipped, ", ") + "\n");
    }
    List<Verdict> unaccepted = lacking(results, Verdict.Status.FAILED);
    // Those of one scenario are few enough to tell in full.
    boolean together = scenarios(unaccepted) > 1;
    if (together) {
      text.append(
              "FAIL  "
                  + count(unaccepted)
                  + ": this client does not support "
                  + names(unaccepted, ", "))
          .append("; if you expect that, add --accept-skip " + names(unaccepted, ",") + "\n");
    }
    results.stream()
        .map(result -> together ? result.judged() : result.without(Verdict.Status.SKIPPED))
        .filter(Listing::isBad)
        .forEach(result -> text.append(result.describe()));
    return text.isEmpty() ? "" : "\n" + text;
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

  private static String names(List<Verdict> verdicts, String between) {
    return verdicts.stream()
        .flatMap(verdict -> verdict.lacks().stream())
        .distinct()
        .sorted()
        .collect(joining(between));
  }
}
