package hafensim.internal.replay.client.guest;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Loads a client with our {@link Patches}. Of hafensim and its libraries, the client sees this
 * package alone.
 */
final class ClientLoader extends URLClassLoader {
  ClientLoader(List<Path> classpath) {
    super(classpath.stream().map(ClientLoader::url).toArray(URL[]::new), getPlatformClassLoader());
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(Hooks.class.getPackageName() + ".")) {
      return Class.forName(name);
    }
    String file = name.replace('.', '/') + ".class";
    URL place = findResource(file);
    if (place == null) {
      throw new ClassNotFoundException(name);
    }
    try (InputStream in = place.openStream()) {
      byte[] bytes = Patches.apply(in.readAllBytes());
      // The client looks for its own files beside its code.
      String root =
          place
              .toString()
              .replaceFirst("^jar:(.*)!/.*", "$1")
              .replaceFirst(Pattern.quote(file) + "$", "");
      return defineClass(
          name,
          bytes,
          0,
          bytes.length,
          new CodeSource(java.net.URI.create(root).toURL(), (CodeSigner[]) null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  Class<?> define(byte[] bytes) {
    return defineClass(null, bytes, 0, bytes.length);
  }
}
