package haven;

/** Where a session's messages come from. */
public interface Transport {
  /** Takes them. */
  interface Callback {
    void handle(PMessage message);

    void handle(OCache.ObjDelta delta);
  }
}
