package hafensim.internal.replay.engine;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Loss;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Topic;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** All that a verdict did not look at. Each method gives a new value. */
public record Gaps(List<Gap> all) {
  public static final Gaps NONE = new Gaps(List.of());

  public static final String NO_MOVEMENT =
      "movement, which a log from before format 3 does not have";

  /**
   * What a replay did not look at: frames, topics, and whatever its engine has told of.
   *
   * @param asked the fields that the verdict is about. Gaps in others are left out.
   */
  public static Gaps of(Outcome outcome, Collection<Field> asked) {
    return ofFrames(outcome)
        .and(ofFields(outcome, asked))
        .and(ofSettings(outcome, asked))
        .and(ofCaveats(outcome.caveats(), asked));
  }

  /** One that the user asked for leaves the question open. One that the log recorded does not. */
  private static Gaps ofSettings(Outcome outcome, Collection<Field> asked) {
    Set<Setting> recorded = Setting.newSet();
    recorded.addAll(outcome.provenance().lacking());
    Gaps gaps = NONE;
    for (TimedSetting setting : outcome.lacked()) {
      recorded.remove(setting.change().setting());
      gaps = gaps.and(setting + ", since this client has no such setting", Gap.Kind.UNASKED);
    }
    for (Setting setting : recorded) {
      if (Topic.of(asked).stream().anyMatch(setting::bearsOn)) {
        gaps = gaps.and("the setting " + setting + ", which this client does not have");
      }
    }
    return gaps;
  }

  private static Gaps ofFrames(Outcome outcome) {
    Outcome.Crash crash = outcome.crash();
    Gaps gaps = of(outcome.ending());
    if (crash != null) {
      return gaps.and(of(crash));
    }
    return outcome.frames() == 0 ? gaps.and("any frame, since none ran", Gap.Kind.UNASKED) : gaps;
  }

  /**
   * The same for a verdict on all that happened in a session, whatever the topic.
   *
   * @param read the fields that it rests on
   */
  public static Gaps ofSession(Outcome outcome, Collection<Field> read) {
    return of(outcome, read.stream().filter(field -> field.isKnownWith(outcome.topics())).toList())
        .and(ofTrimmed(outcome, Set.of(Topic.values())))
        .and(ofUnclosed(outcome));
  }

  public static Gaps of(Outcome.Crash crash) {
    return NONE.and(
        "the frames after the client's crash at " + Times.format(crash.nanos()), Gap.Kind.CRASH);
  }

  /** The rest of a session whose messages just stop. The recorder tells of its own cuts. */
  public static Gaps ofUnclosed(Outcome outcome) {
    Ending ending = outcome.ending();
    return ending.closed() || ending.cutShort() || outcome.crash() != null
        ? NONE
        : NONE.and(
            "what came after "
                + Times.format(ending.nanos())
                + ", where the log stops with no close"
                + (outcome.header().live()
                    ? " (unless it was trimmed, the client may have crashed or been killed)"
                    : ""));
  }

  /** Those of the topics that the log was trimmed of. No log of format 1 had a map to lose. */
  public static Gaps ofTrimmed(Outcome outcome, Set<Topic> topics) {
    return trimmed(
        outcome,
        topics.stream()
            .filter(topic -> topic != Topic.MAP || outcome.header().formatVersion() != 1)
            .toList(),
        Gap.Kind.PART);
  }

  private static Gaps trimmed(Outcome outcome, List<Topic> topics, Gap.Kind kind) {
    boolean old = topics.contains(Topic.MOVEMENT) && outcome.lacksMovement();
    Map<Boolean, List<Topic>> byChoice =
        topics.stream()
            .filter(topic -> !outcome.topics().contains(topic) && topic != Topic.MOVEMENT)
            .sorted()
            .collect(partitioningBy(outcome.only()::leavesOut));
    return topics(byChoice.getOrDefault(true, List.of()), "which `only` leaves out", kind)
        .and(
            topics(
                byChoice.getOrDefault(false, List.of()),
                "which the log never had or lost to `trim`",
                kind))
        .and(old ? NONE.and(NO_MOVEMENT, kind) : NONE);
  }

  private static Gaps topics(List<Topic> topics, String why, Gap.Kind kind) {
    return topics.isEmpty()
        ? NONE
        : NONE.and(
            (topics.size() == 1 ? "the topic " : "the topics ")
                + topics.stream().map(topic -> topic + ", ").collect(joining())
                + why,
            kind);
  }

  /** What a log has lost. */
  public static Gaps of(Ending ending) {
    Gaps gaps = NONE;
    for (Loss loss : ending.losses()) {
      gaps =
          gaps.and(
              "what the log has lost (" + loss.text() + ")",
              loss.kind() == Loss.Kind.DAMAGED ? Gap.Kind.BLOCKED : Gap.Kind.PART);
    }
    return gaps;
  }

  /** The topics that were trimmed away, and the fields that the client does not have. */
  public static Gaps ofFields(Outcome outcome, Collection<Field> asked) {
    List<Field> kept = asked.stream().filter(f -> f.isKnownWith(outcome.topics())).toList();
    List<Field> unsupported = outcome.provenance().among(kept, Origin.UNSUPPORTED);
    Gap.Kind kind = kept.size() == unsupported.size() ? Gap.Kind.UNASKED : Gap.Kind.PART;
    Gaps gaps = trimmed(outcome, List.copyOf(Topic.of(asked)), kind).and(ofPlayer(outcome, kept));
    return unsupported.isEmpty()
        ? gaps
        : gaps.and(
            FieldPatterns.shorten(unsupported)
                + (outcome.provenance().client()
                    ? ", which this client does not support"
                    : ", which only a real client has (--client)"),
            kind);
  }

  /** The columns of the player's object, if the log never said which that is. */
  public static Gaps ofPlayer(Outcome outcome, Collection<Field> asked) {
    List<Field> empty =
        asked.stream()
            .filter(field -> field instanceof CellField cell && cell.key().ofPlayer())
            .toList();
    return empty.isEmpty() || outcome.anyPlayer()
        ? NONE
        : NONE.and(
            FieldPatterns.shorten(empty)
                + ", since the session never says which object is the player's",
            empty.size() == asked.size() ? Gap.Kind.UNASKED : Gap.Kind.PART);
  }

  /** Those of an engine's caveats that are gaps, and bear on what was asked. */
  public static Gaps ofCaveats(List<Caveat> caveats, Collection<Field> asked) {
    Gaps gaps = NONE;
    for (Caveat caveat : caveats) {
      if (caveat.bearsOn(asked)) {
        gaps =
            switch (caveat.kind()) {
              case NOTE, WARNING -> gaps;
              case UNKNOWN, UNSEEN -> gaps.and(caveat.unseen());
              case UNASKED -> gaps.and(caveat.unseen(), Gap.Kind.UNASKED);
              case BLOCKED -> gaps.and(caveat.unseen(), Gap.Kind.BLOCKED);
            };
      }
    }
    return gaps;
  }

  /** Of the sides A and B. What the two share is said once, and the rest names its side. */
  public static Gaps ofBoth(Gaps a, Gaps b) {
    List<Gap> shared = a.all().stream().filter(b.all()::contains).toList();
    UnaryOperator<Gaps> own =
        side -> new Gaps(side.all().stream().filter(gap -> !shared.contains(gap)).toList());
    return new Gaps(shared).and(own.apply(a).in("A")).and(own.apply(b).in("B"));
  }

  /** With one more, which leaves the verdict standing for the rest. */
  public Gaps and(String what) {
    return and(what, Gap.Kind.PART);
  }

  public Gaps and(String what, Gap.Kind kind) {
    return and(new Gaps(List.of(new Gap(what, kind))));
  }

  public Gaps and(Gaps more) {
    return new Gaps(Stream.concat(all.stream(), more.all.stream()).distinct().toList());
  }

  /** Each says which of several inputs it concerns. */
  public Gaps in(String input) {
    return map(gap -> new Gap("in " + input + ", " + gap.what(), gap.kind()));
  }

  /** Those of that kind are still told, but no longer change the answer. */
  public Gaps excusing(Gap.Kind kind) {
    return map(gap -> gap.kind() == kind ? new Gap(gap.what(), Gap.Kind.PART) : gap);
  }

  private Gaps map(UnaryOperator<Gap> change) {
    return new Gaps(all.stream().map(change).toList());
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** The best that a verdict with these gaps can be. */
  public Answer best() {
    return all.stream().map(gap -> gap.kind().best).reduce(Answer.FINE, Answer::orWorse);
  }

  /** A sentence, safe for a terminal. Empty if there are none. */
  @Override
  public String toString() {
    return all.isEmpty()
        ? ""
        : Plain.line(all.stream().map(Gap::what).collect(joining("; ", "Not looked at: ", ".")));
  }
}
