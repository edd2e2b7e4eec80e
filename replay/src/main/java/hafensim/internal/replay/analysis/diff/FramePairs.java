package hafensim.internal.replay.analysis.diff;

import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;

/** Advances two sides to each frame that both have, and counts the frames that it skips. */
final class FramePairs {
  private final Side a;
  private final Side b;
  private final Unpaired onlyA = new Unpaired("A", "B");
  private final Unpaired onlyB = new Unpaired("B", "A");
  private long shared;
  private long lastShared;
  private long highest;

  /** The longest step so far from one shared frame to the next. */
  private long stride = 1;

  FramePairs(Side a, Side b) {
    this.a = a;
    this.b = b;
  }

  /** Returns false once both have ended. */
  boolean next() {
    boolean moreA = a.next();
    boolean moreB = b.next();
    while (moreA || moreB) {
      highest = Math.max(highest, Math.max(moreA ? a.frame() : 0, moreB ? b.frame() : 0));
      if (moreA && moreB && a.frame() == b.frame()) {
        stride = Math.max(stride, a.frame() - lastShared);
        lastShared = a.frame();
        shared++;
        return true;
      } else if (moreA && (!moreB || a.frame() < b.frame())) {
        onlyA.note(a, b, moreB || a.frame() < lastShared + stride);
        moreA = a.next();
      } else {
        onlyB.note(b, a, moreA || b.frame() < lastShared + stride);
        moreB = b.next();
      }
    }
    return false;
  }

  long shared() {
    return shared;
  }

  /** Whether one has a frame that the other should have had. */
  boolean unequal() {
    return onlyA.count + onlyB.count > 0;
  }

  /** The time of the first such frame. */
  long unequalNanos() {
    return Math.min(onlyA.firstNanos, onlyB.firstNanos);
  }

  /** A sentence for each side that has such frames, each after a space. */
  String words() {
    return onlyA.words() + onlyB.words();
  }

  Gaps gaps() {
    long unpaired = onlyA.count + onlyB.count;
    long unsampled = highest - shared - unpaired;
    Gaps gaps = Gaps.NONE;
    if (unpaired > 0) {
      gaps = gaps.and(Numbers.count(unpaired, "frame"), "only one side has them");
    }
    if (unsampled > 0) {
      gaps = gaps.and(Numbers.count(unsampled, "frame"), "a trace has no row for them");
    }
    return gaps;
  }

  /** The frames that one side has and the other should have had. */
  private static final class Unpaired {
    private final String holder;
    private final String other;
    private long count;
    private String first = "";
    private long firstNanos = Long.MAX_VALUE;

    Unpaired(String holder, String other) {
      this.holder = holder;
      this.other = other;
    }

    /** A trace may sample a replay, so long as it does not stop short of it. */
    void note(Side side, Side opposite, boolean betweenSamples) {
      if (!(side.complete() && !opposite.complete() && betweenSamples) && count++ == 0) {
        firstNanos = side.nanos();
        first = "frame " + side.frame() + ", at " + Times.format(side.nanos());
      }
    }

    String words() {
      return count == 0
          ? ""
          : " "
              + holder
              + " has "
              + Numbers.count(count, "frame")
              + " that "
              + other
              + " lacks, from "
              + first
              + ".";
    }
  }
}
