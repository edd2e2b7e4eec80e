package hafensim.internal.replay.client.guest.standin;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.resource.StandInLayers;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the client's resource pools, which read on the caller's thread. A resource that the
 * session names is read when the log says that it arrived. It comes from the user's own file if its
 * code can run, and otherwise from a file that is made from its facts.
 */
public final class ResourceSupplier {
  private static final String SOURCE = "haven.Resource$ResSource";

  private static final String BONE = "haven.Skeleton$BoneOffset";

  /** A read that a pool has asked for. */
  private record Read(Object pool, Object queued) {}

  private final LoadedClient client;
  private final ResourceFinder finder;
  private final StandIns standIns;
  private final MissingLayers missingLayers;
  private final Map<Integer, Input.ResourceName> names = new HashMap<>();
  private final Map<String, List<Read>> awaited = new HashMap<>();
  private final Map<String, Resource> arrived = new HashMap<>();
  private final Map<String, byte[]> files = new HashMap<>();

  /** The pools hold them only softly, and one that was read again would lose its stand-ins. */
  private final Map<String, Object> loaded = new HashMap<>();

  private final Set<Integer> wanted = new TreeSet<>();
  private final BlankResources blanks;
  private final Object first;
  private final Object last;
  private boolean lastGaveBlank;

  private int wantedVersion;

  public ResourceSupplier(
      LoadedClient client, ResourceFinder finder, StandIns standIns, MissingLayers missingLayers) {
    this.missingLayers = missingLayers;
    files.put(PlainGround.TILESET, PlainGround.tileset());
    blanks = new BlankResources(client, missingLayers);
    first = client.implement(SOURCE, (method, arguments) -> open((String) arguments[0]));
    last = client.implement(SOURCE, (method, arguments) -> openLast((String) arguments[0]));
    this.client = client;
    this.finder = finder;
    this.standIns = standIns;
  }

  /** Our files come before all of the client's own sources, and blanks after them. */
  private void surround(List<Object> sources) {
    if (sources.isEmpty() || !sources.get(0).equals(first)) {
      sources.add(0, first);
    }
    if (!sources.get(sources.size() - 1).equals(last)) {
      sources.remove(last);
      sources.add(last);
    }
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

  /** The session's pool asks the first one before its own jars, so those are tried here. */
  private InputStream openLast(String name) throws IOException {
    if (files.containsKey(name)) {
      throw new FileNotFoundException(name);
    }
    Object later = Peek.orNull(client.type("haven.Resource"), "_remote");
    for (Object source : later == null ? List.of() : Peek.items(later, "sources")) {
      if (Peek.is(source, "haven.Resource$JarSource") && Peek.has(source, "base")) {
        InputStream in =
            client.loader.getResourceAsStream(Peek.get(source, "base") + "/" + name + ".res");
        if (in != null) {
          return in;
        }
      }
    }
    lastGaveBlank = true;
    return new ByteArrayInputStream(blanks.file(name, wantedVersion));
  }

  /** Runs code that builds the client's interface, or that ends its start-up. */
  public void forTheInterface(Runnable building) {
    blanks.setForTheInterface(true);
    building.run();
    blanks.setForTheInterface(false);
  }

  public SortedMap<String, Integer> blanks() {
    return blanks.given();
  }

  public void readQueued(Object pool) {
    if (Peek.orNull(pool, "parent") == null) {
      surround((List<Object>) Peek.changeable(pool, "sources"));
    }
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
    lastGaveBlank = false;
    client.call(RequiredMethod.READ_RESOURCE, read.pool(), read.queued());
    if (lastGaveBlank) {
      lastGaveBlank = false;
      blanks.finish(Peek.get(read.queued(), "res"));
    }
  }

  /** A grid spells it out, so the client asks for it with no message. */
  public void offerTileset(Input.ResourceName name) {
    if (!finder.isWhole(name)) {
      files.put(name.name(), new MadeResource(name.version()).ground(0).toArray());
      missingLayers.gaveStandIn(new Resource(name.name(), name.version(), null, ""));
    }
  }

  /** A stand-in has a place of any name to hang things on, which moves nothing. */
  public void boneAsked(Object resource, Class<?> layer, @Nullable Object name) {
    if (name instanceof String bone
        && layer.getName().equals(BONE)
        && missingLayers.isMade(resource)
        && Peek.items(resource, "layers").stream()
            .noneMatch(each -> layer.isInstance(each) && bone.equals(Peek.get(each, "nm")))) {
      Object body = client.make(RequiredMethod.NEW_MESSAGE, 0, StandInLayers.bone(bone).toArray());
      Peek.changeable(resource, "layers")
          .add(LoadedClient.make(client.need(BONE, "new(Resource, Message)"), resource, body));
    }
  }

  /** To be called before the client is given the name. */
  public void expect(Input.ResourceName name) {
    names.put(name.id(), name);
    Resource known = arrived.get(name.name());
    if (known == null || known.version() != name.version()) {
      awaited.putIfAbsent(name.name(), new ArrayList<>());
    }
    if (blanks.forget(name.name())) {
      // The interface has asked for it already, and the pools would hand its blank out again.
      for (Object pool = client.make(RequiredMethod.SESSION_POOL);
          pool != null;
          pool = Peek.orNull(pool, "parent")) {
        Peek.changeableMap(pool, "cache").remove(name.name());
      }
    }
  }

  public void arrive(Input.ResourceArrival arrival) {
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

  /** Notes the resources of its poses, and of its other raw attributes. */
  public void want(Input.ObjectDelta delta) {
    for (Attribute attribute : delta.attributes()) {
      if (attribute instanceof Attribute.Raw raw) {
        wanted.addAll(raw.resources());
      }
    }
  }

  /** A live log does not say when those loaded, since no object waits for them. */
  public void arriveWanted() {
    wanted.forEach(this::arriveIfNamed);
    wanted.removeIf(this::hasArrived);
  }

  public void arriveIfNamed(int id) {
    Input.ResourceName name = names.get(id);
    if (name != null && !name.slow() && awaited.containsKey(name.name())) {
      arrive(new Input.ResourceArrival(id, null, ""));
    }
  }

  /** The client asks for one with no message, and always at version 1. */
  public void arriveDynamic(String dynamicName) {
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
        finder.isWhole(name) && agrees(resource.facts(), requireNonNull(finder.find(name).facts()));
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

  public boolean hasArrived(int id) {
    Input.ResourceName name = names.get(id);
    return name != null && !awaited.containsKey(name.name());
  }

  /** What is known of one that has arrived. */
  public Resource resource(String name) {
    return arrived.getOrDefault(name, new Resource(name, 0, null, ""));
  }

  public List<Gap> gaps() {
    return Stream.concat(blanks.gaps().stream(), standIns.gaps().stream()).toList();
  }
}
