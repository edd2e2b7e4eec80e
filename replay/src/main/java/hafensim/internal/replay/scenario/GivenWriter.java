package hafensim.internal.replay.scenario;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.wire.Heights;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes a session's messages as the items of {@code given}, and omits default values. It skips the
 * inputs that only a live client has, since {@code given} has no keys for them.
 */
public final class GivenWriter {
  private final List<Map<String, Object>> items = new ArrayList<>();
  private final ServerFrames frames = new ServerFrames();
  private final Map<Integer, Naming> namings;
  private final Set<Integer> used = new HashSet<>();
  private final Set<Integer> declared = new HashSet<>();
  private final Set<Integer> inBytes = new HashSet<>();
  private final WidgetSpelling widgets;
  private boolean lit;

  private GivenWriter(List<Event> events) {
    namings = Naming.among(events);
    widgets = new WidgetSpelling(events, this::name);
    events.forEach(event -> used.addAll(event.input().resourceIds()));
    events.forEach(event -> RawSpelling.idsInBytes(event.input()).forEach(inBytes::add));
    events.forEach(event -> WidgetSpelling.idsInBytes(event.input()).forEach(inBytes::add));
  }

  public static List<Map<String, Object>> items(List<Event> events) {
    GivenWriter writer = new GivenWriter(events);
    events.forEach(event -> writer.add(event.nanos(), writer.spell(event.input())));
    return writer.items;
  }

  /** Only some of a session's messages, for a scenario whose log has the others. */
  static List<Map<String, Object>> besideALog(List<Event> events, Predicate<Event> given) {
    GivenWriter writer = new GivenWriter(events);
    writer.lit = true;
    for (Event event : events) {
      if (given.test(event)) {
        writer.add(event.nanos(), writer.spell(event.input()));
      } else {
        writer.frames.see(event.input());
      }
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

  private Map<String, Object> spell(Input input) {
    Map<String, Object> keys =
        switch (input.kind()) {
          case DELTA -> ObjectSpelling.delta((Input.ObjectDelta) input, frames, this::name);
          case REMOVAL -> ObjectSpelling.removal((Input.ObjectRemoval) input, frames);
          case SPRITE_END -> ObjectSpelling.end((Input.SpriteEnd) input);
          case TM -> {
            var update = (Input.ServerTime) input;
            yield branch("tm", WorldSpelling.number(update.gameTime()), update.incremental(), true);
          }
          case ASTRO -> {
            var change = (Input.AstroChange) input;
            yield branch(
                "astro", WorldSpelling.astronomy(change.astronomy()), change.incremental(), true);
          }
          case LIGHT -> {
            var change = (Input.LightChange) input;
            yield branch("light", WorldSpelling.light(change.light()), change.incremental(), lit);
          }
          case WTH -> {
            var change = (Input.WeatherChange) input;
            yield branch(
                "wth",
                WorldSpelling.weather(change.pairs(), this::name),
                change.incremental(),
                true);
          }
          case SKY -> Map.of("sky", spelled((Input.SkyChange) input));
          case PLAYER -> {
            long id = ((Input.Player) input).gob();
            yield Map.of("player", id == Input.Player.NONE ? "none" : id);
          }
          case MESSAGE -> widgets.of((Input.Message) input);
          case ACTION -> GivenActions.spell(((Input.PlayerAction) input).action());
          case GRID -> Map.of("grid", spelled((Input.Grid) input));
          case GRIDS_DROPPED -> Map.of("keepGrids", ((Input.GridsDropped) input).corners());
          case RESOURCE_ARRIVAL -> declare(namings.get(((Input.ResourceArrival) input).id()));
          case RESOURCE_NAME -> {
            var name = (Input.ResourceName) input;
            yield name.slow() ? declare(namings.get(name.id())) : Map.of();
          }
          case UNKNOWN_BRANCH, FRAME, SETTING, MARK, STEP, OVERLAY_WAIT -> Map.of();
          case UNHEEDED, INDOORS, CLOCK_RACE, VIEW, IDLE_WEATHER, OBSERVATION, CHECKPOINT ->
              Map.of();
        };
    frames.see(input);
    lit |= input instanceof Input.LightChange;
    return keys;
  }

  private static Map<String, Object> branch(
      String name, Object value, boolean incremental, boolean usually) {
    Map<String, Object> keys = new LinkedHashMap<>(Map.of(name, value));
    unless(usually, "inc", incremental, keys);
    return keys;
  }

  private List<Object> spelled(Input.SkyChange change) {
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
    return values;
  }

  private Map<String, Object> spelled(Input.Grid grid) {
    Map<String, Integer> tiles = new LinkedHashMap<>();
    grid.tiles().forEach(each -> tiles.merge(name(each.resource()), each.count(), Integer::sum));
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("x", grid.x());
    keys.put("y", grid.y());
    keys.put("id", grid.identity());
    keys.put("tiles", tiles);
    Heights heights = Heights.of(grid);
    if (heights != null) {
      keys.put("height", GivenHeights.spell(heights));
    }
    return keys;
  }

  /** Puts a key, unless its value is the default. */
  static void unless(Object usual, String key, Object value, Map<String, Object> keys) {
    if (!value.equals(usual)) {
      keys.put(key, value);
    }
  }

  /** Its name, if that tells it from every other and its id is free to change; else its id. */
  private String name(int id) {
    Naming naming = namings.get(id);
    boolean clear =
        naming != null
            && !inBytes.contains(id)
            && naming.name().matches("\\S*/\\S*")
            && namings.values().stream().filter(other -> other.name().equals(naming.name())).count()
                == 1;
    return clear ? requireNonNull(naming).name() : "#" + id;
  }

  private Map<String, Object> declare(@Nullable Naming naming) {
    if (naming == null || !declared.add(naming.id())) {
      return Map.of();
    }
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("name", naming.name());
    unless(naming.name(), "id", name(naming.id()), keys);
    naming.load().write(keys);
    ResourceFacts facts = naming.facts();
    if (facts == null && naming.nanos() == 0 && keys.size() == 1 && used.contains(naming.id())) {
      return Map.of();
    } else if (facts == null) {
      // One that does not load has no facts to miss.
      unless(false, "missing", naming.load().succeeds(), keys);
    } else if (facts.plant() != null) {
      plant(requireNonNull(facts.plant()), facts, keys);
    } else {
      unless(false, "updatable", facts.updatable() == ResourceFacts.Trait.YES, keys);
      unless("gnd", "tiler", Objects.requireNonNullElse(facts.tiler(), "gnd"), keys);
      unless("0s", "lasts", Times.format(facts.habits().lastsNanos()), keys);
      unless(false, "stays", facts.habits().refusesRemoval(), keys);
    }
    return Map.of("resource", keys.size() == 1 ? naming.name() : keys);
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
