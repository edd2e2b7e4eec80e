package hafensim.internal.sim.scene;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules by which overlays come to an object, enter the scene, and go. */
final class Overlays {
  /** A recording never says that a sprite finished, so a player's object gathers thousands. */
  static final int MAX_ON_AN_OBJECT = 100_000;

  private final Rules rules;
  private final Ordering ordering;
  private final Settings settings;
  private final Resources resources;
  private final SceneTotals totals;
  private final Unknowns unknowns;
  private final Plume.Steps steps = new Plume.Steps();

  Overlays(
      Rules rules,
      Ordering ordering,
      Settings settings,
      Resources resources,
      SceneTotals totals,
      Unknowns unknowns) {
    this.rules = rules;
    this.ordering = ordering;
    this.settings = settings;
    this.resources = resources;
    this.totals = totals;
    this.unknowns = unknowns;
  }

  /** Returns false if it has to wait for its resource. */
  boolean set(Gob gob, Attribute.OverlaySet sent, boolean old) throws Refusal {
    Overlay known = gob.overlay(sent.overlay());
    Resource resource = resources.get(sent.resource());
    if (known == null) {
      // Ids are 31 bits wide and wrap round.
      boolean newer = (sent.overlay() << 1) - (gob.lastTransient << 1) > 0;
      if (!sent.persistent() && gob.lastTransient != 0 && !newer) {
        return true;
      }
    } else if (known.state.equals(sent.state())) {
      return true;
    } else if (known.updatable() != ResourceFacts.Trait.NO) {
      if (known.updatable() == ResourceFacts.Trait.UNKNOWN) {
        doubt(gob, known, resource);
      }
      known.state = sent.state();
      return true;
    }
    resources.refuseIfFailed(sent.resource());
    if (resource == null) {
      return false;
    }
    add(gob, new Overlay(sent, resource, old));
    if (known != null) {
      gob.overlays.remove(known);
    } else if (!sent.persistent()) {
      gob.lastTransient = sent.overlay();
    }
    return true;
  }

  private void add(Gob gob, Overlay overlay) {
    if (gob.overlays.size() == MAX_ON_AN_OBJECT) {
      throw new BadInput(
          "object " + gob.id + " has more than the limit of " + MAX_ON_AN_OBJECT + " overlays");
    }
    overlay.entered = gob.inScene && !withheld(gob, overlay);
    gob.overlays.add(overlay);
    gob.builtSprite(overlay.resource);
    gob.highestOverlay = Math.max(gob.highestOverlay, overlay.id);
    gob.hasHadPlume |= overlay.plume != null;
    totals.overlaysAdded++;
    if (endIsUnknown(overlay)) {
      unknowns.transientAdded();
    }
  }

  /** The client either updated the overlay or replaced it. Marks all that the two differ in. */
  private void doubt(Gob gob, Overlay known, @Nullable Resource replacement) {
    unknowns.needed(known.resource);
    totals.overlaysAddedInDoubt = true;
    known.resourceInDoubt |=
        replacement == null || !replacement.name().equals(known.resource.name());
    if (replacement == null) {
      gob.doubt = Gob.Doubt.EVERYTHING;
    } else if (replacement.name().equals(Resource.PLUME) && gob.doubt == Gob.Doubt.NONE) {
      gob.doubt = gob.virtual ? Gob.Doubt.EVERYTHING : Gob.Doubt.OVERLAYS;
    }
  }

  void remove(Gob gob, int id) {
    Overlay overlay = gob.overlay(id);
    if (overlay == null) {
      return;
    }
    // With no record of when other gradual sprites finish, they are taken to finish at once.
    if (overlay.plume != null || (ordering == Ordering.RECORDED && overlay.gradual())) {
      overlay.ending = true;
    } else {
      gob.overlays.remove(overlay);
    }
  }

  void finish(Gob gob, int id) {
    Overlay overlay = gob.overlay(id);
    if (overlay != null && (overlay.plume == null || ordering == Ordering.RECORDED)) {
      if (endIsUnknown(overlay) && !overlay.finished) {
        unknowns.transientFinished();
      }
      overlay.finished = true;
    }
  }

  /** Whether only its sprite's own code knows when it goes, unless the log comes to say. */
  private boolean endIsUnknown(Overlay overlay) {
    return ordering == Ordering.ASSUMED && !overlay.persistent && overlay.plume == null;
  }

  boolean withheld(Gob gob, Overlay overlay) {
    return overlay.plume != null
        && !settings.on(BuiltInSetting.SMOKE)
        && (gob.drawable == null || !gob.drawable.isClue());
  }

  /** Takes the plumes that are now withheld out of the scene. */
  void withhold(Gob gob) {
    for (Overlay overlay : gob.overlays) {
      overlay.entered &= !withheld(gob, overlay);
    }
  }

  /** Follows any change to the object, since its plumes may have begun or ceased to burn. */
  void changed(Gob gob) {
    for (int i = 0; gob.hasHadPlume && i < gob.overlays.size(); i++) {
      Overlay overlay = gob.overlays.get(i);
      if (overlay.plume != null) {
        overlay.plume.setBurning(gob.inScene && overlay.entered && !overlay.ending, steps);
      }
    }
  }

  /** Returns whether the object needs another visit even if no input comes for it. */
  boolean tick(Gob gob) {
    boolean again = false;
    for (int i = gob.overlays.size() - 1; i >= 0; i--) {
      Overlay overlay = gob.overlays.get(i);
      boolean ticked = overlay.entered;
      if (!overlay.entered) {
        overlay.entered = gob.inScene && !overlay.waiting && !withheld(gob, overlay);
        ticked = rules == Rules.BRODGAR && (overlay.entered || settings.dormant());
      }
      if (ticked && done(overlay)) {
        gob.overlays.remove(i);
      } else {
        again |= overlay.entered && (done(overlay) || dying(gob, overlay));
      }
    }
    return again;
  }

  private boolean done(Overlay overlay) {
    if (overlay.plume != null && ordering == Ordering.ASSUMED) {
      return overlay.ending && !overlay.plume.hasPuff();
    }
    return overlay.finished && (!overlay.persistent || overlay.gradual());
  }

  private boolean dying(Gob gob, Overlay overlay) {
    return ordering == Ordering.ASSUMED && overlay.ending && overlay.entered && gob.inScene;
  }

  /** Ages every puff in the scene. Only those of dying plumes, all on busy objects, take work. */
  void agePuffs(float dt, List<Gob> busy) {
    steps.take(dt);
    for (int i = 0; i < busy.size(); i++) {
      Gob gob = busy.get(i);
      for (Overlay overlay : gob.overlays) {
        if (overlay.plume != null && dying(gob, overlay)) {
          overlay.plume.age(steps);
        }
      }
    }
  }
}
