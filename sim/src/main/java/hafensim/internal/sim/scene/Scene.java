package hafensim.internal.sim.scene;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.session.Refusal;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The session's objects. It decides which deltas count, and when each is applied. */
public final class Scene {
  private final boolean assumed;
  private final Settings settings;
  private final Resources resources;
  private final IdTable ids = new IdTable();
  private final SceneTotals totals = new SceneTotals();
  private final Unknowns unknowns = new Unknowns();
  private final Overlays overlays;
  private final Drawables drawables;
  private final GobFinder finder = new GobFinder(ids);
  private final Movers movers = new Movers(finder::joined);
  private final PresentGobs presentGobs;

  /**
   * Under an assumed order, the objects that wait, by resource id. Only that resource wakes them,
   * even if the attribute has since come to need nothing.
   */
  private final Map<Integer, Set<Gob>> heldUp = new HashMap<>();

  /** The object that the last delta or removal gave work to, if it did. */
  private @Nullable Gob lastHeeded;

  public Scene(Rules rules, Ordering ordering, Settings settings, Resources resources) {
    this.assumed = ordering == Ordering.ASSUMED;
    this.settings = settings;
    this.resources = resources;
    this.overlays = new Overlays(rules, ordering, settings, resources, totals, unknowns);
    this.drawables = new Drawables(settings, resources, unknowns);
    this.presentGobs = new PresentGobs(totals, overlays, movers);
  }

  public void receive(long nanos, Input.ObjectDelta delta) {
    int slot = ids.slot(delta.id());
    if (delta.initFrame() > 0) {
      removeIfBefore(slot, delta.initFrame());
    }
    if (ids.hasReached(slot, delta.frame())) {
      lastHeeded = null;
      return;
    }
    Gob gob = ids.gob(slot);
    if (gob == null) {
      gob = new Gob(delta.id(), delta.frame(), delta.virtual());
      ids.start(slot, gob);
    } else {
      ids.advance(slot, delta.frame());
      // Most of a session is steps, which do nothing while nothing moves or waits to.
      if (delta.attributes().isEmpty()
          || (assumed && movers.none() && heldUp.isEmpty() && delta.routine())) {
        lastHeeded = null;
        return;
      }
    }
    boolean free = gob.oldestWaiting() == null;
    if (assumed && free && gob.hasJoined && delta.routine()) {
      // A step changes no total.
      for (int i = 0; i < delta.attributes().size(); i++) {
        Movers.step(gob, (Attribute.WalkStep) delta.attributes().get(i));
      }
      return;
    }

    gob.enqueue(delta, nanos);
    presentGobs.changes.note(gob);
    if (!assumed) {
      lastHeeded = gob;
    } else if (free) {
      catchUp(gob);
    }
  }

  public void receive(Input.ObjectRemoval removal) {
    lastHeeded = null;
    removeIfBefore(ids.slot(removal.id()), removal.frame());
  }

  private void removeIfBefore(int slot, int frame) {
    Gob gob = ids.gob(slot);
    if (gob == null || ids.hasReached(slot, frame)) {
      return;
    }
    ids.remove(slot);
    if (!assumed) {
      lastHeeded = gob;
      finder.doom(gob);
      return;
    }
    if (gob.oldestWaiting() != null) {
      fellowWaiters(gob).remove(gob);
    }
    run(Step.LEAVE, gob);
  }

  /** An object that waits may now wait for another reason. */
  public void resourceNamed() {
    presentGobs.changes.noteAll(
        () -> ids.all().stream().filter(gob -> gob.oldestWaiting() != null));
  }

  public void resourceArrived(int id) {
    Set<Gob> woken = heldUp.remove(id);
    if (woken != null) {
      for (Gob gob : woken) {
        catchUp(gob);
      }
    }
  }

  private Set<Gob> fellowWaiters(Gob gob) {
    Attribute.OfResource blocked =
        (Attribute.OfResource) requireNonNull(gob.oldestWaiting()).attribute();
    return heldUp.computeIfAbsent(blocked.resource(), id -> new LinkedHashSet<>());
  }

  /** Does all that the loaders can do for the object now. */
  private void catchUp(Gob gob) {
    presentGobs.open(gob);
    try {
      while (gob.oldestWaiting() != null) {
        if (!applyOldest(gob)) {
          fellowWaiters(gob).add(gob);
          return;
        }
      }
      if (!gob.hasJoined) {
        presentGobs.join(gob);
        gob.inScene = !settings.dormant();
      }
    } finally {
      presentGobs.close(gob);
    }
  }

  /** Returns false if there is none, or it has to wait for its resource. */
  private boolean applyOldest(Gob gob) {
    Gob.Waiting oldest = gob.oldestWaiting();
    try {
      if (oldest == null || !apply(gob, oldest.attribute(), oldest.delta.old())) {
        return false;
      }
    } catch (Refusal refusal) {
      throw refusal.causedBy("the delta for object " + gob.id, requireNonNull(oldest).nanos);
    }
    gob.dequeue();
    return true;
  }

  private boolean apply(Gob gob, Attribute attribute, boolean old) throws Refusal {
    return switch (attribute.kind()) {
      case MOVE, WALK, WALK_STEP, HOMING, FOLLOW, STOP -> {
        Movers.apply(gob, attribute);
        yield true;
      }
      case DRAWABLE -> {
        var drawable = (Attribute.Drawable) attribute;
        yield drawables.set(gob, drawable.resource(), drawable.state());
      }
      case COMPOSITE -> drawables.set(gob, ((Attribute.Composite) attribute).resource(), null);
      case OVERLAY -> overlays.set(gob, (Attribute.OverlaySet) attribute, old);
      case OVERLAY_REMOVAL -> {
        overlays.remove(gob, ((Attribute.OverlayRemoval) attribute).overlay());
        yield true;
      }
      case CUSTOM -> {
        resources.refuseIfFailed(((Attribute.Custom) attribute).resource());
        Resource resource = resources.get(((Attribute.Custom) attribute).resource());
        gob.sways |= resource != null && resource.name().equals(Attribute.Custom.SWAY);
        yield resource != null;
      }
      case RAW -> true;
    };
  }

  /**
   * A step that the model has no object for is the client's own doing, and the fields will show it.
   */
  public void step(Input.ObjectStep step) {
    Gob gob = assumed ? null : finder.startedIn(step.id(), step.firstFrame());
    if (gob == null) {
      return;
    }
    if (step.step() == Step.LEAVE) {
      carryOutRemoval(gob);
    } else {
      run(step.step(), gob);
    }
  }

  private void carryOutRemoval(Gob gob) {
    if (finder.forget(gob)) {
      run(Step.LEAVE, gob);
    }
  }

  /**
   * If the rules did find work in it, they do it now: waiting for steps would hide the client's
   * fault.
   */
  public void unheeded(long id) {
    Gob gob = lastHeeded;
    if (gob == null || gob.id != id) {
      return;
    }
    if (finder.newest(id) == gob) {
      catchUp(gob);
    } else {
      carryOutRemoval(gob);
    }
  }

  public void finish(Input.SpriteEnd end) {
    Gob gob = finder.startedIn(end.id(), end.firstFrame());
    if (gob != null) {
      presentGobs.open(gob);
      overlays.finish(gob, end.overlay());
      presentGobs.close(gob);
    }
  }

  public void hold(Input.OverlayWait wait) {
    Gob gob = finder.startedIn(wait.id(), wait.firstFrame());
    Overlay overlay = gob == null ? null : gob.overlay(wait.overlay());
    if (gob != null && overlay != null) {
      presentGobs.open(gob);
      overlay.waiting = wait.waiting();
      presentGobs.close(gob);
    }
  }

  private void run(Step step, Gob gob) {
    presentGobs.open(gob);
    try {
      switch (step) {
        case APPLY -> applyOldest(gob);
        case JOIN -> presentGobs.join(gob);
        case ENTER_SCENE -> gob.inScene = gob.present();
        case EXIT_SCENE -> gob.inScene = false;
        case LEAVE -> presentGobs.leave(gob);
        case WITHHOLD -> overlays.withhold(gob);
        case REPLANT -> drawables.replant(gob);
        case BEGIN_SWAY, END_SWAY -> {
          gob.sways = step == Step.BEGIN_SWAY;
          gob.mayBeTree = false;
        }
        case KEEP, LET_GO -> gob.kept = step == Step.KEEP;
      }
    } finally {
      presentGobs.close(gob);
    }
  }

  public void settingChanged(BuiltInSetting setting) {
    if (setting.bearsOn(Topic.OBJECTS)) {
      presentGobs.changes.noteAll(this::allGobs);
    }
    Step step =
        switch (setting) {
          case SMOKE -> Step.WITHHOLD;
          case CROPS, FORAGE -> Step.REPLANT;
          case DORMANT -> settings.on(setting) ? Step.EXIT_SCENE : Step.ENTER_SCENE;
          default -> null;
        };
    if (step == null) {
      return;
    }
    for (Gob gob : presentGobs.present()) {
      if (assumed) {
        run(step, gob);
      } else {
        // The steps will come, but the next tick already reads the setting.
        presentGobs.open(gob);
        presentGobs.close(gob);
      }
    }
  }

  public void tick(double dt) {
    movers.tick(dt);
    presentGobs.tick();
  }

  /** The scene's own part of a frame. */
  public void draw(float dt) {
    movers.place();
    presentGobs.agePuffs(dt);
  }

  public Datum read(BuiltInField field) {
    if (field == BuiltInField.MOTION_CHECKSUM) {
      return read(BuiltInField.MOVES_COUNT) instanceof Datum.Count
          ? new Datum.Count(movers.checksum())
          : Datum.UNKNOWN;
    }
    return totals.read(field, settings);
  }

  public List<Drawn> drawn(SortedSet<Long> wanted) {
    List<Drawn> found = new ArrayList<>(wanted.size());
    for (long id : wanted) {
      Gob gob = finder.joined(id);
      Drawn drawn = gob == null ? null : movers.drawn(gob);
      if (drawn != null) {
        found.add(drawn);
      }
    }
    return found;
  }

  public List<List<Datum>> rows(Table table) {
    return table == Table.UNSHOWN
        ? Unshown.rows(ids.all(), overlays, settings, resources)
        : SceneTables.rows(table, presentGobs.present(), settings, movers);
  }

  public List<List<Datum>> rows(Table table, long id) {
    List<Gob> gobs = finder.all(id);
    gobs.removeIf(gob -> table == Table.UNSHOWN ? !Unshown.mayList(gob) : !gob.present());
    if (gobs.isEmpty()) {
      return List.of();
    }
    return table == Table.UNSHOWN
        ? Unshown.rows(gobs, overlays, settings, resources)
        : SceneTables.rows(table, gobs, settings, movers);
  }

  public Set<Long> changedGobs() {
    return presentGobs.changes.take(this::allGobs);
  }

  /** Those that wait to join too. One may come twice. */
  private Stream<Gob> allGobs() {
    return Stream.concat(presentGobs.present().stream(), ids.all().stream());
  }

  public List<Drawn> moving() {
    return movers.drawn();
  }

  public List<Gap> gaps() {
    return unknowns.gaps();
  }
}
