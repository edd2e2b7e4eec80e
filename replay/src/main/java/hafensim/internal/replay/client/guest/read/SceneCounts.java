package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.MotionTotals;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.standin.Sprites;
import hafensim.internal.replay.client.guest.standin.Sway;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the totals over the client's objects. An object is looked at again when a message names it
 * or the client changes its attributes, and all are when a setting changes or a resource arrives.
 */
public final class SceneCounts {
  /** What an object adds to the totals. */
  private record Share(Datum sprouts, Datum sways) {}

  private final SceneReadings scene;
  private final Sprites sprites;
  private final Sway sway;

  /** Whether the client tells us of a changed attribute. */
  private final boolean told;

  /** The client holds it weakly. */
  private final Object watcher;

  /**
   * The server's objects that have joined and not left. A removed one may outlast its successor's
   * start.
   */
  private final Map<Long, List<Object>> joined = new HashMap<>();

  private final IdentityHashMap<Object, Share> shares = new IdentityHashMap<>();
  private final Set<Long> changed = new HashSet<>();
  private final Set<Object> overlaid = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Object> moving = Collections.newSetFromMap(new IdentityHashMap<>());
  private boolean allChanged;
  private long sprouts;
  private long sproutsUnknown;
  private long swaying;
  private long swayUnknown;

  public SceneCounts(
      LoadedClient client, HeldObjects objects, SceneReadings scene, Sprites sprites, Sway sway) {
    this.scene = scene;
    this.sprites = sprites;
    this.sway = sway;
    this.told = client.find("haven.Gob", "setattr(Class, GAttrib)") != null;
    watcher =
        client.implement(
            "haven.OCache$ChangeCallback",
            (method, arguments) -> {
              if (method.equals("added") && GobParts.id(arguments[0]) >= 0) {
                join(arguments[0]);
              } else if (method.equals("removed")) {
                leave(arguments[0]);
              }
              return null;
            });
    client.call(RequiredMethod.WATCH, objects.cache, watcher);
  }

  private void join(Object gob) {
    joined.computeIfAbsent(GobParts.id(gob), id -> new ArrayList<>(1)).add(gob);
    changed(GobParts.id(gob));
  }

  private void leave(Object gob) {
    long id = GobParts.id(gob);
    List<Object> ofId = joined.get(id);
    if (ofId != null && ofId.remove(gob) && ofId.isEmpty()) {
      joined.remove(id);
      changed.remove(id);
    }
    add(shares.remove(gob), -1);
    overlaid.remove(gob);
    moving.remove(gob);
  }

  public void changed(long id) {
    if (joined.containsKey(id)) {
      changed.add(id);
    }
  }

  public void allChanged() {
    allChanged = true;
  }

  /** Gives the objects that have these ids. */
  List<Object> gobs(Collection<Long> ids) {
    return ids.stream().flatMap(id -> joined.getOrDefault(id, List.of()).stream()).toList();
  }

  private void add(@Nullable Share share, int sign) {
    if (share != null) {
      sprouts += share.sprouts() instanceof Datum.Count count ? sign * count.value() : 0;
      sproutsUnknown += share.sprouts().equals(Datum.UNKNOWN) ? sign : 0;
      swaying += share.sways() instanceof Datum.Flag flag && flag.value() ? sign : 0;
      swayUnknown += share.sways().equals(Datum.UNKNOWN) ? sign : 0;
    }
  }

  private void lookAgain() {
    if (told && !allChanged && changed.isEmpty()) {
      return;
    }
    for (long id : allChanged || !told ? List.copyOf(joined.keySet()) : List.copyOf(changed)) {
      for (Object gob : joined.getOrDefault(id, List.of())) {
        Share share = new Share(scene.sproutCount(gob), sway.of(gob));
        add(shares.put(gob, share), -1);
        add(share, 1);
        overlaid.add(gob);
        moving.add(gob);
      }
    }
    changed.clear();
    allChanged = false;
  }

  Map<BuiltInField, Datum> readMovement() {
    lookAgain();
    MotionTotals totals = new MotionTotals();
    moving.removeIf(gob -> !totals.add(gob));
    return totals.values();
  }

  Map<BuiltInField, Datum> read() {
    lookAgain();
    long overlays = 0;
    long plumes = 0;
    long shown = 0;
    for (Iterator<Object> each = overlaid.iterator(); each.hasNext(); ) {
      List<Object> servers = SceneReadings.overlays(each.next());
      if (servers.isEmpty()) {
        each.remove();
      }
      for (Object overlay : servers) {
        boolean plume = Sprites.isPlume(overlay);
        overlays++;
        plumes += plume ? 1 : 0;
        shown += plume && SceneReadings.shown(overlay) ? 1 : 0;
      }
    }
    return Map.of(
        BuiltInField.GOBS_COUNT, new Datum.Count(shares.size()),
        BuiltInField.OVERLAYS_COUNT, new Datum.Count(overlays),
        BuiltInField.OVERLAYS_ADDED,
            sprites.guessed.isEmpty() ? new Datum.Count(sprites.overlaysAdded) : Datum.UNKNOWN,
        BuiltInField.PLUMES_COUNT, new Datum.Count(plumes),
        BuiltInField.PLUMES_SHOWN, new Datum.Count(shown),
        BuiltInField.SPROUTS_DRAWN, sproutsUnknown > 0 ? Datum.UNKNOWN : new Datum.Count(sprouts),
        BuiltInField.SWAY_ACTIVE, swayUnknown > 0 ? Datum.UNKNOWN : new Datum.Count(swaying));
  }
}
