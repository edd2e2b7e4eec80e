package hafensim.internal.recorder.agent.quiet;

/**
 * Replaces the JDK's logger for Protobuf, and prints nothing. Protobuf warns only about features
 * that the log does not use.
 */
public final class Logger {
  private Logger() {}

  public static Logger getLogger(String name) {
    return new Logger();
  }

  public void warning(String message) {}

  public void log(Level level, String message) {}
}
