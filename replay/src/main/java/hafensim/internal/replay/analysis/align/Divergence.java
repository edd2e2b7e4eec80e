package hafensim.internal.replay.analysis.align;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.analysis.explain.Finding;
import hafensim.internal.replay.analysis.explain.Kind;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A span in which two players differed in one {@link Aspect}, with the likely reasons. Its times
 * are on the clock that both share.
 */
final class Divergence {
  /** A fault goes on moving the clock until the rates have settled. */
  private static final long AFTERMATH = 300 * Times.SECOND;

  private static final Set<Kind> OF_THE_CLOCK =
      EnumSet.of(Kind.CLOCK_NAN, Kind.FRAME_STALL, Kind.CLOCK_REBASE, Kind.MESSAGE_BURST);
  private static final int MOST_INCIDENTS = 3;

  /** A value as it stood when they were first apart in it. */
  private record First(Distance distance, long nanos) {}

  final Aspect aspect;
  final long fromNanos;
  long toNanos;
  double size;

  private long worstNanos;
  private @Nullable Distance worst;
  private final Map<String, First> firsts = new LinkedHashMap<>();
  private List<String> settings = List.of();
  private List<String> messages = List.of();

  Divergence(Aspect aspect, long fromNanos) {
    this.aspect = aspect;
    this.fromNanos = fromNanos;
  }

  /** Takes a time at which they are apart, and the values that they are apart in. */
  void see(List<Distance> apart, Player a, Player b, long nanos) {
    toNanos = nanos;
    apart.forEach(each -> firsts.computeIfAbsent(each.name(), name -> new First(each, nanos)));
    Distance distance = Collections.max(apart, Comparator.comparingDouble(Distance::size));
    // Wording it is most of the work, so a distance that creeps up is worded only now and then.
    if (distance.size() > size * 1.002) {
      size = distance.size();
      worstNanos = nanos;
      worst = distance;
      settings = Stream.concat(ownSettings(a, b), ownSettings(b, a)).toList();
      messages =
          aspect == Aspect.CLOCK
              ? List.of(
                  "A had estimated a rate of "
                      + rate(a)
                      + " and B of "
                      + rate(b)
                      + ", after "
                      + Numbers.time(a.own(nanos))
                      + " and "
                      + Numbers.time(b.own(nanos))
                      + " of their sessions")
              : List.of(last(a), last(b));
    }
  }

  private static String rate(Player player) {
    return Numbers.rounded(player.number(BuiltInField.CLOCK_STIMEFAC), 3);
  }

  private String last(Player player) {
    String line = player.last(aspect.message);
    return line.isEmpty()
        ? player.name + " had had no " + aspect.message + " message"
        : player.name + "'s last such message was " + line;
  }

  private Stream<String> ownSettings(Player player, Player other) {
    List<Input.SettingChange> theirs =
        other.settings(aspect.topic).stream().map(TimedSetting::change).toList();
    // No setting moves the light that the server sent.
    return aspect != Aspect.WEATHER
        ? Stream.empty()
        : player.settings(aspect.topic).stream()
            .filter(each -> !theirs.contains(each.change()))
            .map(each -> player.name + " had set " + each);
  }

  /** Describes the span. Both players must have finished. */
  List<String> describe(Player a, Player b) {
    List<String> causes = new ArrayList<>(settings);
    Stream.of(a, b).forEach(player -> causes.addAll(incidents(player)));
    List<String> lines = new ArrayList<>();
    Distance furthest = requireNonNull(worst);
    lines.add(
        span(a)
            + " ("
            + span(b)
            + " for B): at "
            + Numbers.time(a.own(worstNanos))
            + ", "
            + aspect.words(furthest));
    for (First first : aspect == Aspect.CLOCK ? List.<First>of() : firsts.values()) {
      if (!first.distance().name().equals(furthest.name())) {
        lines.add("and at " + Numbers.time(a.own(first.nanos())) + ", " + first.distance());
      }
    }
    (causes.isEmpty() || (aspect != Aspect.CLOCK && settings.isEmpty())
            ? Stream.concat(causes.stream(), messages.stream())
            : causes.stream())
        .forEach(cause -> lines.add("- " + cause));
    return lines;
  }

  private String span(Player player) {
    return new Finding.Span(player.own(fromNanos), player.own(toNanos)).toString();
  }

  private List<String> incidents(Player player) {
    long since = player.own(fromNanos) - (aspect == Aspect.CLOCK ? AFTERMATH : 0);
    List<String> lines =
        player.incidents().stream()
            .filter(
                each ->
                    aspect == Aspect.CLOCK
                        ? OF_THE_CLOCK.contains(each.kind())
                        : each.kind() == Kind.FRAME_STALL
                            || (aspect == Aspect.WEATHER
                                && each.kind() == Kind.UNNAMED_RESOURCE
                                && each.details().get(0).contains(": wth")))
            .filter(
                each ->
                    each.toNanos() >= since
                        && each.fromNanos() <= player.own(worstNanos)
                        && (each.fault() || each.toNanos() >= player.own(fromNanos) - Times.SECOND))
            .map(
                each ->
                    player.name
                        + " had a "
                        + each.kind()
                        + " at "
                        + new Finding.Span(each.fromNanos(), each.toNanos())
                        + ": "
                        + each.message())
            .toList();
    return lines.subList(Math.max(lines.size() - MOST_INCIDENTS, 0), lines.size());
  }
}
