package hafensim.internal.sim;

/** Who decides when the client's loader threads did their work. */
public enum Ordering {
  /** The model does: work is done as soon as nothing holds it up, and plumes end by their puffs. */
  ASSUMED,
  /** The log does: objects change only on an {@code ObjectStep}, and end on a {@code SpriteEnd}. */
  RECORDED
}
