package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.List;

/** Reads the facts that a scenario declares for a resource: those of a sprite, or of a plant. */
final class GivenFacts {
  static final ResourceFacts PLAIN = plain(false);

  private static final List<String> KEYS = GivenResources.KEYS;

  private GivenFacts() {}

  static ResourceFacts read(Keys keys) {
    if (!keys.has("plant")) {
      keys.forbid(KEYS.subList(KEYS.indexOf("plant"), KEYS.size()), "needs `plant:` beside it");
      ResourceFacts sprite = plain(keys.flag("updatable", false));
      return new ResourceFacts(
          List.of(),
          List.of(),
          sprite.meshes(),
          List.of(),
          sprite.updatable(),
          sprite.gradual(),
          keys.find("tiler").map(Yaml::text).orElse(null),
          new ResourceFacts.Habits(
              keys.find("lasts").map(lasts -> Math.max(lasts.time(), 1)).orElse(0L),
              keys.flag("stays", false)));
    }
    keys.forbid(
        KEYS.subList(KEYS.indexOf("updatable"), KEYS.indexOf("plant")), "does not go with plant");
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
      arguments.add(Value.Scalar.of(keys.find("radius").map(Yaml::float32).orElse(1f)));
    } else {
      keys.forbid(List.of("radius", "links"), "is for a gaussian plant");
    }
    return new ResourceFacts(
        List.of(
            new ResourceFacts.Entry(ResourceFacts.Entry.SPRITE, factory.className(), arguments)),
        keys.find("library").stream()
            .map(
                version ->
                    new ResourceFacts.Library(factory.library(), GivenResources.version(version)))
            .toList(),
        keys.has("meshes") ? ids(keys.list("meshes")) : List.of(0),
        ids(keys.list("links")),
        ResourceFacts.Trait.NO,
        ResourceFacts.Trait.NO,
        null);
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

  private static List<Integer> ids(List<Yaml> items) {
    return items.stream().map(item -> (int) item.whole(Short.MIN_VALUE, Short.MAX_VALUE)).toList();
  }
}
