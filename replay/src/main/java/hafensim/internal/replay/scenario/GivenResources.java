package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.log.Detail;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.replay.engine.Opener;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.weather.WeatherKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives ids and names to the resources of hand-written messages. A resource that the log names
 * keeps the log's id. Any other is named at the time of its declaration, or else at the start.
 */
final class GivenResources {
  static final List<String> KEYS =
      List.of(
          "name",
          "id",
          "version",
          "loadTime",
          "fails",
          "missing",
          "updatable",
          "tiler",
          "lasts",
          "stays",
          "plant",
          "sprouts",
          "radius",
          "meshes",
          "links",
          "library");

  /**
   * @param facts null to look for them
   */
  private record Declared(long nanos, @Nullable ResourceFacts facts, boolean missing) {}

  private final List<Path> places;
  private final Map<Integer, Integer> versions = new HashMap<>();

  /** The first version that the log or a declaration gives each name. */
  private final Map<String, Integer> versionsByName = new HashMap<>();

  /** The first id that each name is declared with. */
  private final Map<String, Integer> writtenIds = new HashMap<>();

  /** A name that is also declared with no id stands for that declaration. */
  private final Set<String> declaredWithNoId = new HashSet<>();

  private final Map<String, Integer> logged = new HashMap<>();
  private final BitSet taken = new BitSet();
  private final BitSet loggedIds = new BitSet();
  private final BitSet cued = new BitSet();
  private final Map<String, Integer> byName = new HashMap<>();
  private final Map<Integer, String> own = new LinkedHashMap<>();
  private final Map<Integer, Declared> declared = new HashMap<>();
  private final Map<String, Load> loads = new HashMap<>();

  GivenResources(List<Path> places) {
    this.places = places;
  }

  /** Reads the log through for its names, shows what a client gets of it, and gives its end. */
  long learnFrom(Opener source, Consumer<Event> whole) {
    try (Log log = source.open(Detail.ALLOWED)) {
      for (Event event = log.next(); event != null; event = log.next()) {
        if (event.input() instanceof Input.ResourceName name) {
          logged.putIfAbsent(name.name(), name.id());
          versionsByName.putIfAbsent(name.name(), name.version());
          taken.set(name.id() & 0xffff);
          loggedIds.set(name.id() & 0xffff);
        }
        event.input().resourceIds().forEach(id -> taken.set(id & 0xffff));
      }
      if (log.header().formatVersion() == 0) {
        learnTheRest(source, whole);
      }
      return log.ending().nanos();
    }
  }

  /** The model is never told of a recording's other names, but their ids are not free. */
  private void learnTheRest(Opener source, Consumer<Event> whole) {
    try (Log log = source.open(Detail.WHOLE)) {
      for (Event event = log.next(); event != null; event = log.next()) {
        if (event.input() instanceof Input.ResourceName name
            && name.id() < Input.ResourceName.FIRST_OWN_ID) {
          versionsByName.putIfAbsent(name.name(), name.version());
          taken.set(name.id());
        }
        whole.accept(event);
      }
    }
  }

  /** Whether it is an id written outright, as {@code #12}. */
  static boolean isId(String name) {
    return name.matches("#[0-9]{1,5}") && Integer.parseInt(name.substring(1)) < 0xffff;
  }

  /** Keeps the ids that a file writes outright from being given to other resources. */
  void reserve(String text) {
    Pattern.compile("#[0-9]{1,5}\\b")
        .matcher(text)
        .results()
        .forEach(id -> reserve(Integer.parseInt(id.group().substring(1))));
  }

  void reserve(int id) {
    taken.set(id);
  }

  /** Notes a declaration's id and version, since an earlier item may already use its name. */
  void preview(Yaml yaml) {
    if (yaml.isScalar()) {
      declaredWithNoId.add(yaml.text());
      return;
    }
    Keys keys = yaml.keys(KEYS);
    String name = keys.get("name").text();
    keys.find("version").ifPresent(version -> versionsByName.putIfAbsent(name, version(version)));
    if (!keys.has("id")) {
      declaredWithNoId.add(name);
    } else if (isId(keys.get("id").text())) {
      writtenIds.putIfAbsent(name, id(keys.get("id")));
    }
  }

  static int version(Yaml yaml) {
    return (int) yaml.whole(0, 0xffff);
  }

  int id(Yaml yaml) {
    return yaml.parse(this::id);
  }

  /** For a drawable, an overlay or a pose, whose id shares its top bit with a flag on the wire. */
  int spriteId(Yaml yaml) {
    int id = id(yaml);
    if (id > Short.MAX_VALUE) {
      throw yaml.error(
          "the wire carries a sprite's resource id of up to 32767, and this one's is " + id);
    }
    return id;
  }

  int id(String name) {
    if (isId(name)) {
      return Integer.parseInt(name.substring(1));
    } else if (name.matches("#-?[0-9]+")) {
      throw new BadInput("the wire carries a resource id from 0 to 65534, not " + name);
    }
    Integer known =
        logged.getOrDefault(name, declaredWithNoId.contains(name) ? null : writtenIds.get(name));
    return known != null ? known : byName.computeIfAbsent(name, this::freshId);
  }

  private int freshId(String name) {
    int id = taken.nextClearBit(1);
    taken.set(id);
    own.put(id, name);
    return id;
  }

  void declare(Yaml yaml, long nanos) {
    Keys keys = yaml.isScalar() ? null : yaml.keys(KEYS);
    String name = (keys == null ? yaml : keys.get("name")).text();
    Yaml outright = keys == null ? null : keys.find("id").orElse(null);
    if (isId(name) || (outright != null && !isId(outright.text()))) {
      throw yaml.error(
          "a resource has a name like gfx/terobjs/kiln, and may have an id like \"#12\"");
    }
    if (keys != null && declareLoad(name, keys, yaml)) {
      return;
    }
    int id = id(outright != null ? outright : keys == null ? yaml : keys.get("name"));
    if (cued.get(id)) {
      throw yaml.error(
          "an earlier step has named "
              + own.get(id)
              + " with this id; declare a resource once, before its first use");
    } else if (loggedIds.get(id) || declared.containsKey(id)) {
      throw yaml.error(
          (outright == null ? name : outright.text())
              + " is named twice; remove this, or delay the log's resource-name");
    }
    own.put(id, name);
    Optional.ofNullable(keys)
        .flatMap(each -> each.find("version"))
        .ifPresent(version -> versions.put(id, version(version)));
    boolean missing = keys != null && keys.flag("missing", false);
    List<String> factKeys = KEYS.subList(KEYS.indexOf("updatable"), KEYS.size());
    if (keys == null || Collections.disjoint(keys.names(), factKeys)) {
      declared.put(id, new Declared(nanos, null, missing));
    } else {
      keys.forbid(missing ? factKeys : List.of(), "does not go with missing");
      declared.put(id, new Declared(nanos, GivenFacts.read(keys), false));
    }
  }

  /** Returns whether that is all: the log names it, and the item says only how it loads. */
  private boolean declareLoad(String name, Keys keys, Yaml yaml) {
    Load load = Load.read(keys);
    if (!load.equals(Load.USUAL) && !loads.computeIfAbsent(name, key -> load).equals(load)) {
      throw yaml.error("a client loads " + name + " once, and an earlier item says how that goes");
    }
    long ofTheLoad = Load.KEYS.stream().filter(keys::has).count();
    return logged.containsKey(name) && ofTheLoad > 0 && keys.names().size() == ofTheLoad + 1;
  }

  /** Gives the loads that are slow or fail, by the resource's name. */
  Map<String, Load> loads() {
    return loads;
  }

  static int usualVersion(String name) {
    return WeatherKind.knownVersion(name).orElse(1);
  }

  /**
   * Each name that has not been given yet, and then its arrival: with the facts declared, else
   * those found, else plain ones if declared.
   */
  List<Script.Cue> newCues(long startNanos) {
    List<Script.Cue> cues = new ArrayList<>();
    try (ResourceFinder finder = new ResourceFinder(places)) {
      own.forEach(
          (id, name) -> {
            if (cued.get(id)) {
              return;
            }
            cued.set(id);
            Declared said = declared.getOrDefault(id, new Declared(startNanos, null, false));
            Input.ResourceName naming =
                new Input.ResourceName(
                    id,
                    name,
                    versions.getOrDefault(
                        id,
                        versionsByName.getOrDefault(
                            name, finder.version(name).orElse(usualVersion(name)))));
            Input.ResourceArrival found =
                said.missing() ? new Input.ResourceArrival(id, null, "") : finder.find(naming);
            ResourceFacts facts =
                said.facts() != null
                    ? said.facts()
                    : found.facts() == null && declared.containsKey(id) && !said.missing()
                        ? GivenFacts.PLAIN
                        : found.facts();
            cues.add(Script.Cue.once(said.nanos(), naming));
            cues.add(
                Script.Cue.once(
                    said.nanos(),
                    facts == null ? found : new Input.ResourceArrival(id, facts, "")));
          });
    }
    return cues;
  }
}
