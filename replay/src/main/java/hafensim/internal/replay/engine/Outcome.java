package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Topic;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a replay ended.
 *
 * @param frames how many ran to their end
 * @param lastFrameNanos the time of the last of them
 * @param recorded the crashes that the log has of its live client, up to where the replay was meant
 *     to go
 * @param gaps those that the engine and the conditions reported. {@link Gaps#of} adds the rest.
 * @param lacked the settings that the user asked for, and that the engine does not have
 * @param anyPlayer whether the log said which object is the player's
 */
public record Outcome(
    long frames,
    long lastFrameNanos,
    @Nullable Crash crash,
    List<RecordedCrash> recorded,
    Ending ending,
    Header header,
    List<Gap> gaps,
    Provenance provenance,
    List<TimedSetting> lacked,
    Only only,
    boolean anyPlayer) {
  /** Its gaps of one kind. */
  public List<Gap> gaps(Gap.Kind kind) {
    return gaps.stream().filter(gap -> gap.kind() == kind).toList();
  }

  /** Those of the log's crashes that the replay did not have too. */
  public List<RecordedCrash> notReproduced() {
    return recorded.stream().filter(each -> Recurrence.of(each, this) != Recurrence.ALIKE).toList();
  }

  public boolean reproducesACrash() {
    return notReproduced().size() < recorded.size();
  }

  /** A line for each of the log's crashes, which says whether the replay had it too. */
  public List<String> recordedInWords() {
    return recorded.stream()
        .map(each -> "in the live client, " + each + ": " + Recurrence.of(each, this).words())
        .toList();
  }

  /** Whether the log's frames stop because of a crash that it has. A game takes a moment to end. */
  public boolean endsInRecordedCrash() {
    return recorded.stream().anyMatch(each -> each.nanos() + 2 * Times.SECOND >= lastFrameNanos);
  }

  /** Gives the topics that the log has inputs for. */
  public Set<Topic> topics() {
    return header.topics();
  }

  /** Those of the fields whose topics were replayed. */
  public List<Field> known(Collection<Field> fields) {
    return fields.stream().filter(field -> field.isKnownWith(topics())).toList();
  }

  /** Whether the log stops before its session did. One that was trimmed to a time is meant to. */
  public boolean stopsEarly() {
    return ending.cutShort() || (header.formatVersion() == 0 && !ending.closed());
  }

  /** Whether the log has objects, and is too old to have their movement. */
  public boolean lacksMovement() {
    return topics().contains(Topic.OBJECTS) && !topics().contains(Topic.MOVEMENT);
  }

  /**
   * The replayed client crashed at this time, for this reason.
   *
   * @param stack empty unless a real client's code threw or hung
   * @param inputs those since the last whole frame
   */
  public record Crash(long nanos, String what, List<String> stack, List<Event> inputs) {
    private static final Pattern CALL = Pattern.compile("at (\\S+)\\(.*\\)");

    public Crash(long nanos, String what, List<String> stack) {
      this(nanos, what, stack, List.of());
    }

    /** The client's in its stack, from the top. */
    public List<String> methods() {
      return stack.stream()
          .map(CALL::matcher)
          .filter(Matcher::matches)
          .map(call -> method(call.group(1)))
          .filter(Call::isOfTheClient)
          .toList();
    }

    /** Without the numbers of lambdas and anonymous classes, which change from build to build. */
    static String method(String name) {
      return name.replaceAll("\\$[0-9]+", "");
    }

    boolean isOf(String exception) {
      return what.matches("(?s)" + Pattern.quote(exception) + "([:;,].*)?");
    }

    boolean isHang() {
      return what.startsWith(ClientCrash.HANGS) || what.startsWith(ClientCrash.WAITS);
    }

    @Override
    public String toString() {
      return "the client crashes at " + Times.format(nanos) + ": " + what;
    }
  }
}
