package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Spells a session's messages as the items of {@code given}, leaving out what goes without saying.
 * What only a live client knows, and what no rule reads, has no spelling and is passed over.
 */
public final class GivenWriter {
  private final List<Map<String, Object>> items = new ArrayList<>();
  private final ServerFrames frames = new ServerFrames();
  private final Map<Integer, Naming> namings;
  private final Set<Integer> used = new HashSet<>();
  private boolean lit;

  private GivenWriter(List<Event> events) {
    namings = Naming.among(events);
    events.forEach(event -> used.addAll(event.input().resourceIds()));
  }

  public static List<Map<String, Object>> items(List<Event> events) {
    GivenWriter writer = new GivenWriter(events);
    Set<Integer> declared = new HashSet<>();
    for (Event event : events) {
      Map<String, Object> keys = new LinkedHashMap<>();
      if (event.input() instanceof Input.ResourceArrival arrival) {
        Naming naming = writer.namings.get(arrival.id());
        if (naming != null && declared.add(arrival.id())) {
          writer.declare(naming, keys);
        }
      } else {
        writer.spell(event.input(), keys);
      }
      writer.add(event.nanos(), keys);
    }
    return writer.items;
  }

  private void add(long nanos, Map<String, Object> keys) {
    if (!keys.isEmpty()) {
      Map<String, Object> item = new LinkedHashMap<>();
      item.put("at", Times.format(nanos));
      item.putAll(keys);
      items.add(item);
    }
  }

  private void spell(Input input, Map<String, Object> keys) {
    if (input instanceof Input.OfObject object) {
      ObjectSpelling.spell(object, frames, this::name, keys);
      frames.see(input);
    } else if (input instanceof Input.ServerTime figure) {
      keys.put("tm", WorldSpelling.number(figure.gameTime()));
      unless(true, "inc", figure.incremental(), keys);
    } else if (input instanceof Input.AstroChange change) {
      keys.put("astro", WorldSpelling.astronomy(change.astronomy()));
      unless(true, "inc", change.incremental(), keys);
    } else if (input instanceof Input.LightChange change) {
      keys.put("light", WorldSpelling.light(change.light()));
      unless(lit, "inc", change.incremental(), keys);
      lit = true;
    } else if (input instanceof Input.WeatherChange change) {
      keys.put("wth", WorldSpelling.weather(change.pairs(), this::name));
      unless(true, "inc", change.incremental(), keys);
    } else if (input instanceof Input.SkyChange change) {
      List<Object> values = new ArrayList<>();
      change.resourceIds().forEach(id -> values.add(name(id)));
      for (int i = 0; i < 2; i++) {
        if (change.name(i) != null) {
          values.add(Math.min(i, values.size()), change.name(i));
        }
      }
      if (values.size() == 2) {
        values.add(WorldSpelling.number(change.blend()));
      }
      keys.put("sky", values);
    } else if (input instanceof Input.Grid grid) {
      keys.put("grid", spelled(grid));
    } else if (input instanceof Input.GridsDropped drop) {
      keys.put("keepGrids", drop.corners());
    }
  }

  private Map<String, Object> spelled(Input.Grid grid) {
    Map<String, Integer> tiles = new LinkedHashMap<>();
    grid.tiles().forEach(each -> tiles.merge(name(each.resource()), each.count(), Integer::sum));
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("x", grid.x());
    keys.put("y", grid.y());
    keys.put("id", grid.identity());
    keys.put("tiles", tiles);
    return keys;
  }

  /** Puts a key, unless its value is the default. */
  static void unless(Object usual, String key, Object value, Map<String, Object> keys) {
    if (!value.equals(usual)) {
      keys.put(key, value);
    }
  }

  /** Its name, if that tells it from every other; else its id. */
  private String name(int id) {
    Naming naming = namings.get(id);
    boolean clear =
        naming != null
            && naming.name().matches("\\S*/\\S*")
            && namings.values().stream().filter(other -> other.name().equals(naming.name())).count()
                == 1;
    return clear ? requireNonNull(naming).name() : "#" + id;
  }

  private void declare(Naming naming, Map<String, Object> item) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("name", naming.name());
    unless(naming.name(), "id", name(naming.id()), keys);
    ResourceFacts facts = naming.facts();
    if (facts == null && naming.nanos() == 0 && keys.size() == 1 && used.contains(naming.id())) {
      return;
    } else if (facts == null) {
      keys.put("missing", true);
    } else if (facts.plant() != null) {
      plant(requireNonNull(facts.plant()), facts, keys);
    } else {
      unless(false, "updatable", facts.updatable() == ResourceFacts.Trait.YES, keys);
      unless("gnd", "tiler", Objects.requireNonNullElse(facts.tiler(), "gnd"), keys);
      unless("0s", "lasts", Times.format(facts.habits().lastsNanos()), keys);
      unless(false, "stays", facts.habits().refusesRemoval(), keys);
    }
    item.put("resource", keys.size() == 1 ? naming.name() : keys);
  }

  private static void plant(PlantFactory factory, ResourceFacts facts, Map<String, Object> keys) {
    List<Value.Scalar> numbers =
        requireNonNull(facts.sprite()).arguments().stream()
            .filter(Value.Scalar.class::isInstance)
            .map(Value.Scalar.class::cast)
            .toList();
    keys.put("plant", factory.toString());
    if (factory == PlantFactory.GAUSSIAN && numbers.size() > 2) {
      keys.put("sprouts", List.of(numbers.get(0).asInt(), numbers.get(1).asInt()));
      unless(
          1L,
          "radius",
          WorldSpelling.number(WorldSpelling.shortest(numbers.get(2).asFloat())),
          keys);
      unless(List.of(), "links", new ArrayList<>(facts.links()), keys);
    } else if (!numbers.isEmpty()) {
      keys.put("sprouts", numbers.get(0).asInt());
    }
    unless(List.of(0), "meshes", new ArrayList<>(facts.meshes()), keys);
    facts.libraries().stream()
        .filter(library -> !factory.adopted(List.of(library)))
        .forEach(library -> keys.put("library", library.version()));
  }
}
