package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import java.awt.Font;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Feeds the client's resource pools, which read on the caller's thread. One that the session names
 * is read when the log says that it arrived: from the user's own file if its code can run, and else
 * from a file made of its facts.
 */
final class ResourceShelf {
  private static final String SOURCE = "haven.Resource$ResSource";

  private static final String FONT = "haven.Resource$Font";

  /** A read that a pool has asked for. */
  private record Read(Object pool, Object queued) {}

  private final Client client;
  private final ResourceFinder finder;
  private final StandIns standIns;
  private final MissingLayers missingLayers;
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<String, List<Read>> awaited = new HashMap<>();
  private final Map<String, Resource> arrived = new HashMap<>();
  private final Map<String, byte[]> files = new HashMap<>();

  /** The pools hold them only softly, and one that was read again would lose its stand-ins. */
  private final Map<String, Object> loaded = new HashMap<>();

  private final SortedSet<String> blanks = new TreeSet<>();
  private final Set<String> needFont = new HashSet<>();
  private int wantedVersion;

  ResourceShelf(
      Client client, ResourceFinder finder, StandIns standIns, MissingLayers missingLayers) {
    this.missingLayers = missingLayers;
    files.put(Ground.TILESET, new MadeResource(1).tileset().toArray());
    this.client = client;
    this.finder = finder;
    this.standIns = standIns;
  }

  /** Takes the place of the client's own first pool, which in some forks opens databases. */
  void install() {
    List<Object> sources = new ArrayList<>();
    sources.add(client.implement(SOURCE, (method, arguments) -> open((String) arguments[0])));
    Executable inJar = client.find("haven.Resource$JarSource", "new(String)");
    if (inJar != null) {
      Stream.of("res", "res-preload", "brodgar-res")
          .forEach(folder -> sources.add(Client.invoke(inJar, null, folder)));
    }
    sources.add(client.implement(SOURCE, (method, arguments) -> blank((String) arguments[0])));
    Object array = sources.toArray((Object[]) Array.newInstance(client.type(SOURCE), 0));
    Peek.set(client.type("haven.Resource"), "_local", client.make(RequiredMethod.NEW_POOL, array));
  }

  private InputStream open(String name) throws IOException {
    byte[] file = files.containsKey(name) ? files.get(name) : finder.bytes(name, wantedVersion);
    if (file == null) {
      throw new FileNotFoundException(name);
    }
    if (finder.codeLeftOut().containsKey(name)) {
      // A failure for want of that code is not the client's.
      missingLayers.gaveBlank(name, wantedVersion);
    }
    return new ByteArrayInputStream(file);
  }

  /** The forks load their interface's pictures and sounds wherever they read an option. */
  private InputStream blank(String name) throws IOException {
    if (files.containsKey(name)) {
      throw new FileNotFoundException(name);
    }
    if (name.equals(BundledCode.SNOW_ART)) {
      return new ByteArrayInputStream(
          new MadeResource(Math.max(wantedVersion, 1)).materials(1).toArray());
    }
    if (!name.matches("(gfx/hud|sfx|ui|customclient)/.*")) {
      blanks.add(name);
    }
    needFont.add(name);
    missingLayers.gaveBlank(name, wantedVersion);
    return new ByteArrayInputStream(new MadeResource(Math.max(wantedVersion, 1)).image().toArray());
  }

  void readQueued(Object pool) {
    Queue<?> queue = (Queue<?>) Peek.get(pool, "queue");
    for (Object queued = queue.poll(); queued != null; queued = queue.poll()) {
      List<Read> later = awaited.get((String) Peek.get(queued, "name"));
      if (later == null) {
        read(new Read(pool, queued));
      } else {
        later.add(new Read(pool, queued));
      }
    }
  }

  private void read(Read read) {
    wantedVersion = Peek.number(read.queued(), "ver").intValue();
    client.call(RequiredMethod.READ_RESOURCE, read.pool(), read.queued());
    if (needFont.remove((String) Peek.get(read.queued(), "name")) && client.has(FONT, "font")) {
      addFont(Peek.get(read.queued(), "res"));
    }
  }

  /** A file would have to hold a whole TrueType font, so a blank is given one of Java's instead. */
  private void addFont(Object blank) {
    Object layer = client.unconstructed(FONT);
    Peek.set(layer, "font", new Font(Font.DIALOG, Font.PLAIN, 1));
    Peek.changeable(blank, "layers").add(layer);
  }

  /** To be called before the client is given the name. */
  void expect(Input.ResourceName name) {
    names.put(name.id(), name);
    Resource known = arrived.get(name.name());
    if (known == null || known.version() != name.version()) {
      awaited.putIfAbsent(name.name(), new ArrayList<>());
    }
  }

  void arrive(Input.ResourceArrival arrival) {
    Input.ResourceName name = names.get(arrival.id());
    if (name == null) {
      throw new BadInput("resource #" + arrival.id() + " arrives before it has a name");
    }
    if (arrival.failed()) {
      fail(name);
    } else {
      arrive(name, new Resource(name.name(), name.version(), arrival.facts(), arrival.lack()));
    }
  }

  /** The client's own loader reads a file that is cut short, and makes of it what it will. */
  private void fail(Input.ResourceName name) {
    List<Read> reads = awaited.remove(name.name());
    if (reads != null) {
      files.put(name.name(), new MadeResource(name.version()).cutShort());
      reads.forEach(this::read);
    }
  }

  void arriveIfNamed(int id) {
    Input.ResourceName name = names.get(id);
    if (name != null && !name.slow() && awaited.containsKey(name.name())) {
      arrive(new Input.ResourceArrival(id, null, ""));
    }
  }

  /** The client asks for one with no message, and always at version 1. */
  void arriveDynamic(String dynamicName) {
    Input.ResourceName name = new Input.ResourceName(-1, dynamicName, 1);
    expect(name);
    arrive(name, new Resource(dynamicName, 1, null, ""));
  }

  /** A live log may tell more of a resource later on, which its stand-ins then go by. */
  private void arrive(Input.ResourceName name, Resource resource) {
    List<Read> reads = awaited.remove(name.name());
    if (reads != null || resource.facts() != null) {
      arrived.put(name.name(), resource);
    }
    if (reads == null) {
      return;
    }
    boolean served =
        finder.runs(name, () -> WeatherView.possible(client))
            && agrees(resource.facts(), requireNonNull(finder.find(name).facts()));
    files.put(
        name.name(),
        served
            ? requireNonNull(finder.bytes(name.name(), name.version()))
            : standIns.file(resource));
    reads.forEach(this::read);
    Object copy =
        requireNonNull(
            client.call(
                RequiredMethod.AWAIT_RESOURCE,
                client.make(RequiredMethod.SESSION_POOL),
                name.name(),
                name.version()));
    loaded.put(name.name(), copy);
    if (served) {
      arrived.put(
          name.name(), new Resource(name.name(), name.version(), finder.find(name).facts(), ""));
    } else {
      missingLayers.gaveStandIn(resource);
      standIns.fit(copy, () -> resource(name.name()));
    }
  }

  /** A scenario may declare a resource unlike the file of that name. */
  private static boolean agrees(@Nullable ResourceFacts logged, ResourceFacts filed) {
    return logged == null
        || (logged.meshes().equals(filed.meshes())
            && logged.entries().size() == filed.entries().size());
  }

  boolean hasArrived(int id) {
    Input.ResourceName name = names.get(id);
    return name != null && !awaited.containsKey(name.name());
  }

  /** What is known of one that has arrived. */
  Resource resource(String name) {
    return arrived.getOrDefault(name, new Resource(name, 0, null, ""));
  }

  List<Gap> gaps() {
    String names = String.join(", ", blanks);
    return blanks.isEmpty()
        ? List.of()
        : List.of(
            Gap.of(
                    "what depends on the missing resources " + names,
                    "the client asked for them, and was given empty ones")
                .remedy("--resources says where to look"));
  }
}
