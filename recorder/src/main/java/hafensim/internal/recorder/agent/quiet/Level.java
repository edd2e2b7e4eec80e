package hafensim.internal.recorder.agent.quiet;

/** Replaces the JDK's logging level for Protobuf, which uses only one level. */
public enum Level {
  WARNING
}
