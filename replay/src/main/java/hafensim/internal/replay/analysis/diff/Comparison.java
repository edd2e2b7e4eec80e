package hafensim.internal.replay.analysis.diff;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.trace.AlignedRows;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Steps two sides together by frame number, and describes how they differ. */
public final class Comparison {
  private final Side a;
  private final Side b;
  private final FramePairs frames;
  private final FieldComparison fields;

  /** Null if they were not asked for, or a side has none. */
  private final @Nullable TableComparison tables;

  private final boolean tablesWanted;
  private final StringBuilder firsts = new StringBuilder();

  /** When and in what they first differed; empty if they never did. */
  private String first = "";

  private long firstNanos;
  private String firstIn = "";
  private boolean objectsTold;

  /** Compares those of the wanted fields that both have, and the tables if they are wanted. */
  public Comparison(Side a, Side b, List<Field> wanted, boolean tablesWanted) {
    this(a, b, wanted, tablesWanted, true);
  }

  /** Compares the tables too, and stops at the first frame that differs. */
  public static Comparison untilTheyDiffer(Side a, Side b, List<Field> wanted) {
    return new Comparison(a, b, wanted, true, false);
  }

  private Comparison(Side a, Side b, List<Field> wanted, boolean tablesWanted, boolean whole) {
    this.a = a;
    this.b = b;
    this.tablesWanted = tablesWanted;
    frames = new FramePairs(a, b);
    fields = new FieldComparison(a, b, wanted);
    TableComparison both =
        tablesWanted && a instanceof ReplaySide x && b instanceof ReplaySide y
            ? new TableComparison(x, y)
            : null;
    tables = both == null || both.size() == 0 ? null : both;
    for (Side side : List.of(a, b)) {
      if (tables == null && side instanceof ReplaySide replay) {
        replay.expect(fields.shared());
      }
    }
    while ((whole || first.isEmpty()) && frames.next()) {
      compare();
    }
  }

  /** Gives the fields that both sides have. */
  public List<Field> fields() {
    return fields.shared();
  }

  public boolean differs() {
    return !first.isEmpty() || frames.unequal();
  }

  /** When they first differ, if they do. Of two frames of one number, it is the earlier's time. */
  public long firstNanos() {
    return first.isEmpty() ? frames.unequalNanos() : firstNanos;
  }

  /** What they first differ in, if they do. */
  public String firstIn() {
    return first.isEmpty() ? "a frame that only one of them has" : firstIn;
  }

  /** The values in which they first differ, and the inputs that came before. */
  public String firsts() {
    return firsts.toString();
  }

  private void compare() {
    boolean fieldsDiffer = fields.compare();
    if (tables != null) {
      tables.compare();
    }
    ObjectComparison parted =
        tables != null && !objectsTold && tables.objects().differ() ? tables.objects() : null;
    objectsTold |= parted != null;
    List<Table> others = tables != null && first.isEmpty() ? tables.differing() : List.of();
    if (parted != null || (first.isEmpty() && (fieldsDiffer || !others.isEmpty()))) {
      tellFirst(first.isEmpty() && fieldsDiffer, others, parted);
    }
  }

  /**
   * The objects are told of even if a field has gone before, since no total names an object. Other
   * tables are told of only where no field of their topic says it already.
   */
  private void tellFirst(
      boolean withFields, List<Table> others, @Nullable ObjectComparison parted) {
    firstNanos = first.isEmpty() ? Math.min(a.nanos(), b.nanos()) : firstNanos;
    String time = Times.format(a.nanos());
    firsts.append(first.isEmpty() ? "They" : "The objects");
    firsts.append(" first differ in frame " + a.frame() + ", at " + time + ":\n");
    List<Field> differing = withFields ? fields.differing() : List.of();
    Set<Topic> topics = Topic.of(differing);
    List<String> names = new ArrayList<>();
    if (withFields) {
      firsts.append(AlignedRows.align(fields.table()).indent(2));
      names.add(differing.isEmpty() ? "the frame's time" : FieldPatterns.shorten(differing));
    }
    List<Table> untold = others.stream().filter(table -> !topics.contains(table.topic())).toList();
    if (tables != null && !untold.isEmpty()) {
      firsts.append(AlignedRows.align(tables.table(untold)).indent(2));
      untold.forEach(table -> topics.add(table.topic()));
      names.add(TableComparison.names(untold));
    }
    if (parted != null) {
      firsts.append(AlignedRows.align(parted.table()).indent(2));
      topics.add(Topic.OBJECTS);
      names.add(parted.names());
    }
    Set<Long> gobs = parted == null ? Set.of() : parted.shown();
    before("A", a.before(topics, gobs));
    before("B", b.before(topics, gobs));
    firstIn = first.isEmpty() ? String.join(", and in ", names) : firstIn;
    first += (first.isEmpty() ? "" : ", and ") + "at " + time + ", in ";
    first += String.join(", and in ", names);
  }

  private void before(String side, List<String> lines) {
    if (!lines.isEmpty()) {
      firsts.append("Before it, in ").append(side).append(":\n");
      lines.forEach(line -> firsts.append("  ").append(Plain.line(line)).append('\n'));
    }
  }

  /** All that comes before the verdict. */
  public String details() {
    if (first.isEmpty()) {
      return "";
    }
    List<List<String>> lines = new ArrayList<>(List.of(Difference.HEADINGS));
    fields.differences().forEach(difference -> lines.add(difference.describe()));
    if (tables != null) {
      tables.differences().forEach(difference -> lines.add(difference.describe()));
    }
    return firsts
        + ("Over all " + Numbers.count(frames.shared(), "frame") + " compared:\n")
        + AlignedRows.align(lines).indent(2);
  }

  /** Takes what the two sides lacked, and adds what the walk itself had to pass over. */
  public Conclusion conclusion(Gaps ofSides) {
    // A side with no frame to compare shows nothing, unless a crash is why it has none.
    boolean crashed = ofSides.all().stream().anyMatch(gap -> gap.kind() == Gap.Kind.CRASH);
    boolean found = differs() && (frames.shared() > 0 || crashed);
    // A setting that one side lacks may be the very difference that was looked for.
    Gaps gaps = found ? ofSides.excusing(Gap.Kind.ESSENTIAL) : ofSides;
    gaps = gaps.and(frames.gaps()).and(fields.gaps());
    if (tables != null) {
      gaps = gaps.and(tables.gaps());
    } else if (tablesWanted && !(a instanceof ReplaySide && b instanceof ReplaySide)) {
      gaps = gaps.and("the objects and other tables", "a trace has none");
    }
    if (fields.shared().isEmpty()) {
      gaps = gaps.and(Gap.of("any field", "the two have none in common").as(Gap.Kind.ESSENTIAL));
    } else if (frames.shared() == 0 && !found) {
      gaps = gaps.and(Gap.of("any frame", "the two have none in common").as(Gap.Kind.ESSENTIAL));
    } else if (fields.compared() == 0 && !found) {
      gaps = gaps.and(Gap.of("any field", "none was known on both sides").as(Gap.Kind.ESSENTIAL));
    }
    return Conclusion.of(found, words(), gaps);
  }

  private String words() {
    if (!first.isEmpty()) {
      return "They differ " + first + "." + frames.words();
    } else if (frames.shared() == 0 || fields.compared() == 0) {
      return "Nothing was compared." + frames.words();
    }
    return (differs() ? "They agree in " : "No difference in ")
        + Numbers.count(frames.shared(), "frame")
        + " of "
        + Numbers.count(fields.compared(), "field")
        + (tables == null ? "." : " and " + Numbers.count(tables.size(), "table") + ".")
        + frames.words();
  }
}
