package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Plain;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How one scenario came out.
 *
 * @param notes warnings, and what an update changed
 * @param gaps what its checks speak of and did not look at
 * @param narrowed whether a real client left out a part of its frame that no check speaks of
 * @param took by the wall clock
 */
public record Result(
    Place place,
    String name,
    List<Verdict> verdicts,
    List<String> notes,
    Gaps gaps,
    boolean narrowed,
    Duration took) {
  public Verdict.Status status() {
    return verdicts.stream()
        .map(Verdict::status)
        .max(Comparator.naturalOrder())
        .orElse(Verdict.Status.PASSED);
  }

  /** Whether a check failed although the client has all that it needs, and was given it all. */
  public boolean failedOnItsMerits() {
    return gaps.best() != Answer.CANNOT_TELL
        && judged().verdicts().stream().anyMatch(each -> each.status() == Verdict.Status.FAILED);
  }

  /** Its notes, and a warning of each gap. */
  List<String> remarks() {
    return Stream.concat(
            notes.stream(), gaps.all().stream().map(gap -> "warning: " + gap.warning()))
        .toList();
  }

  /** A line for the scenario, then all that did not simply pass. */
  public String describe() {
    return describe(label(status()));
  }

  /** The same without the checks that the client lacks something for. */
  Result judged() {
    return only(verdict -> verdict.lacks().isEmpty());
  }

  Result without(Verdict.Status status) {
    return only(verdict -> verdict.status() != status);
  }

  private Result only(Predicate<Verdict> wanted) {
    return new Result(
        place, name, verdicts.stream().filter(wanted).toList(), notes, gaps, narrowed, took);
  }

  static String label(Verdict.Status status) {
    return switch (status) {
      case PASSED -> "ok    ";
      case STAND_IN -> "ours  ";
      case SKIPPED -> "skip  ";
      case KNOWN -> "known ";
      case CUT_OFF -> "cut   ";
      case FAILED -> "FAIL  ";
      case ERROR -> "ERROR ";
    };
  }

  String describe(String label) {
    StringBuilder text =
        new StringBuilder(label).append(Plain.line(place.path() + ": " + name)).append('\n');
    for (Verdict verdict : verdicts) {
      if (verdict.status() != Verdict.Status.PASSED) {
        text.append("  ").append(verdict.describe());
      }
    }
    remarks().forEach(note -> text.append("  ").append(Plain.line(note)).append('\n'));
    return text.toString();
  }
}
