package hafensim.internal.replay.scenario.expr;

/** The result of an expression in one frame. */
public enum Truth {
  TRUE("true"),
  FALSE("false"),
  ABSENT("undecided, since a value is absent,"),
  UNKNOWN("undecided, since a value is unknown,"),
  NAN("undecided, since a value is NaN,");

  private final String phrase;

  Truth(String phrase) {
    this.phrase = phrase;
  }

  @Override
  public String toString() {
    return phrase;
  }
}
