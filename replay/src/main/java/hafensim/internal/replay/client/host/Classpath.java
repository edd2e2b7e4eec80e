package hafensim.internal.replay.client.host;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Splits a classpath as users write it, and opens one. */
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

  /** A loader that is only for reading class files. */
  public static URLClassLoader filesOf(List<Path> classpath) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path path : classpath) {
      urls.add(path.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(new URL[0]), null);
  }
}
