package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ForkHook;
import hafensim.internal.recorder.profile.Line;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.read.HeldObjects;
import hafensim.internal.replay.client.guest.standin.Sprites;
import hafensim.internal.replay.client.guest.standin.StandInSprite;
import hafensim.internal.replay.client.guest.standin.Sway;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Step;
import java.lang.reflect.Executable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Follows the work that the client's loaders have for each object. Under a recorded order that work
 * is held back, and handed to the client a step at a time.
 */
final class Loaders {
  /**
   * One object, from the delta that starts it.
   *
   * @param info the client's {@code GobInfo}
   * @param heldBack its attributes that the log has not yet applied
   */
  private record Job(Object info, int firstFrame, Queue<Object> heldBack) {}

  private final LoadedClient client;
  private final GameSession session;
  private final HeldObjects objects;
  private final SceneGate gate;
  private final Sprites sprites;
  private final Sway sway;
  private final Waits waits;
  private final Map<ForkHook, Line> hooks;
  private final boolean recorded;

  /** By id, since a removed object and its successor can both have work left. */
  private final Map<Long, List<Job>> jobs = new HashMap<>();

  /** Under an assumed order, those that had work left when they were last looked at. */
  private final Set<Object> unfinished = new LinkedHashSet<>();

  Loaders(
      LoadedClient client,
      GameSession session,
      HeldObjects objects,
      SceneGate gate,
      Sprites sprites,
      Sway sway,
      Waits waits,
      Map<ForkHook, Line> hooks,
      Ordering ordering) {
    this.hooks = hooks;
    this.sway = sway;
    this.waits = waits;
    this.client = client;
    this.session = session;
    this.objects = objects;
    this.gate = gate;
    this.sprites = sprites;
    this.recorded = ordering == Ordering.RECORDED;
  }

  void receive(Input.ObjectDelta delta) {
    Object info = session.deliver(delta);
    List<Job> ofId = jobs(delta.id());
    if (info != null && ofId.stream().noneMatch(job -> job.info().equals(info))) {
      ofId.add(new Job(info, delta.frame(), new ArrayDeque<>()));
    }
    if (info != null && !recorded) {
      unfinished.add(info);
    }
  }

  void finish(Input.SpriteEnd end) {
    findGob(end.id(), end.firstFrame()).ifPresent(gob -> sprites.finish(gob, end.overlay()));
  }

  void hold(Input.OverlayWait wait) {
    findGob(wait.id(), wait.firstFrame()).ifPresent(gob -> sprites.hold(gob, wait));
  }

  /** Follows each input that concerns the object. */
  void settle(long id) {
    List<Job> ofId = jobs(id);
    if (recorded) {
      ofId.forEach(this::holdBack);
    } else {
      ofId.removeIf(job -> Peek.flag(job.info(), "nremoved"));
    }
    if (ofId.isEmpty()) {
      jobs.remove(id);
    }
  }

  private List<Job> jobs(long id) {
    return jobs.computeIfAbsent(id, key -> new ArrayList<>(1));
  }

  private Optional<Job> find(long id, int firstFrame) {
    return jobs(id).stream().filter(job -> job.firstFrame() == firstFrame).findFirst();
  }

  private Optional<Object> findGob(long id, int firstFrame) {
    return find(id, firstFrame).map(job -> Peek.orNull(job.info(), "gob"));
  }

  /** Notes those that wait for anything but a resource that the log has yet to give. */
  void noteWaits(IntPredicate arrived) {
    unfinished.removeIf(
        info ->
            Peek.flag(info, "nremoved")
                || (Peek.flag(info, "added") && Peek.items(info, "pending").isEmpty()));
    for (Object info : unfinished) {
      if (Peek.items(info, "pending").stream().limit(1).allMatch(next -> canBuild(next, arrived))) {
        Object task = Peek.orNull(info, "applier");
        waits.add(
            Peek.number(info, "id").longValue(),
            task != null && Peek.has(task, "curload") ? Peek.orNull(task, "curload") : null);
      }
    }
  }

  private static boolean canBuild(Object attribute, IntPredicate arrived) {
    try {
      return !(new AllowList()
                  .kept(Peek.number(attribute, "type").intValue(), Peek.unread(attribute))
              instanceof Attribute.OfResource user)
          || arrived.test(user.resource());
    } catch (Malformed e) {
      throw new IllegalStateException("we encoded that attribute", e);
    }
  }

  private void holdBack(Job job) {
    Collection<Object> pending = Peek.changeable(job.info(), "pending");
    job.heldBack().addAll(pending);
    pending.clear();
    Object task = Peek.orNull(job.info(), "applier");
    if (task != null) {
      client.call(RequiredMethod.CANCEL_TASK, task);
    }
  }

  void step(Input.ObjectStep step) {
    find(step.id(), step.firstFrame()).ifPresent(job -> step(job, step.step(), jobs(step.id())));
  }

  private void step(Job job, Step step, List<Job> ofId) {
    Object gob = Peek.orNull(job.info(), "gob");
    if (step == Step.APPLY && !job.heldBack().isEmpty()) {
      Peek.changeable(job.info(), "pending").add(job.heldBack().remove());
      // As one that has joined and is not removed, it does nothing else.
      boolean joined = Peek.flag(job.info(), "added");
      Peek.set(job.info(), "added", true);
      workAsIfNotRemoved(job);
      Peek.set(job.info(), "added", joined);
    } else if (step == Step.JOIN) {
      workAsIfNotRemoved(job);
    } else if (step == Step.LEAVE && Peek.flag(job.info(), "nremoved")) {
      work(job);
      holdBack(job);
      ofId.remove(job);
    } else if (gob != null) {
      switch (step) {
        case ENTER_SCENE -> gate.enter(gob);
        case EXIT_SCENE -> gate.exit(gob);
        case WITHHOLD -> callIfThere(gob, ForkHook.WITHHOLD);
        case REPLANT -> callIfThere(gob, ForkHook.REPLANT);
        case BEGIN_SWAY -> beginSway(job, gob);
        case END_SWAY -> sway.take(gob);
        case KEEP, LET_GO -> objects.keep(gob, step == Step.KEEP);
        default -> {}
      }
    }
  }

  /**
   * Code that runs here decides for itself. But a live tree sways from its first try at being
   * built, which is before the step that builds it here.
   */
  private void beginSway(Job job, Object gob) {
    Object drawable = GobParts.drawable(gob);
    boolean theirs =
        drawable != null
            && Peek.has(drawable, "spr")
            && StandInSprite.behind(Peek.orNull(drawable, "spr")) == null;
    if (!theirs || !job.heldBack().isEmpty()) {
      sway.give(gob);
    }
  }

  /** A live loader that is under way does not notice a removal. */
  private void workAsIfNotRemoved(Job job) {
    boolean removed = Peek.flag(job.info(), "nremoved");
    Peek.set(job.info(), "nremoved", false);
    work(job);
    Peek.set(job.info(), "nremoved", removed);
  }

  /** This client may have to wait where the recorded one did not. */
  private void work(Job job) {
    try {
      client.call(RequiredMethod.WORK, job.info());
    } catch (RuntimeException e) {
      if (!client.isLoading(e)) {
        throw e;
      }
      waits.add(Peek.number(job.info(), "id").longValue(), e);
    }
  }

  private void callIfThere(Object gob, ForkHook hook) {
    Line named = hooks.get(hook);
    Executable method =
        named == null ? null : client.find("haven.Gob", ForkHook.name(named) + "()");
    if (method != null) {
      LoadedClient.invoke(method, gob);
    }
  }
}
