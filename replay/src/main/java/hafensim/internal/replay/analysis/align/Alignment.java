package hafensim.internal.replay.analysis.align;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import hafensim.internal.replay.analysis.explain.Finding;
import hafensim.internal.replay.analysis.explain.Reading;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Lines two sessions up by the server's clock, replays them side by side, and describes where they
 * differed.
 */
public final class Alignment {
  /** Those that are compared, and those that say whether the clock is set and how fast it runs. */
  static final List<BuiltInField> READ =
      Stream.concat(
              Stream.of(Aspect.values()).flatMap(aspect -> aspect.fields().stream()),
              Stream.of(
                  BuiltInField.CLOCK_SGTIME,
                  BuiltInField.CLOCK_CTIMEFAC,
                  BuiltInField.CLOCK_STIMEFAC))
          .sorted()
          .toList();

  /** All that the verdict rests on. The counts stand for the tables of objects. */
  public static final List<Field> FIELDS =
      Stream.concat(
              READ.stream(),
              Stream.concat(Shared.TABLES.stream(), Stream.of(Table.POSITIONS))
                  .map(table -> requireNonNull(table.kin(-1))))
          .collect(toCollection(Field::newSet))
          .stream()
          .toList();

  /** Two connections never bring a message at one moment, so a shorter spell says nothing. */
  private static final long LEAST_NANOS = Times.SECOND;

  private static final int MOST_TOLD = 5;

  private final Schema schema;
  private final long offsetNanos;
  private final Map<Aspect, Divergence> open = new EnumMap<>(Aspect.class);
  private final List<Divergence> divergences = new ArrayList<>();
  private final List<Outcome> outcomes;
  private final Sections text = new Sections();
  private final Sightings sightings;
  private List<Apart> objects = List.of();
  private long firstNanos = Frame.UNKNOWN;
  private long lastNanos;
  private double widestClock;
  private boolean endTogether;

  public Alignment(Source first, Source second) {
    schema = first.schema().and(second.schema());
    offsetNanos = new ServerClock(first, "A").offsetOf(new ServerClock(second, "B"));
    try (Player a = new Player("A", first, 0);
        Player b = new Player("B", second, offsetNanos)) {
      sightings = new Sightings(a, b);
      walk(a, b);
      outcomes = List.of(a.finish(), b.finish());
      if (firstNanos == Frame.UNKNOWN) {
        throw new BadInput(
            "the two have no frames at one time"
                + (outcomes.stream().anyMatch(each -> each.crash() != null)
                    ? ", since a client crashes first"
                    : ""));
      }
      describe(a, b);
    }
  }

  private void walk(Player a, Player b) {
    while (a.nextNanos() != Frame.UNKNOWN && b.nextNanos() != Frame.UNKNOWN) {
      long nanos = Math.min(a.nextNanos(), b.nextNanos());
      Stream.of(a, b).filter(player -> player.nextNanos() == nanos).forEach(Player::advance);
      if (a.loggedIn() && b.loggedIn()) {
        firstNanos = Math.min(firstNanos, nanos);
        lastNanos = nanos;
        sightings.compare(nanos);
        for (Aspect aspect : Aspect.values()) {
          compare(aspect, a, b, nanos);
        }
      }
    }
    endTogether = a.nextNanos() == b.nextNanos();
    Stream.of(Aspect.values()).forEach(this::end);
  }

  private void compare(Aspect aspect, Player a, Player b, long nanos) {
    List<Distance> apart = new ArrayList<>();
    for (Distance distance : aspect.between(a, b, nanos)) {
      if (aspect == Aspect.CLOCK) {
        widestClock = Math.max(widestClock, distance.size() * Distance.MOST_GAME_SECONDS);
      }
      if (distance.apart()) {
        apart.add(distance);
      }
    }
    if (!apart.isEmpty()) {
      open.computeIfAbsent(aspect, key -> new Divergence(aspect, nanos)).see(apart, a, b, nanos);
    } else {
      end(aspect);
    }
  }

  private void end(Aspect aspect) {
    Divergence divergence = open.remove(aspect);
    if (divergence != null && divergence.toNanos - divergence.fromNanos > LEAST_NANOS) {
      divergences.add(divergence);
    }
  }

  private void describe(Player a, Player b) {
    text.add(
        "Lined up",
        "B began "
            + Numbers.time(Math.abs(offsetNanos))
            + (offsetNanos < 0 ? " before" : " after")
            + " A. They were in the world together for "
            + Numbers.time(lastNanos - firstNanos)
            + ", from "
            + Numbers.time(firstNanos)
            + ". Times are A's, but a cause uses that player's own time.");
    for (Aspect aspect : Aspect.values()) {
      if (!outcomes.stream().allMatch(outcome -> outcome.topics().contains(aspect.topic))) {
        divergences.removeIf(divergence -> divergence.aspect == aspect);
        text.add(aspect.toString(), "not compared, since a replay does not have it");
        continue;
      }
      List<Divergence> own =
          divergences.stream().filter(divergence -> divergence.aspect == aspect).toList();
      List<String> lines = new ArrayList<>();
      lines.add(
          own.isEmpty() && a.last(aspect.message).isEmpty() && b.last(aspect.message).isEmpty()
              ? "neither was sent any"
              : own.isEmpty()
                  ? "together"
                      + (aspect == Aspect.CLOCK && Double.isFinite(widestClock)
                          ? ", and at most " + Reading.gameSpan(widestClock) + " apart"
                          : "")
                  : "different for "
                      + Numbers.time(
                          own.stream()
                              .mapToLong(divergence -> divergence.toNanos - divergence.fromNanos)
                              .sum())
                      + ", in "
                      + Numbers.count(own.size(), "period")
                      + (own.size() > MOST_TOLD ? "; the " + MOST_TOLD + " longest:" : ":"));
      own.stream()
          .sorted(Comparator.comparingLong(divergence -> divergence.fromNanos - divergence.toNanos))
          .limit(MOST_TOLD)
          .sorted(Comparator.comparingLong(divergence -> divergence.fromNanos))
          .forEach(divergence -> lines.addAll(divergence.describe(a, b)));
      text.add(aspect.toString(), lines);
    }
    objects = sightings.finish(firstNanos, lastNanos);
    List<String> lines = new ArrayList<>();
    if (!outcomes.stream().allMatch(outcome -> outcome.topics().contains(Topic.MOVEMENT))) {
      lines.add("places are not compared, since a replay has no movement");
    } else if (!sightings.anyShared()) {
      lines.add("they never had one in common");
    } else if (objects.isEmpty()) {
      lines.add("together");
    }
    if (objects.size() > MOST_TOLD) {
      lines.add(
          "different in "
              + Numbers.count(objects.size(), "period")
              + "; the "
              + MOST_TOLD
              + " longest:");
    }
    objects.stream()
        .sorted(Comparator.comparingLong(each -> each.fromNanos() - each.toNanos()))
        .limit(MOST_TOLD)
        .sorted(Comparator.comparingLong(Apart::fromNanos))
        .forEach(
            each ->
                lines.add(
                    new Finding.Span(each.fromNanos(), each.toNanos()) + ": " + each.words()));
    text.add("Objects", lines);
  }

  /** Takes what the two replays lacked. */
  public Conclusion conclusion(Gaps ofSides) {
    Gaps gaps = ofSides.and(Shared.leftOut(schema), "--align takes these to be each player's own");
    Gap alone = Gap.of("the time", "only one of them was in the world");
    gaps = offsetNanos == 0 ? gaps : gaps.and(alone.until(firstNanos));
    gaps = endTogether ? gaps : gaps.and(alone.from(lastNanos));
    int count = divergences.size() + objects.size();
    return count == 0
        ? Conclusion.of(false, "They never differed for more than a second.", gaps)
        : Conclusion.of(true, "They differed in " + Numbers.count(count, "period") + ".", gaps);
  }

  /** How long after A's session B's began. */
  public long offsetNanos() {
    return offsetNanos;
  }

  /** When the first spell began, in A's time, or when both were in the world if that is later. */
  public OptionalLong firstApartNanos() {
    return LongStream.concat(
            divergences.stream().mapToLong(divergence -> divergence.fromNanos),
            objects.stream().mapToLong(each -> Math.max(each.fromNanos(), firstNanos)))
        .min();
  }

  /** A's, and then B's. */
  public List<Outcome> outcomes() {
    return outcomes;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
