package hafensim.internal.recorder.agent;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.input.Step;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Records what one of the client's threads has done so far in its current task, such as applying an
 * attribute.
 */
final class Work {
  private static final ThreadLocal<Work> CURRENT = ThreadLocal.withInitial(Work::new);

  private @Nullable Object gob;
  private @Nullable Attribute attribute;
  private @Nullable Object addedSprite;
  private int overlaysAdded;
  private Map<Setting, Choice> read = Map.of();
  private boolean open;

  /** The object that this thread last began to put into the scene. */
  private WeakReference<Object> entering = new WeakReference<>(null);

  private Work() {}

  static void began() {
    Work work = CURRENT.get();
    work.end();
    work.open = true;
  }

  static void drop() {
    CURRENT.get().end();
  }

  private void end() {
    gob = null;
    attribute = null;
    addedSprite = null;
    overlaysAdded = 0;
    read = Map.of();
    open = false;
  }

  /** If the attribute has to wait for a resource the client throws, and tries again from here. */
  static void applying(Object gob, Object attribute) {
    began();
    if (Peek.orNull(gob, HookSites.OURS) instanceof Tracked tracked) {
      tracked.applying();
    }
    int type = Peek.number(attribute, "type").intValue();
    try {
      CURRENT.get().gob = gob;
      CURRENT.get().attribute =
          AllowList.keepsAttribute(type)
              ? new AllowList().kept(type, Peek.unread(attribute))
              : null;
    } catch (Malformed e) {
      throw new IllegalStateException("attribute " + type + " is malformed: " + e.why(), e);
    }
  }

  /**
   * The player may change a setting while a loader is at work, so what counts is what that read.
   */
  static void settingRead(String key, int value) {
    Work work = CURRENT.get();
    if (work.open) {
      BuiltInSetting setting = requireNonNull(BuiltInSetting.named(key));
      work.read = Map.of(setting, setting.choice(value));
    }
  }

  static void overlayAdded(Object overlay) {
    Work work = CURRENT.get();
    // A fork's option may refuse it.
    if (work.attribute != null
        && GobParts.isServers(overlay)
        && Peek.items(Peek.get(overlay, "gob"), "ols").contains(overlay)) {
      work.overlaysAdded++;
      work.addedSprite = Peek.orNull(overlay, "spr");
    }
  }

  static void applied() {
    Work work = CURRENT.get();
    if (work.gob != null
        && work.attribute != null
        && Peek.orNull(work.gob, HookSites.OURS) instanceof Tracked tracked) {
      Note.Used used = work.used(work.gob, work.attribute, tracked);
      Map<Setting, Choice> read = work.read;
      if (work.attribute instanceof Attribute.OfResource) {
        read = new LinkedHashMap<>(tracked.ownSettings(work.gob));
        read.putAll(work.read);
      }
      tracked.note(work.gob, Step.APPLY, read, used, work.overlaysAdded);
      tracked.decisions.builtAsTree |=
          used != null && used.loaded() != null && LoadedFacts.isTree(used.loaded());
      switch (work.attribute.kind()) {
        case DRAWABLE, COMPOSITE -> {
          tracked.decisions.drawn = true;
          tracked.lookAgain(work.gob);
        }
        case CUSTOM -> tracked.lookAgain(work.gob);
        case WALK, HOMING, FOLLOW -> tracked.moved = true;
        case MOVE, OVERLAY, OVERLAY_REMOVAL, WALK_STEP, STOP, RAW -> {}
      }
    }
    work.end();
  }

  static void entering(Object gob) {
    CURRENT.get().entering = new WeakReference<>(gob);
  }

  /** A step is noted when it is over. One that throws never is, yet a replay has to try it. */
  static void failed(Throwable thrown) {
    Work work = CURRENT.get();
    Object entering = work.entering.get();
    if (isUnder(thrown, "haven.OCache$GobInfo", "apply")) {
      if (work.gob != null
          && work.attribute != null
          && Peek.orNull(work.gob, HookSites.OURS) instanceof Tracked tracked) {
        Note.Used used =
            work.attribute instanceof Attribute.OfResource user
                ? new Note.Used(user.resource(), null, null)
                : null;
        tracked.note(work.gob, Step.APPLY, work.read, used, 0);
      }
    } else if (isUnder(thrown, "haven.Gob", "added")
        && entering != null
        && Peek.orNull(entering, HookSites.OURS) instanceof Tracked tracked) {
      tracked.note(entering, Step.ENTER_SCENE, Map.of(), null, 0);
    }
    work.end();
  }

  private static boolean isUnder(Throwable thrown, String type, String method) {
    return ExceptionUtils.getThrowableList(thrown).stream()
        .flatMap(each -> Stream.of(each.getStackTrace()))
        .anyMatch(call -> call.getClassName().equals(type) && call.getMethodName().equals(method));
  }

  private Note.@Nullable Used used(Object object, Attribute applied, Tracked tracked) {
    if (applied instanceof Attribute.OverlaySet set) {
      tracked.overlaid = true;
      return addedSprite == null
          ? null
          : new Note.Used(set.resource(), Peek.orNull(addedSprite, "res"), addedSprite.getClass());
    } else if (applied instanceof Attribute.Drawable set) {
      Object resource = GobParts.resourceOf(GobParts.drawable(object));
      tracked.plant = resource != null && LoadedFacts.isPlant(resource);
      return new Note.Used(set.resource(), resource, null);
    }

    return applied instanceof Attribute.OfResource other
        ? new Note.Used(other.resource(), null, null)
        : null;
  }

  /** The fork has followed a setting on this object. */
  static void followed(Object gob, Step step) {
    Work work = CURRENT.get();
    if (Peek.orNull(gob, HookSites.OURS) instanceof Tracked tracked
        && (step == Step.REPLANT ? tracked.plant : tracked.overlaid)) {
      tracked.note(gob, step, work.read, null, 0);
      tracked.lookAgain(gob);
    }
    work.end();
  }
}
