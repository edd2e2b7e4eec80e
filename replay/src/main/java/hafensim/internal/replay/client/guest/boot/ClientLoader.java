package hafensim.internal.replay.client.guest;

import hafensim.internal.sim.input.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Loads a client with our {@link Patches}. Of hafensim and its libraries, the client sees this
 * package alone.
 */
final class ClientLoader extends URLClassLoader {
  private record ClassFile(Bytes bytes, CodeSource source) {}

  /** Those of the last session's build, so that each class is read and patched once. */
  private static final Map<String, ClassFile> READ = new ConcurrentHashMap<>();

  private static final AtomicReference<String> BUILD = new AtomicReference<>("");

  /** The client's own classes that are left to {@link LatePatches}, and not our stand-ins. */
  private final Set<String> patchedLate = ConcurrentHashMap.newKeySet();

  /** The JVM ignores what an agent throws, and would run the class as it was. */
  private volatile @Nullable Throwable lateFailure;

  ClientLoader(List<Path> classpath) {
    super(classpath.stream().map(ClientLoader::url).toArray(URL[]::new), getPlatformClassLoader());
  }

  /** Takes what tells the next session's build from any other. */
  static void serve(String build) {
    if (!BUILD.getAndSet(build).equals(build)) {
      READ.clear();
    }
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
    ClassFile file = READ.get(name);
    if (file == null) {
      file = read(name);
      READ.put(name, file);
    }
    if (LatePatches.installed()) {
      patchedLate.add(name.replace('.', '/'));
    }
    Class<?> type = defineClass(name, ByteBuffer.wrap(file.bytes().toArray()), file.source());
    if (lateFailure != null) {
      throw ExceptionUtils.asRuntimeException(lateFailure);
    }
    return type;
  }

  private ClassFile read(String name) throws ClassNotFoundException {
    String file = name.replace('.', '/') + ".class";
    URL place = findResource(file);
    if (place == null) {
      throw new ClassNotFoundException(name);
    }
    // Opened through the URL, a jar would stay cached after it has been built again.
    try (InputStream in = getResourceAsStream(file)) {
      byte[] bytes = in.readAllBytes();
      // The client looks for its own files beside its code.
      String root =
          place
              .toString()
              .replaceFirst("^jar:(.*)!/.*", "$1")
              .replaceFirst(Pattern.quote(file) + "$", "");
      return new ClassFile(
          Bytes.wrap(LatePatches.installed() ? bytes : Patches.apply(bytes)),
          new CodeSource(java.net.URI.create(root).toURL(), (CodeSigner[]) null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** Null to leave it as it is. */
  byte @Nullable [] patchLate(String internalName, byte[] classFile) {
    try {
      return patchedLate.contains(internalName) ? Patches.apply(classFile) : null;
    } catch (RuntimeException | Error e) {
      lateFailure = e;
      return null;
    }
  }

  Class<?> define(byte[] bytes) {
    return defineClass(null, bytes, 0, bytes.length);
  }
}
