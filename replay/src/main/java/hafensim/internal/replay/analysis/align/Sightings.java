package hafensim.internal.replay.analysis.align;

import static hafensim.internal.sim.input.Attribute.Move.UNITS_A_STEP;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import hafensim.internal.replay.analysis.diff.RowComparison;
import hafensim.internal.replay.analysis.diff.RowMismatch;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the objects that two players saw in different places or forms, or that only one saw. */
final class Sightings {
  private static final double TILE = 11;
  private static final double MOST_UNITS = 2 * TILE;
  private static final long APART_NANOS = Times.SECOND / 4;
  private static final int X = Table.GOBS.columns().indexOf("x");
  private static final int Y = Table.GOBS.columns().indexOf("y");
  private static final int VIRTUAL = Table.GOBS.columns().indexOf("virtual");

  private final Player a;
  private final Player b;
  private final List<Table> tables;
  private final Origins origins = new Origins();
  private final Unshared onlyA = new Unshared();
  private final Unshared onlyB = new Unshared();

  /** Those that have changed since the last look, that move, or that are in different places. */
  private final SortedSet<Long> watched = new TreeSet<>();

  /** The first part that each differs in now. */
  private final Map<Long, RowMismatch> unlike = new HashMap<>();

  private final Periods<Double> places = new Periods<>(Math::max);
  private final Periods<RowMismatch> forms = new Periods<>((first, later) -> first);
  private final Periods<String> absences = new Periods<>((first, later) -> first);
  private long dueNanos = Long.MIN_VALUE;
  private boolean anyShared;

  Sightings(Player a, Player b) {
    this.a = a;
    this.b = b;
    tables = Shared.TABLES.stream().filter(Table::ofObjects).filter(a::has).filter(b::has).toList();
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
    SortedSet<Long> changed = new TreeSet<>(a.changedGobs());
    changed.addAll(b.changedGobs());
    watched.addAll(changed);
    compareForms(changed);
    Map<Long, Drawn> inA = drawn(a);
    Map<Long, Drawn> inB = drawn(b);
    watched.forEach(gob -> locate(gob, inA.get(gob), inB.get(gob)));
    Origins.Offset offset = origins.offset();
    anyShared |= offset != null;
    Map<Long, Double> apart = offset == null ? Map.of() : unitsApart(inA, inB, offset);
    watched.removeIf(gob -> !apart.containsKey(gob) && still(inA.get(gob)) && still(inB.get(gob)));
    places.see(apart, nanos);
    forms.see(unlike, nanos);
    absences.see(offset == null ? Map.of() : missed(offset), nanos);
  }

  private void compareForms(SortedSet<Long> changed) {
    unlike.keySet().removeAll(changed);
    RowComparison.between(a.view(), b.view(), tables, List.of(), changed)
        .forEach(
            (gob, all) ->
                all.stream()
                    .filter(Shared::counts)
                    .findFirst()
                    .ifPresent(first -> unlike.put(gob, first)));
  }

  private Map<Long, Drawn> drawn(Player player) {
    return player.view().drawn(watched).stream()
        .collect(toMap(Drawn::gob, each -> each, (x, y) -> y));
  }

  private static boolean still(@Nullable Drawn drawn) {
    return drawn == null || drawn.motion() == Motion.STILL;
  }

  private void locate(long gob, @Nullable Drawn forA, @Nullable Drawn forB) {
    List<List<Datum>> inA = a.view().rows(Table.GOBS, gob);
    List<List<Datum>> inB = b.view().rows(Table.GOBS, gob);
    origins.vote(gob, offset(inA, inB));
    onlyA.update(gob, place(inA, forA), !inB.isEmpty());
    onlyB.update(gob, place(inB, forB), !inA.isEmpty());
  }

  /** A virtual object has none, since the server may have made it for one player alone. */
  private static Unshared.@Nullable Place place(List<List<Datum>> rows, @Nullable Drawn drawn) {
    if (rows.isEmpty() || rows.get(0).get(VIRTUAL).equals(new Datum.Flag(true))) {
      return null;
    }
    return drawn != null
        ? new Unshared.Place(drawn.x(), drawn.y())
        : new Unshared.Place(Datum.number(rows.get(0).get(X)), Datum.number(rows.get(0).get(Y)));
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

  private static Map<Long, Double> unitsApart(
      Map<Long, Drawn> inA, Map<Long, Drawn> inB, Origins.Offset offset) {
    Map<Long, Double> apart = new HashMap<>();
    for (Drawn here : inA.values()) {
      Drawn there = inB.get(here.gob());
      double units =
          there == null
              ? 0
              : StrictMath.hypot(
                  there.x() - (double) offset.x() * UNITS_A_STEP - here.x(),
                  there.y() - (double) offset.y() * UNITS_A_STEP - here.y());
      if (units > MOST_UNITS) {
        apart.put(here.gob(), units);
      }
    }
    return apart;
  }

  private Map<Long, String> missed(Origins.Offset offset) {
    Map<Long, String> words = new HashMap<>();
    addMissed(a, onlyA, b, new Origins.Offset(-offset.x(), -offset.y()), words);
    addMissed(b, onlyB, a, offset, words);
    return words;
  }

  /** Takes what to add to a place of the other's to get the holder's. */
  private static void addMissed(
      Player holder,
      Unshared objects,
      Player other,
      Origins.Offset offset,
      Map<Long, String> words) {
    List<Drawn> self = other.view().drawn(new TreeSet<>(Set.of(other.self())));
    Stream<Long> missed =
        self.isEmpty()
            ? objects.besideShared()
            : objects.near(
                new Unshared.Place(
                    self.get(0).x() + (double) offset.x() * UNITS_A_STEP,
                    self.get(0).y() + (double) offset.y() * UNITS_A_STEP));
    String though =
        ", though " + other.name + (self.isEmpty() ? " had its neighbour" : " was near it");
    missed.forEach(gob -> words.put(gob, "only " + holder.name + " had object " + gob + though));
  }

  /** Whether they ever had an object in common, by which their places could be lined up. */
  boolean anyShared() {
    return anyShared;
  }

  /** Once both have finished. Takes the span in which both were in the world. */
  List<Apart> finish(long firstNanos, long lastNanos) {
    List<Apart> all = new ArrayList<>();
    for (Periods.Period<Double> each : places.finish()) {
      String tiles = Numbers.rounded(each.worst() / TILE, 1);
      all.add(
          told(
              each,
              "they saw object "
                  + each.gob()
                  + " up to "
                  + tiles
                  + " tiles apart"
                  + freezes(each)));
    }
    for (Periods.Period<RowMismatch> each : forms.finish()) {
      all.add(told(each, "on object " + each.gob() + ", " + Distance.of(each.worst())));
    }
    Set<Long> toldAsGhosts = new HashSet<>();
    for (Player player : List.of(a, b)) {
      Set<Long> shared = ghosts(player.equals(a) ? b : a).map(Sightings::gob).collect(toSet());
      List<Incident> own = ghosts(player).filter(ghost -> !shared.contains(gob(ghost))).toList();
      own.forEach(ghost -> toldAsGhosts.add(gob(ghost)));
      own.stream()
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
    absences.finish().stream()
        .filter(each -> !toldAsGhosts.contains(each.gob()))
        .forEach(each -> all.add(told(each, each.worst())));
    return all;
  }

  private static Apart told(Periods.Period<?> period, String words) {
    return new Apart(period.fromNanos(), period.toNanos(), words);
  }

  private static Stream<Incident> ghosts(Player player) {
    return player.incidents().stream().filter(each -> each.kind() == Kind.GHOST_OBJECT);
  }

  private static long gob(Incident incident) {
    return requireNonNull(incident.about()).gob();
  }

  private String freezes(Periods.Period<?> divergence) {
    return Stream.of(a, b)
        .filter(
            player ->
                player.incidents().stream()
                    .anyMatch(
                        each ->
                            each.kind() == Kind.MOVE_FREEZE
                                && gob(each) == divergence.gob()
                                && player.shared(each.fromNanos()) <= divergence.toNanos()
                                && player.shared(each.toNanos()) >= divergence.fromNanos()))
        .map(player -> "; it had a move-freeze for " + player.name)
        .collect(joining());
  }
}
