package hafensim.internal.recorder.resource;

import static java.util.Objects.requireNonNullElse;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The stores of several resource places, opened and kept in order. */
final class Stores implements AutoCloseable {
  static final int ANY_VERSION = -1;

  /** A file, and where it is. */
  record Found(String name, ResourceFile file, ResourcePlace place) {
    /** Whether a client may be given the file as it is. */
    boolean usable() {
      return place.trusted() || Art.isAllOf(file);
    }
  }

  private record Opened(Store store, ResourcePlace place) {}

  private final List<Opened> stores = new ArrayList<>();

  Stores(List<ResourcePlace> places) {
    for (ResourcePlace place : places) {
      try {
        add(place);
      } catch (IOException e) {
        close();
        throw e instanceof ZipException
            ? new BadInput(place.path() + " is not a folder or a jar of resources", e)
            : unreadable(place, e);
      }
    }
  }

  private static BadInput unreadable(ResourcePlace place, IOException cause) {
    return Inputs.unreadable("the resources at " + place.path(), cause);
  }

  private void add(ResourcePlace place) throws IOException {
    Path real = place.path().toRealPath();
    if (Files.isDirectory(real)) {
      // It may be a jar that was unpacked.
      String[] top = requireNonNullElse(real.toFile().list(), new String[0]);
      for (String folder : JarStore.folders(Stream.of(top))) {
        stores.add(new Opened(new FolderStore(real.resolve(folder)), place));
      }
      stores.add(new Opened(new CacheStore(real), place));
    } else {
      stores.add(new Opened(new JarStore(new ZipFile(real.toFile())), place));
    }
    for (Path jar : ClientJars.reachedFrom(real)) {
      stores.add(new Opened(new JarStore(new ZipFile(jar.toFile())), place));
    }
  }

  /**
   * The first file of that name and version. One whose code may not run gives way to a trusted
   * copy.
   *
   * @param lacks takes why, for each file of that name that will not do. No path goes there.
   */
  @Nullable Found load(String name, int version, List<String> lacks) {
    Found first = first(stores, name, version, lacks);
    if (first == null || first.usable()) {
      return first;
    }
    List<Opened> trusted = stores.stream().filter(each -> each.place().trusted()).toList();
    Found copy = first(trusted, name, first.file().version, lacks);
    return copy == null ? first : copy;
  }

  private static @Nullable Found first(
      List<Opened> stores, String name, int version, List<String> lacks) {
    for (Opened opened : stores) {
      List<byte[]> files = List.of();
      try {
        files = opened.store().read(name);
      } catch (IOException e) {
        lacks.add("its file cannot be read: " + Inputs.reason(e));
      }
      for (byte[] bytes : files) {
        try {
          ResourceFile file = new ResourceFile(bytes);
          if (file.version == version || version == ANY_VERSION) {
            return new Found(name, file, opened.place());
          }
          lacks.add("only v" + file.version + " was found");
        } catch (Malformed e) {
          lacks.add("its file is damaged: " + e.why());
        }
      }
    }
    return null;
  }

  List<String> untrustedNames() {
    List<String> names = new ArrayList<>();
    for (Opened opened : stores) {
      try {
        names.addAll(opened.place().trusted() ? List.of() : opened.store().names());
      } catch (IOException e) {
        throw unreadable(opened.place(), e);
      }
    }
    return names.stream().distinct().toList();
  }

  @Override
  public void close() {
    stores.forEach(opened -> IOUtils.closeQuietly(opened.store()));
  }
}
