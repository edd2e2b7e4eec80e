package hafensim.agent;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The entry point for a runtime with no {@code java.instrument}. As {@code
 * -Djava.system.class.loader} it loads the class path in the JVM's place, and so can rewrite the
 * client's classes. The agent's jar goes on {@code -Xbootclasspath/a}.
 */
public final class Loader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private @Nullable BiFunction<ClassLoader, byte[], byte[]> rewriter;

  /** The JVM passes its own loader of the class path, which this one stands in for. */
  public Loader(ClassLoader usual) throws MalformedURLException {
    super(new URL[0], usual.getParent());
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      appendToClassPathForInstrumentation(entry);
    }
  }

  /** The JVM calls this by name, for any other agent. */
  void appendToClassPathForInstrumentation(String path) throws MalformedURLException {
    addURL(new File(path).getAbsoluteFile().toURI().toURL());
  }

  /** Not in the constructor, which runs before the JVM is fully up. */
  private synchronized BiFunction<ClassLoader, byte[], byte[]> rewriter() {
    if (rewriter == null) {
      rewriter = Boot.start(System.getProperty("hafensim.agent"), false);
    }
    return rewriter;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    BiFunction<ClassLoader, byte[], byte[]> started = rewriter();
    String path = name.replace('.', '/') + ".class";
    URL found = Boot.isClients(this, name.replace('.', '/'), started) ? findResource(path) : null;
    if (found == null) {
      return super.findClass(name);
    }
    try {
      URLConnection connection = found.openConnection();
      byte[] bytes = started.apply(this, read(connection));
      // The client finds its configuration beside the jar that its classes came from.
      CodeSource source = new CodeSource(home(connection, path), (CodeSigner[]) null);
      return defineClass(name, bytes, 0, bytes.length, source);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private static URL home(URLConnection connection, String path) throws MalformedURLException {
    if (connection instanceof JarURLConnection) {
      return ((JarURLConnection) connection).getJarFileURL();
    }
    return new URL(connection.getURL(), path.replaceAll("[^/]+/", "../").replaceAll("[^/]+$", ""));
  }

  private static byte[] read(URLConnection connection) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    try (InputStream in = connection.getInputStream()) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        bytes.write(buffer, 0, count);
      }
    }
    return bytes.toByteArray();
  }
}
