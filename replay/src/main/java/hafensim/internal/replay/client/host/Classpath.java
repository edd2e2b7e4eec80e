package hafensim.internal.replay.client.host;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;

/** Splits a classpath as users write it. */
public final class Classpath {
  private Classpath() {}

  public static List<String> parts(String text) {
    return parts(text, File.pathSeparatorChar == ';');
  }

  /** Windows takes the colon of the docs too, unless it ends a drive's letter. */
  static List<String> parts(String text, boolean windows) {
    return Stream.of(
            text.strip().split(windows ? ";|(?<!^[A-Za-z]|[;:][A-Za-z]):|:(?![\\\\/])" : ":", -1))
        .filter(part -> !part.isEmpty())
        .toList();
  }
}
