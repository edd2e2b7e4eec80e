package hafensim.internal.replay.diff;

import hafensim.internal.replay.text.Cells;
import hafensim.internal.replay.text.Numbers;
import hafensim.internal.replay.text.Plain;
import hafensim.internal.replay.trace.AlignedRows;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks two sides together by frame number, and words how they differ. */
public final class Comparison {
  private final Side a;
  private final Side b;
  private final List<Field> fields;

  /** One for each field, and the last for the frames' times. */
  private final @Nullable Stray[] strays;

  private final StringBuilder first = new StringBuilder();
  private final List<String> unmatched = new ArrayList<>();
  private long rows;

  /** Compares those of the wanted fields that both have. */
  public Comparison(Side a, Side b, List<Field> wanted) {
    this.a = a;
    this.b = b;
    this.fields =
        wanted.stream()
            .filter(field -> a.fields().contains(field) && b.fields().contains(field))
            .toList();
    this.strays = new Stray[fields.size() + 1];
    if (fields.isEmpty()) {
      throw new BadInput("the two have no field in common to compare");
    }
    walk();
    if (rows == 0 && unmatched.isEmpty()) {
      throw new BadInput("the two have no frame in common to compare");
    }
  }

  public List<Field> fields() {
    return fields;
  }

  public boolean differs() {
    return first.length() > 0 || !unmatched.isEmpty();
  }

  private void walk() {
    Lonely onlyA = new Lonely("A", "B");
    Lonely onlyB = new Lonely("B", "A");
    boolean moreA = a.next();
    boolean moreB = b.next();
    long last = 0;
    long stride = 1;
    while (moreA || moreB) {
      if (moreA && moreB && a.frame() == b.frame()) {
        stride = Math.max(stride, a.frame() - last);
        last = a.frame();
        compare();
        moreA = a.next();
        moreB = b.next();
      } else if (moreA && (!moreB || a.frame() < b.frame())) {
        onlyA.note(a, b, moreB || a.frame() < last + stride);
        moreA = a.next();
      } else {
        onlyB.note(b, a, moreA || b.frame() < last + stride);
        moreB = b.next();
      }
    }
    onlyA.tell(unmatched);
    onlyB.tell(unmatched);
  }

  /** The frames that one side has and the other should have had. */
  private static final class Lonely {
    private final String holder;
    private final String other;
    private long count;
    private String firstOne = "";

    Lonely(String holder, String other) {
      this.holder = holder;
      this.other = other;
    }

    /** A trace may sample a replay, so long as it does not stop short of it. */
    void note(Side side, Side opposite, boolean betweenSamples) {
      if (!(side.complete() && !opposite.complete() && betweenSamples) && count++ == 0) {
        firstOne = "frame " + side.frame() + ", at " + Times.format(side.nanos());
      }
    }

    void tell(List<String> lines) {
      if (count > 0) {
        lines.add(
            holder
                + " has "
                + Numbers.count(count, "frame")
                + " that "
                + other
                + " lacks, from "
                + firstOne
                + ".");
      }
    }
  }

  private void compare() {
    rows++;
    List<List<String>> lines = first.length() == 0 ? new ArrayList<>() : null;
    Set<Topic> topics = EnumSet.noneOf(Topic.class);
    compare(
        fields.size(),
        "t",
        new Datum.Real((double) a.nanos() / 1e9),
        new Datum.Real((double) b.nanos() / 1e9),
        lines);
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (compare(i, field.toString(), a.read(field), b.read(field), lines)) {
        topics.add(field.topic());
      }
    }
    if (lines != null && !lines.isEmpty()) {
      lines.add(0, List.of("field", "A", "B"));
      first
          .append(
              "They first differ in frame " + a.frame() + ", at " + Times.format(a.nanos()) + ":\n")
          .append(AlignedRows.align(lines).indent(2));
      before("A", a.before(topics));
      before("B", b.before(topics));
    }
  }

  /** Returns whether they differ. */
  private boolean compare(
      int index, String name, Datum x, Datum y, @Nullable List<List<String>> lines) {
    Stray stray = strays[index];
    if (Stray.same(x, y)) {
      if (stray != null) {
        stray.together(a.nanos());
      }
      return false;
    }
    if (stray == null) {
      stray = new Stray(name, a.nanos());
      strays[index] = stray;
    }
    stray.apart(a.nanos(), x, y);
    if (lines != null) {
      lines.add(List.of(name, Cells.shown(x), Cells.shown(y)));
    }
    return true;
  }

  private void before(String side, List<String> lines) {
    if (!lines.isEmpty()) {
      first.append("Before it, in ").append(side).append(":\n");
      lines.forEach(line -> first.append("  ").append(Plain.line(line)).append('\n'));
    }
  }

  public String describe() {
    StringBuilder text = new StringBuilder(first);
    if (first.length() == 0) {
      text.append(
          (differs() ? "They agree" : "No difference")
              + " in "
              + Numbers.count(rows, "frame")
              + " of "
              + Numbers.count(fields.size(), "field")
              + ".\n");
    } else {
      List<List<String>> lines = new ArrayList<>(List.of(Stray.HEADINGS));
      Stream.of(strays).filter(Objects::nonNull).forEach(stray -> lines.add(stray.describe()));
      text.append("Over all " + Numbers.count(rows, "frame") + " compared:\n")
          .append(AlignedRows.align(lines).indent(2));
    }
    unmatched.forEach(line -> text.append(line).append('\n'));
    return text.toString();
  }
}
