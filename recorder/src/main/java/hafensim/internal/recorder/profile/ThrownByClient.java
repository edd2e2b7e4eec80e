package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.yaml.Misplaced;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Wraps an exception that the client's own code threw while a line of its profile ran. It counts as
 * a crash of the client.
 */
public final class ThrownByClient extends RuntimeException {
  private static final long serialVersionUID = 1;

  private ThrownByClient(Throwable cause) {
    super(cause);
  }

  /** Gives the mistake itself, unless its cause came out of the client's code. */
  public static RuntimeException orElse(Misplaced mistake) {
    Throwable cause = mistake.getCause();
    return cause != null
            && ExceptionUtils.getThrowableList(cause).stream()
                .anyMatch(ThrownByClient::passedThroughClient)
        ? new ThrownByClient(cause)
        : mistake;
  }

  /** A line may also call the JDK, and what that throws at it is the line's own mistake. */
  private static boolean passedThroughClient(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().startsWith(Line.class.getPackageName()))
        .anyMatch(
            frame ->
                frame.getModuleName() == null
                    && !frame.getClassName().matches("(hafensim|jdk)\\..*"));
  }
}
