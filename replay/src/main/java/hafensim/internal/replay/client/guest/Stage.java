package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.Ordering;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The client's own render tree, with its objects in it and nothing that draws. It does a map view's
 * part.
 */
final class Stage {
  private final Client client;
  private final OfflineSession session;
  final Object tree;
  private final Object tickList;
  private final IdentityHashMap<Object, Object> slots = new IdentityHashMap<>();

  /** Those that have yet to enter, each with what its last try threw. */
  private final Map<Object, @Nullable RuntimeException> waiting = new LinkedHashMap<>();

  /** The client holds it weakly. */
  private final Object watcher;

  private boolean onScreen = true;

  /** Under a recorded order, an object enters only when it is told to. */
  Stage(Client client, OfflineSession session, Ordering ordering) {
    this.client = client;
    this.session = session;
    tree = client.make(RequiredMethod.NEW_TREE);
    tickList = client.make(RequiredMethod.NEW_TICK_LIST);
    client.call(
        RequiredMethod.ADD_LIST, tree, tickList, client.type("haven.render.TickList$TickNode"));
    watcher =
        client.implement(
            "haven.OCache$ChangeCallback",
            (method, arguments) -> {
              if (method.equals("removed")) {
                exit(arguments[0]);
              } else if (method.equals("added") && onScreen && ordering == Ordering.ASSUMED) {
                enter(arguments[0]);
              }
              return null;
            });
    client.call(RequiredMethod.WATCH, session.objects, watcher);
  }

  /** It enters on the next {@link #admit}. */
  void enter(Object gob) {
    if (!slots.containsKey(gob)) {
      waiting.put(gob, null);
    }
  }

  void exit(Object gob) {
    waiting.remove(gob);
    Object slot = slots.remove(gob);
    if (slot != null) {
      client.call(RequiredMethod.REMOVE_NODE, slot);
    }
  }

  /** One that waits for a resource is tried again the next time. */
  void admit() {
    for (Object gob : List.copyOf(waiting.keySet())) {
      try {
        slots.put(
            gob,
            requireNonNull(client.call(RequiredMethod.ADD_NODE, tree, Peek.get(gob, "placed"))));
        waiting.remove(gob);
      } catch (RuntimeException e) {
        if (!client.isLoading(e)) {
          throw e;
        }
        waiting.put(gob, e);
      }
    }
  }

  void noteWaits(Waits waits) {
    waiting.forEach(
        (gob, loading) -> {
          if (OfflineSession.id(gob) >= 0) {
            waits.add(OfflineSession.id(gob), loading);
          }
        });
  }

  void setOnScreen(boolean shown) {
    onScreen = shown;
    session.gobs().forEach(shown ? this::enter : this::exit);
  }

  void tick(double dt) {
    client.call(RequiredMethod.TICK_NODES, tickList, dt);
  }
}
