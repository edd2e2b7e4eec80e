package hafensim.internal.recorder.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Looks resources up by name and version, in folders, jars and disk caches, in the order given. */
public final class ResourceFinder implements AutoCloseable {
  private static final int ANY_VERSION = -1;

  private final List<Store> stores = new ArrayList<>();

  public ResourceFinder(List<Path> places) {
    for (Path place : places) {
      try {
        add(place);
      } catch (IOException e) {
        close();
        throw e instanceof ZipException
            ? new BadInput(place + " is not a folder or a jar of resources", e)
            : Inputs.unreadable("the resources at " + place, e);
      }
    }
  }

  private void add(Path place) throws IOException {
    Path real = place.toRealPath();
    if (Files.isDirectory(real)) {
      // It may be a jar that was unpacked.
      for (String folder : JarStore.FOLDERS) {
        stores.add(new FolderStore(real.resolve(folder)));
      }
      stores.add(new CacheStore(real));
    } else {
      stores.add(new JarStore(new ZipFile(real.toFile())));
    }
    for (Path jar : ClientJars.reachedFrom(real)) {
      stores.add(new JarStore(new ZipFile(jar.toFile())));
    }
  }

  /** The client's disk cache, if this machine has one. */
  public static List<Path> usualPlaces() {
    List<Path> places = new ArrayList<>();
    String appData = System.getenv("APPDATA");
    if (appData != null) {
      places.add(Path.of(appData, "Haven and Hearth", "data"));
    }
    places.add(Path.of(System.getProperty("user.home"), ".haven", "data"));
    places.removeIf(place -> !Files.isDirectory(place));
    return places;
  }

  /** The version of the first file of that name. */
  public OptionalInt version(String name) {
    ResourceFile file = load(name, ANY_VERSION, new ArrayList<>());
    return file == null ? OptionalInt.empty() : OptionalInt.of(file.version);
  }

  /** Its arrival, with the facts if that very version is to be had. Another's would be a guess. */
  public Input.ResourceArrival find(Input.ResourceName name) {
    List<String> lacks = new ArrayList<>();
    ResourceFile file = load(name.name(), name.version(), lacks);
    if (file == null) {
      return new Input.ResourceArrival(name.id(), null, lacks.isEmpty() ? "" : lacks.get(0));
    }
    SpriteTraits traits =
        SpriteTraits.of(file, className -> classFile(file, className, new HashSet<>()));
    ResourceFacts facts =
        new ResourceFacts(
            List.copyOf(file.entries.values()),
            List.copyOf(file.libraries),
            List.copyOf(file.meshes),
            List.copyOf(file.links),
            traits.updatable(),
            traits.gradual(),
            file.tiler);
    return new Input.ResourceArrival(name.id(), facts, "");
  }

  /**
   * The file of that name, for a client to load.
   *
   * @param version -1 for any
   */
  public byte @Nullable [] bytes(String name, int version) {
    ResourceFile file = load(name, version, new ArrayList<>());
    return file == null ? null : file.bytes;
  }

  /**
   * Whether a client can run that very file with no window: all of the code that it names is to be
   * had, and none of it asks for a map view that it cannot have.
   *
   * @param viewForWeather whether a weather can have one
   */
  public boolean runs(Input.ResourceName name, BooleanSupplier viewForWeather) {
    ResourceFile file = load(name.name(), name.version(), new ArrayList<>());
    return file != null
        && hasCode(
            file,
            kind -> kind.equals(ResourceFacts.Entry.WEATHER) && viewForWeather.getAsBoolean());
  }

  /**
   * Whether that very file is to be had, with all of the code that it names. Plain ground also
   * needs its pictures, or the client crashes when it draws it.
   */
  public boolean isWhole(Input.ResourceName name) {
    ResourceFile file = load(name.name(), name.version(), new ArrayList<>());
    return file != null
        && (file.hasTiles || !"gnd".equals(file.tiler))
        && hasCode(file, kind -> true);
  }

  private boolean hasCode(ResourceFile file, Predicate<String> hasView) {
    for (ResourceFacts.Entry entry : file.entries.values()) {
      if (entry.className().equals("mod")) {
        continue;
      }
      byte[] code = classFile(file, entry.className().replace('.', '/'), new HashSet<>());
      if (code == null) {
        return false;
      }
      if (new String(code, ISO_8859_1).contains("haven/MapView") && !hasView.test(entry.kind())) {
        return false;
      }
    }
    return true;
  }

  /** Adds why to {@code lacks} for each file of that name that will not do. No path goes there. */
  private @Nullable ResourceFile load(String name, int version, List<String> lacks) {
    for (Store store : stores) {
      List<byte[]> files = List.of();
      try {
        files = store.read(name);
      } catch (IOException e) {
        lacks.add("its file cannot be read: " + Inputs.reason(e));
      }
      for (byte[] bytes : files) {
        try {
          ResourceFile file = new ResourceFile(bytes);
          if (file.version == version || version == ANY_VERSION) {
            return file;
          }
          lacks.add("only v" + file.version + " was found");
        } catch (Malformed e) {
          lacks.add("its file is damaged: " + e.why());
        }
      }
    }
    return null;
  }

  private byte @Nullable [] classFile(ResourceFile file, String className, Set<String> visited) {
    byte[] found = file.classes.get(className);
    for (ResourceFacts.Library library : file.libraries) {
      if (found == null && visited.add(library.name())) {
        ResourceFile used = load(library.name(), library.version(), new ArrayList<>());
        found = used == null ? null : classFile(used, className, visited);
      }
    }
    return found;
  }

  @Override
  public void close() {
    stores.forEach(IOUtils::closeQuietly);
  }
}
