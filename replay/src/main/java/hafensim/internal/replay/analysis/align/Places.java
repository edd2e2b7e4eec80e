package hafensim.internal.replay.analysis.align;

import static hafensim.internal.sim.input.Attribute.Move.UNITS_A_STEP;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import hafensim.internal.replay.analysis.explain.Incident;
import hafensim.internal.replay.analysis.explain.Kind;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where two players saw one object in different places, or only one of them saw a ghost. */
final class Places {
  private static final double TILE = 11;
  private static final double MOST_UNITS = 2 * TILE;
  private static final long APART_NANOS = Times.SECOND / 4;
  private static final int X = Table.GOBS.columns().indexOf("x");
  private static final int Y = Table.GOBS.columns().indexOf("y");

  /** A span of shared time in which they were apart, and how to tell of it. */
  record Apart(long fromNanos, long toNanos, String words) {}

  /** One that is going on. */
  private static final class Open {
    long fromNanos;
    long toNanos;
    double units;
  }

  private final Player a;
  private final Player b;
  private final Origins origins = new Origins();

  /** Those that a message has placed since the last look, that move, or that are apart. */
  private final SortedSet<Long> watched = new TreeSet<>();

  private final Map<Long, Open> open = new TreeMap<>();
  private final List<Map.Entry<Long, Open>> ended = new ArrayList<>();
  private long dueNanos = Long.MIN_VALUE;
  private boolean anyShared;

  Places(Player a, Player b) {
    this.a = a;
    this.b = b;
  }

  /** Looks a few times a second, when both have a frame at about one time. */
  void compare(long nanos) {
    if (nanos < dueNanos
        || a.nextNanos() == Frame.UNKNOWN
        || b.nextNanos() == Frame.UNKNOWN
        || Math.abs(a.nextNanos() - b.nextNanos()) > APART_NANOS) {
      return;
    }
    dueNanos = nanos + APART_NANOS;
    for (Player player : List.of(a, b)) {
      for (long gob : player.takePlaced()) {
        watched.add(gob);
        origins.vote(gob, offset(a.view().rows(Table.GOBS, gob), b.view().rows(Table.GOBS, gob)));
      }
    }
    Origins.Offset offset = origins.offset();
    anyShared |= offset != null;
    Map<Long, Drawn> theirs =
        b.view().drawn(watched).stream().collect(toMap(Drawn::gob, each -> each, (x, y) -> y));
    List<Drawn> ours = a.view().drawn(watched);
    watched.clear();
    for (Drawn here : ours) {
      Drawn there = theirs.get(here.gob());
      if (there != null && offset != null) {
        see(here, there, offset, nanos);
      }
    }
    List.copyOf(open.keySet()).stream()
        .filter(gob -> requireNonNull(open.get(gob)).toNanos < nanos)
        .forEach(this::end);
  }

  private static Origins.@Nullable Offset offset(List<List<Datum>> inA, List<List<Datum>> inB) {
    return inA.size() != 1 || inB.size() != 1
        ? null
        : new Origins.Offset(steps(inA, inB, X), steps(inA, inB, Y));
  }

  private static long steps(List<List<Datum>> inA, List<List<Datum>> inB, int column) {
    return Math.round(
        (Datum.number(inB.get(0).get(column)) - Datum.number(inA.get(0).get(column)))
            / UNITS_A_STEP);
  }

  private void see(Drawn here, Drawn there, Origins.Offset offset, long nanos) {
    double units =
        StrictMath.hypot(
            there.x() - (double) offset.x() * UNITS_A_STEP - here.x(),
            there.y() - (double) offset.y() * UNITS_A_STEP - here.y());
    if (units > MOST_UNITS) {
      Open spell = open.computeIfAbsent(here.gob(), gob -> new Open());
      spell.fromNanos = spell.units == 0 ? nanos : spell.fromNanos;
      spell.toNanos = nanos;
      spell.units = Math.max(spell.units, units);
    }
    if (units > MOST_UNITS || here.motion() != Motion.STILL || there.motion() != Motion.STILL) {
      watched.add(here.gob());
    }
  }

  private void end(long gob) {
    Open spell = requireNonNull(open.remove(gob));
    if (spell.toNanos - spell.fromNanos > Times.SECOND) {
      ended.add(Map.entry(gob, spell));
    }
  }

  /** Whether they ever had an object in common, by which their places could be lined up. */
  boolean anyShared() {
    return anyShared;
  }

  /** Once both have finished. Takes the span in which both were in the world. */
  List<Apart> finish(long firstNanos, long lastNanos) {
    List.copyOf(open.keySet()).forEach(this::end);
    List<Apart> all = new ArrayList<>();
    for (Map.Entry<Long, Open> each : ended) {
      Open spell = each.getValue();
      all.add(
          new Apart(
              spell.fromNanos,
              spell.toNanos,
              "they saw object "
                  + each.getKey()
                  + " up to "
                  + Numbers.rounded(spell.units / TILE, 1)
                  + " tiles apart"
                  + freezes(each.getKey(), spell)));
    }
    for (Player player : List.of(a, b)) {
      Set<Long> shared = ghosts(player.equals(a) ? b : a).map(Places::gob).collect(toSet());
      ghosts(player)
          .filter(ghost -> !shared.contains(gob(ghost)))
          .map(
              ghost ->
                  new Apart(
                      player.shared(ghost.fromNanos()),
                      player.shared(ghost.toNanos()),
                      "only " + player.name + " saw a ghost: " + ghost.message()))
          .filter(ghost -> ghost.toNanos() - ghost.fromNanos() > Times.SECOND)
          .filter(ghost -> ghost.toNanos() > firstNanos && ghost.fromNanos() < lastNanos)
          .forEach(all::add);
    }
    return all;
  }

  private static Stream<Incident> ghosts(Player player) {
    return player.incidents().stream().filter(each -> each.kind() == Kind.GHOST_OBJECT);
  }

  private static long gob(Incident incident) {
    return requireNonNull(incident.about()).gob();
  }

  private String freezes(long gob, Open spell) {
    return Stream.of(a, b)
        .filter(
            player ->
                player.incidents().stream()
                    .anyMatch(
                        each ->
                            each.kind() == Kind.MOVE_FREEZE
                                && gob(each) == gob
                                && player.shared(each.fromNanos()) <= spell.toNanos
                                && player.shared(each.toNanos()) >= spell.fromNanos))
        .map(player -> "; it had a move-freeze for " + player.name)
        .collect(joining());
  }
}
