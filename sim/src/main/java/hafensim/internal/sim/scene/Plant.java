package hafensim.internal.sim.scene;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Arguments;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One of the three factories that scatter sprouts, with the arguments of one resource. */
public final class Plant {
  /** The served plants have tens. */
  static final int MAX_SPROUTS = 10_000;

  /** Takes each part of each sprout. */
  interface Parts {
    void add(int mesh, float x, float y);
  }

  private final String name;
  private final PlantFactory factory;
  private final boolean adopted;
  private final int least;
  private final int most;
  private final float radius;

  /** A crop's mesh ids by stage; for a forageable, the parts of each variant by their id. */
  private final Map<Integer, List<Integer>> meshes = new HashMap<>();

  private final List<List<Integer>> variants;

  /** Null if the resource is not a plant, or we do not have it. */
  public static @Nullable Plant of(Resource resource) throws Refusal {
    ResourceFacts facts = resource.facts();
    ResourceFacts.Entry code = facts == null ? null : facts.sprite();
    PlantFactory factory = facts == null ? null : facts.plant();
    return facts == null || code == null || factory == null
        ? null
        : new Plant(factory, facts, new Arguments(resource.name(), code.arguments()));
  }

  private Plant(PlantFactory factory, ResourceFacts facts, Arguments arguments) throws Refusal {
    boolean scattered = factory == PlantFactory.GAUSSIAN;
    this.name = arguments.owner();
    this.factory = factory;
    this.least = arguments.number(0).asInt();
    this.most = scattered ? arguments.number(1).asInt() : least;
    this.radius = scattered ? arguments.number(2).asFloat() : 0;

    this.adopted = factory.adopted(facts.libraries());
    List<Integer> ids = new ArrayList<>(facts.meshes());
    if (scattered) {
      ids.addAll(facts.links());
    }
    for (int id : ids) {
      // The order of the variants is that of a HashMap filled by this very call.
      meshes.computeIfAbsent(scattered ? id : id / 10, key -> new ArrayList<>()).add(id);
    }
    this.variants = List.copyOf(meshes.values());
    // The client's range wraps round, so a most far below the least asks for billions.
    long sprouts = Math.max(most, (long) least + (most - least));
    int parts = 1;
    for (int i = 0; scattered && i < variants.size(); i++) {
      parts = Math.max(parts, variants.get(i).size());
    }
    if (sprouts * parts > MAX_SPROUTS) {
      throw new BadInput(name + " has more than the limit of " + MAX_SPROUTS + " sprouts");
    }
  }

  /** Whether the settings reach it. */
  boolean adopted() {
    return adopted;
  }

  public Planting build(long gobId, double angle, Bytes state, Settings settings) throws Refusal {
    boolean scattered = factory == PlantFactory.GAUSSIAN;
    int percent = adopted ? settings.percent(factory.setting()) : 100;
    if (scattered) {
      if (most - least + 1 <= 0 || variants.isEmpty()) {
        throw new Refusal(name + " has no sprouts to choose from");
      }
      int[] parts = {0};
      scatter(generator(gobId), percent, (mesh, x, y) -> parts[0]++);
      return new Planting(this, 0, percent, angle, parts[0]);
    }
    if (state.length() == 0) {
      throw new Refusal(name + " has no state byte to give its growth stage");
    }
    int stage = state.unsigned(0);
    if (!meshes.containsKey(stage)) {
      throw new Refusal(name + " has no mesh for growth stage " + stage);
    }
    return new Planting(this, stage, percent, angle, drawn(least, percent));
  }

  /** Lays the parts out, in the order of the client's draws. */
  void place(long gobId, Planting planting, Parts parts) {
    Random random = generator(gobId);
    if (factory == PlantFactory.GAUSSIAN) {
      scatter(random, planting.percent(), parts);
      return;
    }
    List<Integer> choices = requireNonNull(meshes.get(planting.stage()));
    float width = least > 1 ? 11f : 4.4f;
    float spacing = 11f / (float) planting.parts();
    float along = -5.5f + spacing / 2;
    float across = -(float) StrictMath.sin(planting.angle());
    float ahead = (float) StrictMath.cos(planting.angle());
    for (int i = 0; i < planting.parts(); i++) {
      int mesh = choices.get(random.nextInt(choices.size()));
      if (factory == PlantFactory.TRELLIS) {
        parts.add(mesh, along * across, along * ahead);
        along += spacing;
      } else {
        parts.add(
            mesh, random.nextFloat() * width - width / 2, random.nextFloat() * width - width / 2);
      }
    }
  }

  private void scatter(Random random, int percent, Parts parts) {
    int drawn = drawn(random.nextInt(most - least + 1) + least, percent);
    for (int i = 0; i < drawn; i++) {
      float x = (float) random.nextGaussian() * radius;
      float y = (float) random.nextGaussian() * radius;
      for (int mesh : variants.get(random.nextInt(variants.size()))) {
        parts.add(mesh, x, y);
      }
    }
  }

  private static int drawn(int count, int percent) {
    return percent == 100
        ? Math.max(count, 0)
        : Math.max(1, (int) Math.round(count * percent / 100.0));
  }

  /** The generator that the client gives an object. */
  static Random generator(long gobId) {
    long reversed = Long.reverse(gobId);
    return new Random(((gobId ^ reversed) & ((1L << 48) - 1)) ^ (reversed >>> 16));
  }
}
