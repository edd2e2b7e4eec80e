package hafensim.internal.sim.view;

/** Whose code computed a field. */
public enum Origin {
  MODEL("the model"),
  CLIENT("the client's code"),
  SERVED("the resource's own code, in the client"),
  /** The client keeps the objects, and our sprites say when they have played out. */
  OVER_STAND_INS("the client's code, over our stand-in sprites"),
  DERIVED("our arithmetic, from the client's values"),
  /**
   * The client decides only when it is built and ticked, so its value says little of the client.
   */
  STAND_IN("our stand-in, not the client's code"),
  UNSUPPORTED("unsupported in this client");

  private final String words;

  Origin(String words) {
    this.words = words;
  }

  @Override
  public String toString() {
    return words;
  }
}
