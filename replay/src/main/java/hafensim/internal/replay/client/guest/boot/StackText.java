package hafensim.internal.replay.client.guest.boot;

import java.util.List;
import java.util.stream.Stream;

/** Formats the client's part of a stack as text. */
public final class StackText {
  public static final int MOST_FRAMES = 16;

  private StackText() {}

  /** Without the JDK's frames and ours, which differ from one release to the next. */
  public static List<String> lines(StackTraceElement[] frames) {
    return Stream.of(frames)
        .filter(
            frame ->
                frame.getModuleName() == null
                    && !frame.getClassName().matches("(hafensim|jdk)\\..*|.*\\$\\$Lambda.*"))
        .limit(MOST_FRAMES)
        .map(
            frame ->
                "at "
                    + frame.getClassName()
                    + "."
                    + frame.getMethodName()
                    + "("
                    + frame.getFileName()
                    + ":"
                    + frame.getLineNumber()
                    + ")")
        .toList();
  }
}
