package hafensim.internal.replay.analysis.verify;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.OwnSettingGaps;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.trace.AlignedRows;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares a replay with the checkpoints that the live client left in its log. */
public final class Verification implements Listener {
  private final Provenance provenance;
  private final CheckpointGaps uncompared;
  private final OwnSettingGaps options;
  private final History history = new History();
  private final Set<Field> recorded = Field.newSet();
  private final Set<Field> compared = Field.newSet();
  private final Map<Field, Long> later = new LinkedHashMap<>();
  private final Set<Field> first = Field.newSet();
  private String difference = "";
  private long checkpoints;
  private long differing;
  private long lastNanos;
  private long firstNanos;
  private long races;

  public Verification(Header header, Provenance provenance, OwnSettingGaps options) {
    this.options = options;
    this.uncompared = new CheckpointGaps(header);
    this.provenance = provenance;
  }

  /** Those that the checkpoints have, even if the engine does not. */
  public Set<Field> fields() {
    return recorded;
  }

  @Override
  public void frame(Frame frame) {
    history.frame(frame);
    for (Event event : frame.inputs()) {
      uncompared.follow(event.input());
      races += event.input() instanceof Input.ClockRace ? 1 : 0;
      if (event.input() instanceof Input.Checkpoint checkpoint && !checkpoint.values().isEmpty()) {
        compare(frame, checkpoint);
      }
    }
  }

  @Override
  public @Nullable List<Field> willRead(Frame coming) {
    return coming.inputs().stream().anyMatch(event -> event.input() instanceof Input.Checkpoint)
        ? null
        : List.of();
  }

  private void compare(Frame frame, Input.Checkpoint checkpoint) {
    checkpoints++;
    recorded.addAll(checkpoint.values().keySet());
    Map<Field, Datum> wrong = new LinkedHashMap<>(checkpoint.values());
    wrong.keySet().removeIf(field -> provenance.of(field) == Origin.UNSUPPORTED);
    compared.addAll(wrong.keySet());
    wrong.keySet().removeAll(options.outOfReach());
    wrong
        .entrySet()
        .removeIf(
            live -> {
              Datum replayed = frame.read(live.getKey());
              return live.getValue().equals(replayed)
                  || uncompared.excuses(live.getKey(), live.getValue(), replayed);
            });
    if (!wrong.isEmpty() && differing++ == 0) {
      first.addAll(wrong.keySet());
      firstNanos = frame.nanos();
      difference = describe(frame, wrong);
    }
    wrong.keySet().stream()
        .filter(field -> !first.contains(field))
        .forEach(field -> later.putIfAbsent(field, frame.nanos()));
    lastNanos = frame.nanos();
  }

  private String describe(Frame frame, Map<Field, Datum> wrong) {
    List<List<String>> lines =
        new ArrayList<>(List.of(List.of("field", "the client", "the replay")));
    wrong.forEach(
        (field, live) ->
            lines.add(
                List.of(field.toString(), Cells.shown(live), Cells.shown(frame.read(field)))));
    Set<Topic> topics = Topic.of(wrong.keySet());
    return "differs at checkpoint "
        + checkpoints
        + ", in "
        + frame.where()
        + (checkpoints == 1 ? "" : "; they agreed at " + Times.format(lastNanos))
        + ":\n"
        + AlignedRows.align(lines).indent(2)
        + "Before it:\n"
        + history.describe(topics, Set.of()).stream()
            .map(line -> "  " + Plain.line(line) + "\n")
            .collect(joining());
  }

  public boolean hasCheckpoints() {
    return checkpoints > 0;
  }

  public boolean agrees() {
    return differing == 0;
  }

  /** What comes before the verdict. Takes the log and its options, as a command line has them. */
  public String details(String session) {
    return agrees()
        ? ""
        : difference
            + "open it: hafensim state "
            + Plain.line(session)
            + " --at "
            + Times.format(firstNanos)
            + "\n";
  }

  public Gaps gaps(Outcome outcome) {
    return Gaps.of(outcome, recorded)
        .and(uncompared.gaps())
        .and(Gaps.ofUnclosed(outcome))
        .and(Gaps.ofTrimmed(outcome, Set.of(Topic.MOVEMENT)));
  }

  /** One line, for a log with checkpoints. */
  public String verdict(Outcome outcome) {
    if (!agrees()) {
      String others =
          later.entrySet().stream()
              .map(each -> each.getKey() + " from " + Numbers.time(each.getValue()))
              .collect(joining(", "));
      return differing
          + " of "
          + Numbers.count(checkpoints, "checkpoint")
          + " differ"
          + (others.isEmpty() ? "" : "; later also " + others)
          + "."
          + (options.undescribed().isEmpty()
              ? ""
              : " The cause may be the client's own settings, which only its --client and --profile"
                  + " replay: "
                  + options.undescribed().stream().map(Setting::toString).collect(joining(", "))
                  + ".");
    }
    Set<Field> whole = Field.newSet();
    whole.addAll(compared);
    whole.removeAll(uncompared.fields());
    whole.removeAll(options.outOfReach());
    String span =
        Numbers.count(checkpoints, "checkpoint")
            + " of "
            + Numbers.count(whole.size(), "field")
            + ", the last at "
            + Numbers.time(lastNanos)
            + " of "
            + Numbers.time(outcome.ending().nanos());
    if (!outcome.recorded().isEmpty()) {
      return outcome.notReproduced().isEmpty()
          ? "The replay crashes as the live client did: "
              + outcome.recorded().get(0)
              + ". It agrees with "
              + span
              + "."
          : "The live client had a crash that the replay does not. It agrees with " + span + ".";
    }
    if (outcome.crash() != null || outcome.ending().damaged()) {
      return "The replay does not reach the session's end. It agrees with " + span + ".";
    }
    if (!whole.equals(compared)) {
      return "All that can be compared agrees: " + span;
    }
    return "exact"
        + (outcome.ending().losses().isEmpty() ? "" : " as far as the log goes")
        + (compared.equals(recorded)
            ? ""
            : " in the fields that "
                + (provenance.client() ? "this client supports" : "the model has"))
        + ": "
        + span
        + (races == 0
            ? ""
            : ". A server time (tm) arrived during the clock's tick, and the result was taken"
                + " from the log: "
                + Numbers.count(races, "time")
                + ".");
  }
}
