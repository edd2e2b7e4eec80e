package hafensim.internal.recorder.log.privacy;

/** Whether a log has the objects' state bytes, which can be the id of a player's own picture. */
public enum ObjectState {
  KEPT,
  LEFT_OUT
}
