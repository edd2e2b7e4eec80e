package hafensim.internal.recorder.agent.quiet;

/**
 * As much of a logger as Protobuf calls. Its warnings are about features that the log does not use.
 */
public final class Logger {
  private Logger() {}

  public static Logger getLogger(String name) {
    return new Logger();
  }

  public void warning(String message) {}

  public void log(Level level, String message) {}
}
