package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.Log;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.replay.text.Suggestions;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The resources of hand-written messages. One that the log names keeps the log's id. Any other is
 * named when it is declared, or else at the start.
 */
final class GivenResources {
  static final List<String> KEYS =
      List.of("name", "updatable", "plant", "sprouts", "radius", "meshes", "links", "library");

  private record Declared(long nanos, @Nullable ResourceFacts facts) {}

  private static final ResourceFacts PLAIN = plain(false);

  private final List<Path> places;
  private final Map<String, Integer> logged = new HashMap<>();
  private final BitSet taken = new BitSet();
  private final Map<String, Integer> own = new LinkedHashMap<>();
  private final Map<String, Declared> declared = new HashMap<>();

  GivenResources(List<Path> places) {
    this.places = places;
  }

  /** Reads the log through for its names, and gives the time of its end. */
  long learnFrom(Supplier<Log> source) {
    try (Log log = source.get()) {
      for (Event event = log.next(); event != null; event = log.next()) {
        if (event.input() instanceof Input.ResourceName name) {
          logged.putIfAbsent(name.name(), name.id());
          taken.set(name.id() & 0xffff);
        }
        event.input().resourceIds().forEach(id -> taken.set(id & 0xffff));
      }
      return log.ending().nanos();
    }
  }

  int id(String name) {
    Integer id = logged.get(name);
    return id != null ? id : own.computeIfAbsent(name, key -> freshId());
  }

  private int freshId() {
    int id = taken.nextClearBit(1);
    taken.set(id);
    return id;
  }

  void declare(Yaml yaml, long nanos) {
    Keys keys = yaml.isScalar() ? null : yaml.keys(KEYS);
    String name = (keys == null ? yaml : keys.get("name")).text();
    if (logged.containsKey(name) || declared.containsKey(name)) {
      throw yaml.error(name + " is named twice; remove this, or delay the log's resource-name");
    }
    id(name);
    declared.put(
        name, new Declared(nanos, keys == null || keys.names().size() == 1 ? null : facts(keys)));
  }

  private static ResourceFacts plain(boolean updatable) {
    return new ResourceFacts(
        List.of(),
        List.of(),
        updatable ? List.of(-1) : List.of(),
        List.of(),
        ResourceFacts.Trait.of(updatable),
        ResourceFacts.Trait.NO,
        null);
  }

  private static ResourceFacts facts(Keys keys) {
    if (!keys.has("plant")) {
      keys.forbid(KEYS.subList(KEYS.indexOf("plant"), KEYS.size()), "needs `plant:` beside it");
      return plain(keys.flag("updatable", false));
    }
    keys.forbid(List.of("updatable"), "does not go with plant");
    PlantFactory factory =
        keys.get("plant")
            .parse(text -> Suggestions.choose("plant", text, List.of(PlantFactory.values())));
    List<Value> arguments = new ArrayList<>();
    keys.get("sprouts")
        .list()
        .forEach(count -> arguments.add(Value.Scalar.of((int) count.whole(0, 10_000))));
    if (arguments.size() != (factory == PlantFactory.GAUSSIAN ? 2 : 1)) {
      throw keys.get("sprouts")
          .error("a gaussian plant has [LEAST, MOST] sprouts, and the others one number");
    }
    if (factory == PlantFactory.GAUSSIAN) {
      arguments.add(
          Value.Scalar.of(keys.find("radius").map(Yaml::number).orElse(1.0).floatValue()));
    } else {
      keys.forbid(List.of("radius", "links"), "is for a gaussian plant");
    }
    return new ResourceFacts(
        List.of(
            new ResourceFacts.Entry(ResourceFacts.Entry.SPRITE, factory.className(), arguments)),
        keys.find("library").stream()
            .map(
                version ->
                    new ResourceFacts.Library(factory.library(), (int) version.whole(0, 0xffff)))
            .toList(),
        keys.has("meshes") ? ids(keys.list("meshes")) : List.of(0),
        ids(keys.list("links")),
        ResourceFacts.Trait.NO,
        ResourceFacts.Trait.NO,
        null);
  }

  private static List<Integer> ids(List<Yaml> items) {
    return items.stream().map(item -> (int) item.whole(Short.MIN_VALUE, Short.MAX_VALUE)).toList();
  }

  /**
   * Each name, and then its arrival: with the facts declared, else those found, else plain ones if
   * declared.
   */
  List<Script.Cue> cues() {
    List<Script.Cue> cues = new ArrayList<>();
    try (ResourceFinder finder = new ResourceFinder(places)) {
      own.forEach(
          (name, id) -> {
            Declared said = declared.getOrDefault(name, new Declared(0, null));
            Input.ResourceName naming =
                new Input.ResourceName(id, name, finder.version(name).orElse(1));
            Input.ResourceArrival found = finder.find(naming);
            ResourceFacts facts =
                said.facts() != null
                    ? said.facts()
                    : found.facts() == null && declared.containsKey(name) ? PLAIN : found.facts();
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
