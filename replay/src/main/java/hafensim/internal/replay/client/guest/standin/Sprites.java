package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.WeakHashMap;

/**
 * Tracks the client's sprites, both its own and our stand-ins, and which of them the log says have
 * finished.
 */
public final class Sprites {
  /** One part that a plant has laid out. */
  public record Part(float x, float y, float angle, Object node) {}

  private final LoadedClient client;
  private final Ordering ordering;
  private final Set<Object> finished = weakSet();
  private final Set<Object> ending = weakSet();
  private final Set<Object> heldBack = weakSet();
  private final Map<Object, List<Part>> parts = new WeakHashMap<>();

  /** The resources whose overlays took new bytes in place by a guess of ours. */
  public final SortedSet<String> guessed = new TreeSet<>();

  public long overlaysAdded;

  /** Whose code has been seen to make the overlays, and the plumes among them. */
  public final Set<Origin> overlayOrigins = EnumSet.noneOf(Origin.class);

  public final Set<Origin> plumeOrigins = EnumSet.noneOf(Origin.class);

  /** Whether any object has been drawn by a stand-in. */
  public boolean drawnByStandIn;

  public Sprites(LoadedClient client, Ordering ordering) {
    this.client = client;
    this.ordering = ordering;
  }

  public static Set<Object> weakSet() {
    return Collections.newSetFromMap(new WeakHashMap<>());
  }

  /** Whose code an object's class is: the client's, a resource's or ours. */
  static Origin originOf(LoadedClient client, Object instance) {
    return StandInSprite.behind(instance) != null
        ? Origin.OVER_STAND_INS
        : client.loader.equals(instance.getClass().getClassLoader())
            ? Origin.CLIENT
            : Origin.SERVED;
  }

  /** A fork may decline to add one. */
  public void overlayAdded(Object overlay) {
    if (GobParts.isServers(overlay)
        && Peek.items(Peek.get(overlay, "gob"), "ols").contains(overlay)) {
      overlaysAdded++;
      Origin origin = originOf(client, Peek.get(overlay, "spr"));
      overlayOrigins.add(origin);
      if (isPlume(overlay)) {
        plumeOrigins.add(origin);
      }
    }
  }

  /** Under an assumed order a plume ends by its puffs, whatever the live one did. */
  public void finish(Object gob, int id) {
    for (Object overlay : Peek.items(gob, "ols")) {
      if (Peek.number(overlay, "id").intValue() == id
          && (ordering == Ordering.RECORDED || !isPlume(overlay))) {
        finished.add(overlay);
      }
    }
  }

  /**
   * Under a recorded order only the log ends a sprite, since the live one drew other random
   * numbers.
   */
  public boolean done(Object overlay, boolean saysSo) {
    return finished.contains(overlay)
        || (saysSo && (ordering == Ordering.ASSUMED || !GobParts.isServers(overlay)));
  }

  public static String resourceOf(Object overlay) {
    return (String) Peek.get(Peek.get(Peek.get(overlay, "spr"), "res"), "name");
  }

  public static boolean isPlume(Object overlay) {
    return GobParts.isServers(overlay) && resourceOf(overlay).equals(Resource.PLUME);
  }

  public void ending(Object sprite) {
    ending.add(sprite);
  }

  public boolean isEnding(Object sprite) {
    return ending.contains(sprite);
  }

  /** Does the live renderer's part, since nothing here has textures to wait for. */
  public void hold(Object gob, Input.OverlayWait wait) {
    for (Object overlay : Peek.items(gob, "ols")) {
      if (Peek.number(overlay, "id").intValue() == wait.overlay()) {
        heldBack.remove(overlay);
        if (wait.waiting()) {
          heldBack.add(overlay);
        }
      }
    }
  }

  /** The client is about to put it into the scene. */
  public void entering(Object overlay) {
    if (heldBack.contains(overlay)) {
      throw client.loading();
    }
  }

  public void partAdded(Object sprite, Part part) {
    parts.computeIfAbsent(sprite, key -> new ArrayList<>()).add(part);
  }

  public List<Part> parts(Object sprite) {
    return parts.getOrDefault(sprite, List.of());
  }
}
