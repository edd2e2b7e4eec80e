package hafensim.internal.recorder.log;

/** How much of a text recording is read. A {@code .hlog} is read the same way at either level. */
public enum Detail {
  /** What is on the allow-list. */
  ALLOWED,
  /**
   * Also the interface's messages and resource names, every attribute, and the grids' layers. It is
   * for a real client on the user's own machine. It still has no key.
   */
  WHOLE
}
