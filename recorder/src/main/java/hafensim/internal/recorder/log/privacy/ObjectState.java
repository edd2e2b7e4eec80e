package hafensim.internal.recorder.log.privacy;

/** How much a log has of the objects' state bytes. */
public enum ObjectState {
  /** Those too short to be the id of a player's own picture, and a plume's. */
  SHORT_ONLY,
  /** Only the bytes that the model reads. */
  LEFT_OUT
}
