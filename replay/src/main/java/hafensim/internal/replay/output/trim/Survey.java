package hafensim.internal.replay.output.trim;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlantFactory;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Resource;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a log once to find which resources it uses, and which rules read their state. */
public final class Survey {
  private final Set<Integer> used = new HashSet<>();
  private final Set<Integer> plumes = new HashSet<>();
  private final Set<Integer> staged = new HashSet<>();
  private final Set<Long> movers = new HashSet<>();
  private final Set<Attribute> states = new HashSet<>();

  /** Reads the log to its end. */
  public Survey(Log log) {
    for (Event event = log.next(); event != null; event = log.next()) {
      Input input = event.input();
      used.addAll(input.resourceIds());
      if (input instanceof Input.ObjectDelta delta) {
        delta.attributes().stream()
            .filter(
                each -> each instanceof Attribute.Drawable || each instanceof Attribute.OverlaySet)
            .forEach(states::add);
        if (!delta.routine()) {
          delta.attributes().forEach(attribute -> noteMovement(delta.id(), attribute));
        }
      } else if (input instanceof Input.ResourceName name && name.name().equals(Resource.PLUME)) {
        plumes.add(name.id());
      } else if (input instanceof Input.ResourceArrival arrival && mayReadStage(arrival.facts())) {
        staged.add(arrival.id());
      }
    }
  }

  /** A missing resource may turn out to be a crop, if a later replay is given it. */
  private static boolean mayReadStage(@Nullable ResourceFacts facts) {
    ResourceFacts.Entry code = facts == null ? null : facts.sprite();
    PlantFactory factory = code == null ? null : PlantFactory.named(code.className());
    return facts == null || factory == PlantFactory.GROWING || factory == PlantFactory.TRELLIS;
  }

  private void noteMovement(long gob, Attribute attribute) {
    if (attribute instanceof Attribute.OfTarget other) {
      Collections.addAll(movers, gob, other.target());
    } else if (attribute instanceof Attribute.OfMovement) {
      movers.add(gob);
    }
  }

  /** Whether it ever moves, or another goes by it. */
  boolean hasPartInMovement(long gob) {
    return movers.contains(gob);
  }

  /** Leaves out the resources that nothing in the log uses. */
  public Edit usedResources() {
    return Edit.keeping(event -> !unused(event.input()));
  }

  private boolean unused(Input input) {
    return (input instanceof Input.ResourceName name && !used.contains(name.id()))
        || (input instanceof Input.ResourceArrival arrival && !used.contains(arrival.id()));
  }

  /** The state bytes whose first is some crop's stage. */
  Set<Bytes> stageStates() {
    Set<Bytes> found = new HashSet<>();
    for (Attribute attribute : states) {
      if (attribute instanceof Attribute.Drawable drawable
          && staged.contains(drawable.resource())) {
        found.add(drawable.state());
      }
    }
    return found;
  }

  /** The state bytes that some plume is sent with. */
  Set<Bytes> plumeStates() {
    Set<Bytes> found = new HashSet<>();
    for (Attribute attribute : states) {
      if (attribute instanceof Attribute.OverlaySet overlay
          && plumes.contains(overlay.resource())) {
        found.add(overlay.state());
      }
    }
    return found;
  }
}
