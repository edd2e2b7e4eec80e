package hafensim.internal.replay.check;

import hafensim.internal.replay.scenario.Place;
import hafensim.internal.replay.text.Plain;
import java.util.List;

/**
 * How one check came out.
 *
 * @param summary one line on why, or empty
 * @param details the evidence, a line each
 */
public record Verdict(
    Status status, Place place, String title, String summary, List<String> details) {
  /** From best to worst. */
  public enum Status {
    PASSED,
    /** It failed, as its {@code known} says that it would. */
    KNOWN,
    FAILED,
    /** The scenario is at fault: it cannot be read, or the check could never have failed. */
    ERROR
  }

  static Verdict error(Place place, String title, String why) {
    return new Verdict(Status.ERROR, place, title, why, List.of());
  }

  public boolean bad() {
    return status == Status.FAILED || status == Status.ERROR;
  }

  /** All of it, safe for a terminal. */
  public String describe() {
    StringBuilder text = new StringBuilder(Plain.line(place + ": " + title)).append('\n');
    text.append("    ").append(Plain.line(summary)).append('\n');
    details.forEach(line -> text.append("    ").append(Plain.line(line)).append('\n'));
    return text.toString();
  }
}
