package haven;

import haven.iosys.tk.Key;
import haven.render.Pipe;
import haven.render.Render;
import haven.render.RenderTree;
import io.brodgar.ambience.Ambience;
import io.brodgar.session.Sessions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** The part of a frame that only a session on screen has. Like the real one, it needs a light. */
public final class MapView extends PView {
  /** Puts each of the session's objects into the scene, on a loader. */
  private final class Gobs implements OCache.ChangeCallback {
    private final Map<Gob, Loader.Future> adding = new HashMap<>();
    private final Map<Gob, RenderTree.Slot> current = new HashMap<>();

    @Override
    public void added(Gob gob) {
      adding.put(gob, glob.loader.defer(() -> addgob(gob), null));
    }

    private void addgob(Gob gob) {
      if (adding.remove(gob) != null) {
        current.put(gob, basic.add(gob.placed));
      }
    }

    @Override
    public void removed(Gob gob) {
      adding.remove(gob);
      if (current.containsKey(gob)) {
        current.remove(gob).remove();
      }
    }
  }

  public final Glob glob;
  public long plgob = -1;
  public Coord3f centre = new Coord3f(0, 0, 0);
  DirLight amblight;
  private final Gobs gobs = new Gobs();
  private final Map<Glob.Weather, RenderTree.Slot> weatherSlots = new HashMap<>();
  private RenderTree.Slot sunSlot;

  /** A live run has a scene of its own, and only calls {@link #tick()}. */
  public MapView(Glob glob) {
    this.glob = glob;
  }

  static MapView ofObjects(Glob glob, long player) {
    MapView view = new MapView(glob);
    view.plgob = player;
    view.sz = UI.SCREEN;
    glob.oc.callback(view.gobs);
    glob.oc.iterator().forEachRemaining(view.gobs::added);
    return view;
  }

  @Override
  void destroy() {
    glob.oc.uncallback(gobs);
    glob.oc.iterator().forEachRemaining(gobs::removed);
    super.destroy();
  }

  @Override
  void uimsg(String name, Object[] values) {
    if (name.equals("plob")) {
      plgob = values[0] == null ? -1 : (int) values[0];
    }
  }

  public Coord3f screenxf(Coord2d place) {
    return new Coord3f((float) place.x() + 100, (float) place.y() + 100, 0);
  }

  /** A renderer answers these two. */
  void checkmapclick(Render picture, Pipe state, Coord at, Consumer<Coord2d> answer) {}

  void checkgobclick(Render picture, Pipe state, Coord at, Consumer<ClickData> answer) {}

  @Override
  boolean click(Coord at, int button, Set<Key.Mod> held) {
    List<Object> said = new ArrayList<>(List.of(at, button, held.toString()));
    checkmapclick(null, null, at, place -> said.add(new Coord((int) place.x(), (int) place.y())));
    checkgobclick(
        null,
        null,
        at,
        hit -> {
          if (hit != null) {
            said.add((int) hit.what().gob().id);
          }
          ui.send(this, "click", said.toArray());
        });
    return true;
  }

  public Coord3f getcc() {
    return centre;
  }

  @Override
  Pipe.Op frame() {
    return new Glob.FrameInfo(glob.globtime());
  }

  @Override
  public void tick(double dt) {
    super.tick(dt);
    if (Mischief.strikes("view-tick")) {
      Brittle.fail();
    }
    showSun();
    Collection<Glob.Weather> weathers = compose();
    show(Mischief.strikes("bare-view") ? List.of() : weathers);
  }

  public void tick() {
    compose();
  }

  private void showSun() {
    if (sunSlot != null) {
      sunSlot.remove();
    }
    amblight = new DirLight(Knobs.brighten(glob.lightamb), glob.lightdif, glob.lightspc);
    sunSlot = Mischief.strikes("bare-view") ? null : basic.add(amblight);
  }

  private void show(Collection<Glob.Weather> weathers) {
    Pipe.Op[] states =
        weathers.stream()
            .map(each -> each.state())
            .filter(Objects::nonNull)
            .toArray(Pipe.Op[]::new);
    basicstates.put("weather", new Pipe.Composed(states));
    for (Glob.Weather gone : Map.copyOf(weatherSlots).keySet()) {
      if (!weathers.contains(gone)) {
        weatherSlots.remove(gone).remove();
      }
    }
    for (Glob.Weather weather : weathers) {
      if (weather instanceof RenderTree.Node node) {
        weatherSlots.computeIfAbsent(weather, key -> basic.add(node));
      }
    }
  }

  private Collection<Glob.Weather> compose() {
    Coord3f at = getcc();
    Sessions.offsetfor(glob.map);
    Ambience.Sun preview = Ambience.sunpreview();
    if (preview != null && Utils.faulty("sun")) {
      // The server's light ought to go on unseen.
      glob.lightelev = preview.elev();
    }
    Collection<Glob.Weather> weathers = glob.weather();
    if (Ambience.cloudson) {
      Ambience.indoors = glob.map.startsVoid(new Coord(grid(at.x()), grid(at.y())));
    }
    return weathers;
  }

  private static int grid(float position) {
    return (int) Math.floor(position / 1100);
  }
}
