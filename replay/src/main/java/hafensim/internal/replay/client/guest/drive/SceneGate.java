package hafensim.internal.replay.client.guest.drive;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.read.HeldObjects;
import hafensim.internal.sim.Ordering;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds objects out of the map view's scene where the log says that they were not in it. The map
 * view's own code does the adding and the removing.
 */
final class SceneGate {
  private final LoadedClient client;
  private final GameView view;
  private final HeldObjects objects;
  private final Object loader;
  private final boolean recorded;

  /** Under a recorded order, those that the log has put into the scene. */
  private final Set<Object> admitted = Collections.newSetFromMap(new IdentityHashMap<>());

  private boolean onScreen = true;

  SceneGate(
      LoadedClient client, GameView view, HeldObjects objects, Object glob, Ordering ordering) {
    this.client = client;
    this.view = view;
    this.objects = objects;
    this.loader = Peek.get(glob, "loader");
    this.recorded = ordering == Ordering.RECORDED;
  }

  /** The map view is about to add it. No log tells of the objects that a client makes itself. */
  boolean holdsBack(Object gob) {
    return recorded ? GobParts.id(gob) >= 0 && !admitted.contains(gob) : !onScreen;
  }

  boolean isEmpty() {
    return admitted.isEmpty();
  }

  void enter(Object gob) {
    if (recorded) {
      admitted.add(gob);
    }
    Object list = list();
    if (list != null && !Peek.changeableMap(list, "current").containsKey(gob)) {
      Runnable adding = () -> client.call(RequiredMethod.ADD_TO_SCENE, list, gob);
      Peek.changeableMap(list, "adding")
          .put(gob, requireNonNull(client.call(RequiredMethod.DEFER, loader, adding, null)));
    }
  }

  void exit(Object gob) {
    admitted.remove(gob);
    Object list = list();
    if (list != null && Peek.changeableMap(list, "current").containsKey(gob)) {
      client.call(RequiredMethod.TAKE_FROM_SCENE, list, gob);
    }
  }

  /** The client has let go of it, so no later step can name it. */
  void forget(Object gob) {
    admitted.remove(gob);
  }

  /** A session that is not on screen has no scene. */
  void setOnScreen(boolean shown) {
    onScreen = shown;
    objects.all().forEach(shown ? this::enter : this::exit);
  }

  void noteWaits(Waits waits) {
    Object list = list();
    if (list != null) {
      Peek.changeableMap(list, "adding")
          .forEach(
              (gob, task) -> {
                Object loading = Peek.orNull(task, "curload");
                if (loading != null && GobParts.id(gob) >= 0) {
                  waits.add(GobParts.id(gob), loading);
                }
              });
    }
  }

  /** The map view's {@code Gobs}. */
  private @Nullable Object list() {
    Object widget = view.widget();
    return widget == null ? null : Peek.get(widget, "gobs");
  }
}
