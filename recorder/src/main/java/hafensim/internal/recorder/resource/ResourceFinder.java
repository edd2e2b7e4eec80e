package hafensim.internal.recorder.resource;

import hafensim.internal.recorder.resource.Stores.Found;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Looks resources up by name and version, in folders, jars and disk caches, in the order given.
 * Every file that a client is given comes through {@link #bytes}, which hands out code only from a
 * trusted place.
 */
public final class ResourceFinder implements AutoCloseable {
  private final Stores stores;
  private final SortedMap<String, Path> codeLeftOut = new TreeMap<>();

  /** One for facts, which trusts none of its places. */
  public ResourceFinder(List<Path> places) {
    this(new Stores(ResourcePlace.untrusted(places)));
  }

  private ResourceFinder(Stores stores) {
    this.stores = stores;
  }

  public static ResourceFinder forClient(List<ResourcePlace> places) {
    return new ResourceFinder(new Stores(places));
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

  /** The names of all that is in its untrusted places. */
  public List<String> untrustedNames() {
    return stores.untrustedNames();
  }

  /** The version of the first file of that name. */
  public OptionalInt version(String name) {
    Found found = load(name, Stores.ANY_VERSION);
    return found == null ? OptionalInt.empty() : OptionalInt.of(found.file().version);
  }

  /** Its arrival, with the facts if that very version is to be had. Another's would be a guess. */
  public Input.ResourceArrival find(Input.ResourceName name) {
    List<String> lacks = new ArrayList<>();
    Found found = stores.load(name.name(), name.version(), lacks);
    if (found == null) {
      return new Input.ResourceArrival(name.id(), null, lacks.isEmpty() ? "" : lacks.get(0));
    }
    ResourceFile file = found.file();
    SpriteTraits traits = SpriteTraits.of(file, className -> classFile(found, className));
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
   * The file of that name, for a client to load. From an untrusted place, it is the art alone.
   *
   * @param version -1 for any
   */
  public byte @Nullable [] bytes(String name, int version) {
    Found found = load(name, version);
    if (found == null) {
      return null;
    } else if (found.place().trusted()) {
      return found.file().bytes;
    }
    // A file that only names code which nobody has would not have run anyway.
    if (!found.file().classes.isEmpty() || hasItsCode(found)) {
      noteIfUnusable(found);
    }
    return Art.of(found.file());
  }

  /**
   * Whether a client can run that very file: all of the code that it names is to be had and may
   * run.
   */
  public boolean runs(Input.ResourceName name) {
    Found found = load(name.name(), name.version());
    return found != null && hasItsCode(found) && mayRun(found);
  }

  /**
   * Whether that very file is to be had, with all of the code that it names, and that may run.
   * Plain ground also needs its pictures, or the client crashes when it draws it.
   */
  public boolean isWhole(Input.ResourceName name) {
    Found found = load(name.name(), name.version());
    return found != null
        && (found.file().hasTiles || !"gnd".equals(found.file().tiler))
        && hasItsCode(found)
        && mayRun(found);
  }

  /** By name, the untrusted place of each resource whose code a client has gone without so far. */
  public SortedMap<String, Path> codeLeftOut() {
    return Collections.unmodifiableSortedMap(codeLeftOut);
  }

  private boolean mayRun(Found found) {
    List<Found> withCode =
        withLibraries(found).stream().filter(each -> each.file().hasCode()).toList();
    withCode.forEach(this::noteIfUnusable);
    return withCode.stream().allMatch(Found::usable);
  }

  private void noteIfUnusable(Found found) {
    if (!found.usable()) {
      codeLeftOut.put(found.name(), found.place().path());
    }
  }

  private boolean hasItsCode(Found found) {
    for (ResourceFacts.Entry entry : found.file().entries.values()) {
      if (entry.className().equals(ResourceFile.BUILT_IN_SPRITE)) {
        continue;
      }
      byte[] code = classFile(found, entry.className().replace('.', '/'));
      if (code == null) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Found load(String name, int version) {
    return stores.load(name, version, new ArrayList<>());
  }

  private byte @Nullable [] classFile(Found found, String className) {
    return withLibraries(found).stream()
        .map(each -> each.file().classes)
        .filter(classes -> classes.containsKey(className))
        .findFirst()
        .map(classes -> classes.get(className))
        .orElse(null);
  }

  /**
   * It, and then those of its libraries that are to be had, in the order that a client asks them.
   */
  private List<Found> withLibraries(Found found) {
    List<Found> all = new ArrayList<>();
    addWithLibraries(found, new HashSet<>(), all);
    return all;
  }

  private void addWithLibraries(Found found, Set<String> visited, List<Found> all) {
    all.add(found);
    for (ResourceFacts.Library library : found.file().libraries) {
      Found used = visited.add(library.name()) ? load(library.name(), library.version()) : null;
      if (used != null) {
        addWithLibraries(used, visited, all);
      }
    }
  }

  @Override
  public void close() {
    stores.close();
  }
}
