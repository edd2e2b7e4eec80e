package hafensim.internal.recorder.yaml;

import hafensim.internal.sim.BadInput;

/** A mistake at a place in a scenario or a golden. */
public final class Misplaced extends BadInput {
  private static final long serialVersionUID = 1;

  private final transient Place place;
  private final String why;

  Misplaced(Place place, String why) {
    super(place + ": " + why);
    this.place = place;
    this.why = why;
  }

  public Misplaced causedBy(Throwable cause) {
    initCause(cause);
    return this;
  }

  public Place place() {
    return place;
  }

  public String why() {
    return why;
  }
}
