package hafensim.internal.replay.analysis.diff;

import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Compares the objects of two replays by id. In each frame it looks only at those that either side
 * has changed, and the rest stay as equal or unequal as they were.
 */
final class ObjectComparison {
  private static final int MOST_OBJECTS_SHOWN = 5;
  private static final int MOST_PARTS_SHOWN = 6;

  private final ReplaySide a;
  private final ReplaySide b;

  /** The ids of those that differ now. */
  private final SortedSet<Long> apart = new TreeSet<>();

  private final SortedSet<String> unknownParts = new TreeSet<>();
  private @Nullable Difference difference;
  private boolean movesDiffered;

  ObjectComparison(ReplaySide a, ReplaySide b) {
    this.a = a;
    this.b = b;
  }

  /** Returns whether this is the first frame in which an object differs. */
  boolean compare() {
    SortedSet<Long> changed = new TreeSet<>(a.changedGobs());
    changed.addAll(b.changedGobs());
    // The model does not call a step or a tick a change, so the checksum tells when to look.
    boolean movesDiffer =
        Difference.differ(
            a.read(BuiltInField.MOTION_CHECKSUM), b.read(BuiltInField.MOTION_CHECKSUM));
    if (movesDiffer != movesDiffered) {
      movesDiffered = movesDiffer;
      a.view()
          .rows(Table.POSITIONS)
          .forEach(row -> changed.add(((Datum.Count) row.get(0)).value()));
    }
    if (!changed.isEmpty()) {
      Map<Long, GobState> inA = GobState.of(a.view(), changed);
      Map<Long, GobState> inB = GobState.of(b.view(), changed);
      for (long id : changed) {
        if (mismatches(id, inA, inB).isEmpty()) {
          apart.remove(id);
        } else {
          apart.add(id);
        }
      }
    }
    boolean isFirst = difference == null && !apart.isEmpty();
    if (isFirst) {
      difference = new Difference("(objects)", a.nanos());
    }
    if (difference != null && apart.isEmpty()) {
      difference.together(a.nanos());
    } else if (difference != null) {
      difference.apart(a.nanos(), 0);
    }
    return isFirst;
  }

  private List<GobState.Mismatch> mismatches(
      long id, Map<Long, GobState> inA, Map<Long, GobState> inB) {
    List<GobState.Mismatch> known = new ArrayList<>();
    for (GobState.Mismatch each :
        inA.getOrDefault(id, GobState.NONE).against(inB.getOrDefault(id, GobState.NONE))) {
      if (Difference.unknown(each.a(), each.b())) {
        unknownParts.add(each.part().startsWith("overlay") ? "overlays" : each.part());
      } else {
        known.add(each);
      }
    }
    return known;
  }

  /** The first few of those that differ now. */
  SortedSet<Long> shown() {
    return new TreeSet<>(apart.stream().limit(MOST_OBJECTS_SHOWN).toList());
  }

  /** Such as "object 7", "objects 7 and 8" or "objects 1, 2, 3, 4, 5 and 20 more". */
  String names() {
    List<String> words = new ArrayList<>(shown().stream().map(Object::toString).toList());
    if (apart.size() > words.size()) {
      words.add(apart.size() - words.size() + " more");
    }
    String last = words.remove(words.size() - 1);
    return words.isEmpty()
        ? "object " + last
        : "objects " + String.join(", ", words) + " and " + last;
  }

  /** How those that are shown differ, under a line of headings. */
  List<List<String>> table() {
    Map<Long, GobState> inA = GobState.of(a.view(), shown());
    Map<Long, GobState> inB = GobState.of(b.view(), shown());
    List<List<String>> lines = new ArrayList<>(List.of(List.of("object", "part", "A", "B")));
    for (long id : shown()) {
      List<GobState.Mismatch> all = mismatches(id, inA, inB);
      for (GobState.Mismatch each : all.subList(0, Math.min(all.size(), MOST_PARTS_SHOWN))) {
        lines.add(
            List.of(Long.toString(id), each.part(), Cells.shown(each.a()), Cells.shown(each.b())));
      }
      if (all.size() > MOST_PARTS_SHOWN) {
        lines.add(List.of(Long.toString(id), all.size() - MOST_PARTS_SHOWN + " more", "", ""));
      }
    }
    return lines;
  }

  Optional<Difference> difference() {
    return Optional.ofNullable(difference);
  }

  Gaps gaps() {
    return unknownParts.isEmpty()
        ? Gaps.NONE
        : Gaps.NONE.and(
            String.join(", ", unknownParts) + " of some objects", "the values are unknown");
  }
}
