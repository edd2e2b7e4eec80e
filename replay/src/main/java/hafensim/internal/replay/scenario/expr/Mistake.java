package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.BadInput;

/** Something wrong in an expression. */
public final class Mistake extends BadInput {
  private static final long serialVersionUID = 1;

  private final int offset;

  Mistake(int offset, String why) {
    super(why);
    this.offset = offset;
  }

  /** Where in the text it is, from 0. */
  public int offset() {
    return offset;
  }
}
