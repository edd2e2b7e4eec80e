package hafensim.internal.recorder.agent.quiet;

/** The one level that Protobuf names. */
public enum Level {
  WARNING
}
