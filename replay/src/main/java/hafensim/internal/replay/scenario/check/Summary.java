package hafensim.internal.replay.scenario.check;

import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.FrameScope;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Numbers;
import java.util.Collections;
import java.util.List;

/** The verdict on a whole run of scenarios. */
public final class Summary {

  private Summary() {}

  /** Takes whether they ran on a real client. */
  public static Conclusion of(List<Result> results, boolean client) {
    List<Verdict.Status> all =
        results.stream()
            .flatMap(result -> result.verdicts().stream())
            .map(Verdict::status)
            .toList();
    int errors = Collections.frequency(all, Verdict.Status.ERROR);
    int failed = Collections.frequency(all, Verdict.Status.FAILED);
    int cutOff = Collections.frequency(all, Verdict.Status.CUT_OFF);
    String words =
        Numbers.count(results.size(), "scenario")
            + ": "
            + Numbers.count(Collections.frequency(all, Verdict.Status.PASSED), "check")
            + (client
                ? " passed on the client's code, "
                    + Collections.frequency(all, Verdict.Status.STAND_IN)
                    + " on our stand-ins, "
                    + Collections.frequency(all, Verdict.Status.SKIPPED)
                    + " skipped, "
                : " passed, ")
            + failed
            + " failed, "
            + Numbers.count(Collections.frequency(all, Verdict.Status.KNOWN), "known bug")
            + ", "
            + Numbers.count(errors, "error")
            + (cutOff == 0 ? "" : ", " + cutOff + " cut off by a crash");
    Answer found = errors > 0 ? Answer.CANNOT_TELL : failed > 0 ? Answer.FINDING : Answer.FINE;
    return new Conclusion(found, words, gaps(results));
  }

  /**
   * Each gap was printed under its scenario, so this only counts them. It alone tells of `only`.
   */
  private static Gaps gaps(List<Result> results) {
    long partial = results.stream().filter(result -> !result.gaps().isEmpty()).count();
    long narrowed = results.stream().filter(Result::narrowed).count();
    Gaps gaps = Gaps.NONE;
    if (partial > 0) {
      gaps =
          gaps.and(
              "a part of " + Numbers.count(partial, "scenario"), "the warnings above say which");
    }
    return narrowed == 0
        ? gaps
        : gaps.and(
            "the client's interface, drawing and own threads in "
                + Numbers.count(narrowed, "scenario"),
            FrameScope.WHY);
  }
}
