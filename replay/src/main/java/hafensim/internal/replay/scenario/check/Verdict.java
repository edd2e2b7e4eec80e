package hafensim.internal.replay.scenario.check;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Origin;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one check came out.
 *
 * @param summary one line on why, or empty
 * @param details the evidence, a line each
 * @param failure null unless the replay itself broke the check
 * @param lacks what the client would need for it to be judged, as {@code --accept-skip} names it
 */
public record Verdict(
    Status status,
    Place place,
    String title,
    String summary,
    List<String> details,
    @Nullable Failure failure,
    List<String> lacks) {
  Verdict(
      Status status,
      Place place,
      String title,
      String summary,
      List<String> details,
      @Nullable Failure failure) {
    this(status, place, title, summary, details, failure, List.of());
  }

  Verdict(Status status, Place place, String title, String summary, List<String> details) {
    this(status, place, title, summary, details, null);
  }

  /** From best to worst. */
  public enum Status {
    PASSED,
    /** It passed under a real client, on a value that our stand-in computed. */
    STAND_IN,
    /** The client lacks something that it needs, and the user has accepted that. */
    SKIPPED,
    /** It failed, as its {@code known} says that it would. */
    KNOWN,
    /** A crash that no check expects came before it could be judged. */
    CUT_OFF,
    FAILED,
    /**
     * The scenario is at fault: it cannot be read, or the check could never have failed, or lacks a
     * value.
     */
    ERROR
  }

  static Verdict error(Place place, String title, String why) {
    return new Verdict(Status.ERROR, place, title, why, List.of());
  }

  static Verdict error(BadInput e, Place place, String title) {
    return e instanceof Misplaced placed
        ? error(placed.place(), title, placed.why())
        : error(place, title, String.valueOf(e.getMessage()));
  }

  /** The same, but saying what our stand-in, and not the client's code, did for it. */
  Verdict onStandIn(String did) {
    String note = Origin.STAND_IN + ", " + did;
    return status == Status.PASSED
        ? new Verdict(Status.STAND_IN, place, title, "passed, but " + note, details)
        : new Verdict(
            status,
            place,
            title,
            summary,
            Stream.concat(details.stream(), Stream.of(note)).toList(),
            failure,
            lacks);
  }

  /** Whether it came out as the scenario expects, on a value that our stand-in computed. */
  public boolean metByStandIn() {
    return status == Status.STAND_IN
        || (status == Status.KNOWN
            && details.stream().anyMatch(line -> line.startsWith(Origin.STAND_IN.toString())));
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
