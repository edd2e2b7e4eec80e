package hafensim.internal.replay.engine;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Topic;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lists all that a verdict did not look at, and works that list out from a replay's outcome. */
public record Gaps(List<Gap> all) {
  public static final Gaps NONE = new Gaps(List.of());

  /**
   * What a replay did not look at: frames, topics, settings, and whatever its engine reported.
   *
   * @param asked the fields that the verdict is about. Gaps in others are left out.
   */
  public static Gaps of(Outcome outcome, Collection<Field> asked) {
    return ofFrames(outcome)
        .and(ofFields(outcome, asked))
        .and(ofSettings(outcome, asked))
        .and(of(outcome.gaps(), asked));
  }

  /** Those of the gaps that limit a verdict on these fields. */
  public static Gaps of(List<Gap> gaps, Collection<Field> asked) {
    return new Gaps(gaps).only(gap -> gap.kind().limitsVerdict() && gap.bearsOn(asked));
  }

  public static Gaps of(Ending ending) {
    return new Gaps(ending.losses());
  }

  public static Gaps of(Outcome.Crash crash) {
    return NONE.and(
        Gap.of("the frames", "the client crashed").from(crash.nanos()).as(Gap.Kind.CRASH));
  }

  /**
   * The gaps of a verdict on all that happened in a session, whatever the topic.
   *
   * @param read the fields that it rests on
   */
  public static Gaps ofSession(Outcome outcome, Collection<Field> read) {
    return of(outcome, outcome.known(read))
        .and(ofTrimmed(outcome, Set.of(Topic.values())))
        .and(ofUnclosed(outcome));
  }

  /** A lacking setting is essential if the user asked for it, but not if the log recorded it. */
  public static Gaps ofSettings(Outcome outcome, Collection<Field> asked) {
    String why =
        outcome.provenance().client()
            ? "this client does not support this setting"
            : "the model's " + outcome.provenance().rules() + " rules have no such setting";
    Set<Setting> recorded = Setting.newSet();
    recorded.addAll(outcome.provenance().lacking());
    Gaps gaps = NONE;
    for (TimedSetting setting : outcome.lacked()) {
      recorded.remove(setting.change().setting());
      gaps = gaps.and(Gap.of(setting.toString(), why).as(Gap.Kind.ESSENTIAL));
    }
    for (Setting setting : recorded) {
      if (Topic.of(asked).stream().anyMatch(setting::bearsOn)) {
        gaps = gaps.and("the setting " + setting, why);
      }
    }
    return gaps;
  }

  private static Gaps ofFrames(Outcome outcome) {
    Outcome.Crash crash = outcome.crash();
    Gaps gaps = of(outcome.ending()).and(ofRecordedCrashes(outcome));
    if (crash != null) {
      return gaps.and(of(crash));
    }
    return outcome.frames() == 0
        ? gaps.and(Gap.of("any frame", "none ran").as(Gap.Kind.ESSENTIAL))
        : gaps;
  }

  /** A replay that lacks the live client's crash is not the session. */
  public static Gaps ofRecordedCrashes(Outcome outcome) {
    List<RecordedCrash> crashes = outcome.notReproduced();
    if (crashes.isEmpty()) {
      return NONE;
    }
    RecordedCrash first = crashes.get(0);
    return NONE.and(
        "the live client's crash, "
            + first
            + (crashes.size() == 1 ? "" : ", and " + (crashes.size() - 1) + " more"),
        Recurrence.of(first, outcome).words());
  }

  /** The rest of a session whose messages just stop. The recorder reports its own cuts. */
  public static Gaps ofUnclosed(Outcome outcome) {
    Ending ending = outcome.ending();
    String why =
        "the log stops with no close"
            + (!outcome.header().live()
                ? ""
                : outcome.header().observing() == Observed.Means.NONE
                    ? "; unless it was trimmed, the client may have crashed or been killed"
                    : "; unless it was trimmed, the client was closed or killed");
    return ending.closed()
            || ending.cutShort()
            || outcome.crash() != null
            || outcome.endsInRecordedCrash()
        ? NONE
        : NONE.and(Gap.of("the session", why).from(ending.nanos()).as(Gap.Kind.CUT_SHORT));
  }

  /** Those of the topics that the log was trimmed of. No log of format 1 had a map to lose. */
  public static Gaps ofTrimmed(Outcome outcome, Set<Topic> topics) {
    return trimmed(
        outcome,
        topics.stream()
            .filter(topic -> topic != Topic.MAP || outcome.header().formatVersion() != 1)
            .toList());
  }

  private static Gaps trimmed(Outcome outcome, List<Topic> topics) {
    Map<Boolean, List<Topic>> byOnly =
        topics.stream()
            .filter(topic -> !outcome.topics().contains(topic) && topic != Topic.MOVEMENT)
            // A client tells by itself of its interface.
            .filter(topic -> topic != Topic.INTERFACE)
            .sorted()
            .collect(partitioningBy(outcome.only()::leavesOut));
    Gaps gaps =
        topics(byOnly.getOrDefault(true, List.of()), "left out by `only`")
            .and(
                topics(
                    byOnly.getOrDefault(false, List.of()), "never in the log, or lost to `trim`"));
    return topics.contains(Topic.MOVEMENT) && outcome.lacksMovement()
        ? gaps.and(
            Gap.of("movement", "a log from before format 3 does not have it")
                .remedy("import the recording again, or record a new log"))
        : gaps;
  }

  private static Gaps topics(List<Topic> topics, String why) {
    String names = topics.stream().map(Topic::toString).collect(joining(", "));
    return topics.isEmpty()
        ? NONE
        : NONE.and((topics.size() == 1 ? "the topic " : "the topics ") + names, why);
  }

  /** The topics that were trimmed away, and the fields that the engine does not have. */
  private static Gaps ofFields(Outcome outcome, Collection<Field> asked) {
    List<Field> kept = outcome.known(asked);
    Gaps gaps =
        trimmed(outcome, List.copyOf(Topic.of(asked)))
            .and(ofUnsupported(outcome.provenance(), kept));
    boolean noneLeft = outcome.provenance().among(kept, Origin.UNSUPPORTED).size() == kept.size();
    return (noneLeft ? gaps.map(gap -> gap.as(Gap.Kind.ESSENTIAL)) : gaps)
        .and(ofPlayer(outcome, kept));
  }

  public static Gaps ofUnsupported(Provenance engine, Collection<Field> asked) {
    List<Field> unsupported = engine.among(asked, Origin.UNSUPPORTED);
    if (unsupported.isEmpty()) {
      return NONE;
    }
    String names = FieldPatterns.shorten(unsupported);
    return engine.client()
        ? NONE.and(names, "unsupported in this client")
        : NONE.and(Gap.of(names, "only a real client has that").remedy("use --client"));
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
            Gap.of(
                    FieldPatterns.shorten(empty),
                    "the session never says which object is the player's")
                .as(empty.size() == asked.size() ? Gap.Kind.ESSENTIAL : Gap.Kind.PART));
  }

  /** Of the sides A and B. What the two share is said once, and the rest names its side. */
  public static Gaps ofBoth(Gaps a, Gaps b) {
    Gaps shared = a.only(b.all()::contains);
    Predicate<Gap> own = gap -> !shared.all().contains(gap);
    return shared.and(a.only(own).in("A")).and(b.only(own).in("B"));
  }

  /** With one more, which leaves the verdict standing for the rest. See {@link Gap#of}. */
  public Gaps and(String what, String why) {
    return and(Gap.of(what, why));
  }

  public Gaps and(Gap gap) {
    return and(new Gaps(List.of(gap)));
  }

  public Gaps and(Gaps more) {
    return new Gaps(Stream.concat(all.stream(), more.all.stream()).distinct().toList());
  }

  /** Each says which of several inputs it concerns. */
  public Gaps in(String input) {
    return map(gap -> gap.ofInput(input));
  }

  /** Those of that kind are still listed, but no longer change the answer. */
  public Gaps excusing(Gap.Kind kind) {
    return map(gap -> gap.kind() == kind ? gap.as(Gap.Kind.PART) : gap);
  }

  public Gaps only(Gap.Kind kind) {
    return only(gap -> gap.kind() == kind);
  }

  public Gaps without(Gap.Kind kind) {
    return only(gap -> gap.kind() != kind);
  }

  private Gaps only(Predicate<Gap> wanted) {
    return new Gaps(all.stream().filter(wanted).toList());
  }

  private Gaps map(UnaryOperator<Gap> change) {
    return new Gaps(all.stream().map(change).toList());
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** The best that a verdict with these gaps can be. */
  public Answer best() {
    return all.stream().map(Gaps::best).reduce(Answer.FINE, Answer::orWorse);
  }

  private static Answer best(Gap gap) {
    return switch (gap.kind()) {
      case ESTIMATE, INEXACT, PART, UNKNOWN, CUT_SHORT -> Answer.FINE;
      case CRASH -> Answer.FINDING;
      case ESSENTIAL, BLOCKED -> Answer.CANNOT_TELL;
    };
  }

  /** The words of each, for a list. */
  public List<String> lines() {
    return all.stream().map(Gap::toString).toList();
  }

  /** A sentence, safe for a terminal. Empty if there are none. */
  @Override
  public String toString() {
    return all.isEmpty() ? "" : Plain.line("Not looked at: " + String.join("; ", lines()) + ".");
  }
}
