package hafensim.internal.replay.client.guest.boot;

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
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Loads a client with our {@link Patch}. Of hafensim, the client sees the guest's classes alone.
 */
public final class ClientLoader extends URLClassLoader {
  private record ClassFile(Bytes bytes, CodeSource source) {}

  private static final String GUEST = "hafensim.internal.replay.client.guest.";

  /** Those of the last session's build, so that each class is read and patched once. */
  private static final Map<String, ClassFile> READ = new ConcurrentHashMap<>();

  private static final AtomicReference<String> BUILD = new AtomicReference<>("");

  private final Patch patch;
  private final Consumer<Class<?>> onDefined;
  private final Ancestry ancestry = new Ancestry(this::getResourceAsStream);

  /** The client's own classes that are left to {@link LatePatches}, and not our stand-ins. */
  private final Set<String> patchedLate = ConcurrentHashMap.newKeySet();

  /** The JVM ignores what an agent throws, and would run the class as it was. */
  private volatile @Nullable Throwable lateFailure;

  ClientLoader(List<Path> classpath, Patch patch, Consumer<Class<?>> onDefined) {
    super(classpath.stream().map(ClientLoader::url).toArray(URL[]::new), getPlatformClassLoader());
    this.patch = patch;
    this.onDefined = onDefined;
  }

  /** Takes what tells the next session's build from any other. */
  public static void serve(String build) {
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

  /** The JDK has none of the game's classes, and asking it costs an exception for each. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith(GUEST)) {
      return Class.forName(name);
    } else if (!name.startsWith("haven.")) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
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
    onDefined.accept(type);
    return type;
  }

  private ClassFile read(String name) throws ClassNotFoundException {
    // Opened through its URL, a jar would stay cached after it has been built again.
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      // A client keeps files beside its jar, so it is told that the jar is in the scratch folder.
      return new ClassFile(
          Bytes.wrap(LatePatches.installed() ? bytes : patch(bytes)),
          new CodeSource(url(Path.of("hafen.jar").toAbsolutePath()), (CodeSigner[]) null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** Takes a class of the client's, or of a resource's. */
  public byte[] patch(byte[] classFile) {
    ClassNode type = new ClassNode();
    try {
      new ClassReader(classFile).accept(type, 0);
    } catch (IllegalArgumentException newerThanWeKnow) {
      throw new Undrivable("it has a class file of a version that hafensim cannot read");
    }
    ancestry.add(type);
    patch.apply(type, ancestry);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** Null to leave it as it is. */
  byte @Nullable [] patchLate(String internalName, byte[] classFile) {
    try {
      return patchedLate.contains(internalName) ? patch(classFile) : null;
    } catch (RuntimeException | Error e) {
      lateFailure = e;
      return null;
    }
  }

  public Class<?> define(byte[] bytes) {
    Class<?> type = defineClass(null, bytes, 0, bytes.length);
    onDefined.accept(type);
    return type;
  }
}
