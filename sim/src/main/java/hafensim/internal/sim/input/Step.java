package hafensim.internal.sim.input;

/** The pieces of work that the client's loader threads do on an object. */
public enum Step {
  /** The oldest attribute that is waiting is applied. */
  APPLY,
  /** It joins the objects that tick. */
  JOIN,
  /** It is put into the scene. */
  ENTER_SCENE,
  /** It is taken out of the scene. */
  EXIT_SCENE,
  /** Its removal is carried out. */
  LEAVE,
  /** Its plumes are checked against a new {@code smoke} setting. */
  WITHHOLD,
  /** Its plant is rebuilt for a new {@code crops} or {@code forage} setting. */
  REPLANT
}
