package hafensim.internal.sim.input;

/**
 * Something that a live client does to an object at a time of its own choosing: a task of a loader
 * thread, or a decision of a resource's code.
 */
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
  REPLANT,
  /** It has been given the attribute that makes it sway. */
  BEGIN_SWAY,
  /** It has lost that attribute, or was built as a tree and not given one. */
  END_SWAY,
  /** It is virtual and has nothing of the server's, but a sprite of the client's own keeps it. */
  KEEP,
  /** No such sprite keeps it any longer. */
  LET_GO
}
