package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import org.jspecify.annotations.Nullable;

/** A sprite that stands on an object. */
final class Overlay {
  final int id;
  final Resource resource;
  final boolean persistent;
  final @Nullable Plume plume;
  Bytes state;

  /** It has been let into the scene, and is there whenever its object is. */
  boolean entered;

  /** The renderer holds it out of the scene. */
  boolean waiting;

  /** The server has removed it, and it is playing out. */
  boolean ending;

  /** Its sprite has played out. */
  boolean finished;

  /** It may have been replaced by one of another resource. */
  boolean resourceInDoubt;

  Overlay(Attribute.OverlaySet sent, Resource resource, boolean old) throws Refusal {
    this.id = sent.overlay();
    this.resource = resource;
    this.persistent = sent.persistent();
    this.state = sent.state();
    this.plume = resource.name().equals(Resource.PLUME) ? new Plume(state, old) : null;
  }

  ResourceFacts.Trait updatable() {
    if (plume != null) {
      return ResourceFacts.Trait.NO;
    }
    ResourceFacts facts = resource.facts();
    return facts == null || resourceInDoubt ? ResourceFacts.Trait.UNKNOWN : facts.updatable();
  }

  boolean gradual() {
    ResourceFacts facts = resource.facts();
    return plume != null || (facts != null && facts.gradual() == ResourceFacts.Trait.YES);
  }
}
