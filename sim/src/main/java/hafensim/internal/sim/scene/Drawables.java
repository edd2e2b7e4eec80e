package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules by which an object gets its drawable, and a plant its sprouts. */
final class Drawables {
  private final Settings settings;
  private final Resources resources;
  private final Unknowns unknowns;

  /** Each resource is looked at once, as the client makes one factory for each. */
  private final IdentityHashMap<Resource, Optional<Plant>> plants = new IdentityHashMap<>();

  Drawables(Settings settings, Resources resources, Unknowns unknowns) {
    this.settings = settings;
    this.resources = resources;
    this.unknowns = unknowns;
  }

  /**
   * Returns false if it has to wait for its resource.
   *
   * @param state null for a composite
   */
  boolean set(Gob gob, int resourceId, @Nullable Bytes state) throws Refusal {
    Drawable old = gob.drawable;
    if (old != null && old.resourceId() == resourceId && Objects.equals(old.state(), state)) {
      return true;
    }
    resources.refuseIfFailed(resourceId);
    Resource resource = resources.get(resourceId);
    if (resource != null) {
      gob.drawable = build(gob, resourceId, resource, state);
    }
    return resource != null;
  }

  /** Rebuilds a plant under the present settings, at the object's present angle. */
  void replant(Gob gob) {
    Drawable old = gob.drawable;
    if (old != null && old.planting() != null && old.planting().plant().adopted()) {
      try {
        gob.drawable = build(gob, old.resourceId(), old.resource(), old.state());
      } catch (Refusal refusal) {
        throw new IllegalStateException("a plant that was built once builds again", refusal);
      }
    }
  }

  private Drawable build(Gob gob, int id, Resource resource, @Nullable Bytes state) throws Refusal {
    if (state == null) {
      return new Drawable(id, resource, null, null);
    }
    gob.builtSprite(resource);
    Optional<Plant> plant = plants.get(resource);
    if (plant == null) {
      plant = Optional.ofNullable(Plant.of(resource));
      plants.put(resource, plant);
      if (resource.facts() == null) {
        unknowns.needed(resource);
      }
    }
    return new Drawable(
        id,
        resource,
        state,
        plant.isEmpty() ? null : plant.get().build(gob.id, gob.angle(), state, settings));
  }
}
