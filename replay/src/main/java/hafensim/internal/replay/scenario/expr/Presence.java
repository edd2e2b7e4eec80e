package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.view.Datum;

/** Remembers whether a value that an expression looks for has been present in any frame. */
final class Presence {
  private boolean missed;
  private boolean found;

  /** Gives the value back. */
  Datum note(Datum value) {
    found |= !(value instanceof Datum.Absent);
    missed |= value.equals(Datum.ABSENT);
    return value;
  }

  boolean found() {
    return found;
  }

  boolean neverFound() {
    return missed && !found;
  }
}
