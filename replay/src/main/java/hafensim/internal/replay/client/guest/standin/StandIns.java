package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.resource.StandInLayers;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Supplies our own code for a resource whose code cannot run. A plant or a sway gets the client's
 * own class instead, if the client has one.
 */
public final class StandIns {
  static final String WEATHER = ResourceFacts.Entry.WEATHER;
  private static final String PARSER = "objdelta";
  private static final String TILE_FACTORY = "haven.Tiler$Factory";
  private static final String WEATHER_FACTORY = "haven.Glob$Weather$Factory";

  /** A line of an item's tooltip, a notice, and a widget's handler. Each may come to nothing. */
  private static final Map<String, String> INTERFACE_CODE =
      Map.of(
          "tt",
          "haven.ItemInfo$InfoFactory",
          "msg",
          "haven.UI$Notice$Factory",
          "uimsg",
          "haven.Widget$MessageHandler");

  /** The resources whose code for the interface was called. */
  private final SortedSet<String> idle = new TreeSet<>();

  private final LoadedClient client;
  private final Ordering ordering;
  private final Sprites sprites;
  private final Sway sway;
  private final Weathers weathers;
  private final SpriteClasses classes;
  private final WeatherClasses weatherClasses;
  private final BundledCode bundled;

  public StandIns(
      LoadedClient client, Ordering ordering, Sprites sprites, Sway sway, Weathers weathers) {
    this.sway = sway;
    this.client = client;
    this.ordering = ordering;
    this.sprites = sprites;
    this.weathers = weathers;
    this.classes = new SpriteClasses(client);
    this.weatherClasses = new WeatherClasses(client);
    this.bundled = new BundledCode(client);
  }

  /** A file that names the client's own classes for it. */
  byte[] file(Resource resource) {
    byte[] ofTheFork = bundled.file(resource);
    if (ofTheFork != null) {
      return ofTheFork;
    }
    MadeResource file = new MadeResource(resource.version()).skeleton();
    ResourceFacts facts = resource.facts();
    PlantFactory factory = facts == null ? null : facts.plant();
    List<ResourceFacts.Entry> entries = new ArrayList<>();
    if (facts != null
        && factory != null
        && factory.adopted(facts.libraries())
        && client.has(factory.className())) {
      // A render link is one more part of a variant, as a mesh is.
      file.meshes(
          Stream.concat(
                  facts.meshes().stream(),
                  factory == PlantFactory.GAUSSIAN ? facts.links().stream() : Stream.empty())
              .toList());
      entries.add(facts.sprite());
    } else if (resource.name().equals(Attribute.Custom.SWAY) && client.has(GobParts.SWAY)) {
      entries.add(new ResourceFacts.Entry(PARSER, GobParts.SWAY, List.of()));
    }
    if (factory == null) {
      StandInLayers.addTo(file, resource.name());
    }
    if (facts != null && facts.tiler() != null && !resource.name().startsWith("gfx/tiles/")) {
      file.ground(0);
    }
    return file.entries(entries).toArray();
  }

  /**
   * Puts our factories where the client keeps those that it has made, for each kind of code that
   * the file names no class for.
   */
  void fit(Object loaded, Supplier<Resource> known) {
    Object code =
        Peek.items(loaded, "layers").stream()
            .filter(layer -> Peek.is(layer, "haven.Resource$CodeEntry"))
            .findFirst()
            .orElseThrow();
    String name = known.get().name();
    Map<String, Object> factories = new HashMap<>();
    factories.put(
        ResourceFacts.Entry.SPRITE,
        client.implement(
            "haven.Sprite$Factory",
            (method, arguments) ->
                sprite(
                    known.get(),
                    arguments[0],
                    arguments[1],
                    Bytes.wrap(Peek.unread(arguments[2])))));
    if (client.has(WEATHER_FACTORY)) {
      // Until November 2025 a factory took only the arguments, and no Glob before them.
      factories.put(
          WEATHER,
          client.implement(
              WEATHER_FACTORY,
              (method, arguments) ->
                  weathers.build(known.get(), (Object[]) arguments[arguments.length - 1])));
    } else {
      weatherClasses.fit(
          code,
          (outer, arguments) ->
              weathers.heldThrough(outer, weathers.build(known.get(), arguments)));
    }
    // A log keeps the bytes of no other attribute.
    factories.put(
        PARSER,
        client.implement(
            "haven.GAttrib$Parser",
            (method, arguments) -> {
              if (name.equals(Attribute.Custom.SWAY)) {
                sway.give(arguments[0]);
              }
              return null;
            }));
    INTERFACE_CODE.forEach(
        (kind, type) -> {
          if (client.has(type)) {
            factories.put(
                kind,
                client.implement(
                    type,
                    (method, arguments) -> {
                      idle.add(known.get().describe());
                      return null;
                    }));
          }
        });
    if (client.has(TILE_FACTORY)) {
      // A client looks only here for the tiler of a file that has a code entry.
      factories.put(
          "tile",
          client.implement(
              TILE_FACTORY,
              (method, arguments) ->
                  LoadedClient.invoke(
                      client.need(TILE_FACTORY, "create(int, Tileset)"),
                      LoadedClient.invoke(
                          client.need("haven.Tiler", "byname(String)"), null, "gnd"),
                      arguments)));
    }
    factories.keySet().removeAll(((Map<?, ?>) Peek.get(code, "pe")).keySet());
    Peek.changeableMap(code, "ipe").putAll(factories);
  }

  private Object sprite(Resource resource, Object owner, Object loaded, Bytes state) {
    Object ofTheFork = bundled.plume(resource, owner, loaded, state);
    if (ofTheFork != null) {
      return ofTheFork;
    }
    if (!GobParts.hasGob(owner)) {
      return classes.wrap(StandInSprite.worn(), owner, loaded);
    }
    try {
      boolean overlay = GobParts.buildsOverlay(owner);
      Object gob = GobParts.gobOf(owner);
      StandInSprite sprite =
          overlay
              ? StandInSprite.overlay(resource, state, ordering)
              : StandInSprite.drawable(resource, gob, state);
      sprites.drawnByStandIn |= !overlay;
      sway.standInBuilt(gob, resource);
      if (sprite.guessed) {
        sprite.onUpdate = () -> sprites.guessed.add(resource.name());
      }
      return classes.wrap(sprite, owner, loaded);
    } catch (Refusal refusal) {
      throw crash(refusal);
    }
  }

  /** The served code throws there too. */
  static ClientCrash crash(Refusal refusal) {
    return new ClientCrash(String.valueOf(refusal.getMessage()), List.of());
  }

  List<Gap> gaps() {
    return idle.isEmpty()
        ? List.of()
        : List.of(
            Gap.of(
                    "what the code of " + String.join(", ", idle) + " adds to the interface",
                    "its stand-in does nothing")
                .remedy("--resources says where to look"));
  }
}
