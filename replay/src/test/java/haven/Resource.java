package haven;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A resource's meshes and code. */
public final class Resource {
  /** Somewhere to find files. */
  public interface ResSource {
    InputStream get(String name) throws IOException;
  }

  /** Reads each resource once, from the first source that has it. */
  static final class Pool {
    static final class Queued {
      final String name;
      final int ver;
      final CompletableFuture<Resource> result = new CompletableFuture<>();
      Resource res;

      Queued(String name, int ver) {
        this.name = name;
        this.ver = ver;
      }
    }

    final Pool parent = null;
    private final List<ResSource> sources = new ArrayList<>();
    private final Queue<Queued> queue = new ConcurrentLinkedQueue<>();
    private final Map<String, Queued> cache = new ConcurrentHashMap<>();

    CompletableFuture<Resource> load(String name, int version) {
      Queued read = new Queued(name, version);
      Queued held = cache.merge(name, read, (old, now) -> old.ver == version ? old : now);
      if (held.equals(read)) {
        queue.add(read);
        ckld();
      }
      return held.result;
    }

    Resource loadwait(String name, int version) {
      return load(name, version).join();
    }

    private void ckld() {
      handle(queue.remove());
    }

    private void handle(Queued read) {
      try {
        read.res = find(read.name);
        read.result.complete(read.res);
      } catch (RuntimeException unreadable) {
        read.result.completeExceptionally(unreadable);
      }
    }

    private Resource find(String name) {
      for (ResSource source : sources) {
        try (InputStream in = source.get(name)) {
          return new Resource(name).read(new Message(in.readAllBytes()));
        } catch (FileNotFoundException notThere) {
          // The next source may have it.
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return MadeUp.resource(name);
    }
  }

  /** By the kind of code: its class, its arguments, and its instance once there is one. */
  static final class CodeEntry {
    final Map<String, String> pe = new HashMap<>();
    final Map<String, Object[]> pa = new HashMap<>();
    final Map<String, Object> ipe = new ConcurrentHashMap<>();
    final List<Library> classpath = new ArrayList<>();
  }

  record Library(String name, int ver) {}

  @SuppressWarnings("ArrayRecordComponent") // A replay patches the bytes where this field is read.
  record Code(String name, byte[] data) {}

  private final class ResClassLoader extends ClassLoader {
    ResClassLoader() {
      super(Resource.class.getClassLoader());
    }

    @Override
    protected Class<?> findClass(String className) throws ClassNotFoundException {
      for (Code code : layers(Code.class)) {
        if (code.name.equals(className)) {
          byte[] bytes = code.data;
          return defineClass(className, bytes, 0, bytes.length);
        }
      }
      throw new ClassNotFoundException(className);
    }
  }

  private static final Pool _remote = new Pool();

  final String name;
  final List<Object> layers = new ArrayList<>();

  Resource(String name) {
    this.name = name;
  }

  static Pool remote() {
    return _remote;
  }

  public static Resource loadwait(String name, int version) {
    return _remote.loadwait(name, version);
  }

  private Resource read(Message file) {
    file.bytes("Haven Resource 1".length() + 2);
    while (file.rh < file.rt) {
      String type = file.string();
      Message body = new Message(file.bytes(file.small(4)));
      switch (type) {
        case "mesh" -> layers.add(new FastMesh.MeshRes(meshId(body)));
        case "code" -> layers.add(new Code(body.string(), body.bytes(body.rt - body.rh)));
        case "codeentry" -> layers.add(entries(body));
        default -> {}
      }
    }
    return this;
  }

  private static int meshId(Message body) {
    int flags = body.small(1);
    body.bytes(flags < 0x80 ? 4 : 0);
    return (flags & 0x82) == 0 ? -1 : (short) body.small(2);
  }

  private static CodeEntry entries(Message body) {
    if (body.small(1) != 3) {
      throw new IllegalArgumentException("only a section of entries with arguments is read");
    }
    CodeEntry code = new CodeEntry();
    for (String kind = body.string(); !kind.isEmpty(); kind = body.string()) {
      code.pe.put(kind, body.string());
      code.pa.put(kind, body.list());
    }
    return code;
  }

  public <T> List<T> layers(Class<T> type) {
    return layers.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Null if it has none of that kind. */
  Object code(String kind) {
    for (CodeEntry code : layers(CodeEntry.class)) {
      if (code.pe.containsKey(kind) || code.ipe.containsKey(kind)) {
        return code.ipe.computeIfAbsent(kind, key -> make(code.pe.get(kind), code.pa.get(kind)));
      }
    }
    return null;
  }

  private Object make(String className, Object[] arguments) {
    try {
      return new ResClassLoader().loadClass(className).getConstructors()[0].newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
