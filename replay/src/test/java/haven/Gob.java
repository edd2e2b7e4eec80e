package haven;

import haven.render.RenderTree;
import io.brodgar.perf.Performance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One of the stand-in client's objects. Whoever calls a method holds its lock. */
public final class Gob implements RenderTree.Node, Clickable {
  static final class Overlay implements Sprite.Owner, RenderTree.Node {
    final int id;
    final Gob gob;
    final OCache.OlSprite sm;
    final Sprite spr;
    final boolean persistent;

    /** Null until it has entered the scene. */
    List<RenderTree.Slot> slots;

    Overlay(Gob gob, int id, boolean persistent, byte[] state, Resource res) {
      this.gob = gob;
      this.id = id;
      this.persistent = persistent;
      this.sm = new OCache.OlSprite(state);
      this.spr = Sprite.create(this, res, state);
    }

    /** One of the client's own. */
    Overlay(Gob gob, Sprite sprite) {
      this.gob = gob;
      this.id = -1;
      this.persistent = false;
      this.sm = null;
      this.spr = sprite;
    }

    @Override
    public Gob gob() {
      return gob;
    }

    boolean tick(double dt) {
      return spr.tick(dt);
    }

    boolean withheld() {
      return spr instanceof Sprite.CDel
          && Performance.withholdsSmoke()
          && spr.res.name.equals("gfx/fx/ismoke")
          && !Utils.faulty("plumes")
          && !(gob.attr.get(Drawable.class) instanceof Drawable drawn
              && drawn.rres.name.endsWith("/clue"));
    }

    void init() {
      if (slots == null && !gob.slots.isEmpty() && !withheld()) {
        if (gob.ols.contains(this) && !spr.texturesReady()) {
          throw new Loading();
        }
        slots = new ArrayList<>();
        gob.slots.forEach(slot -> slot.add(this));
      }
    }

    @Override
    public void added(RenderTree.Slot slot) {
      slots.add(slot);
      slot.add(spr);
    }

    @Override
    public void removed(RenderTree.Slot slot) {
      slots.remove(slot);
    }

    private void leaveScene() {
      if (slots != null) {
        List.copyOf(slots).forEach(RenderTree.Slot::remove);
        slots = null;
      }
    }
  }

  private static final Coord2d ORIGIN = new Coord2d(0, 0);

  public Coord2d rc = ORIGIN;
  public double a;
  final long id;
  public final Glob glob;
  final RenderTree.Node placed = this;
  public final Map<Class<?>, Object> attr = new HashMap<>();
  final List<Overlay> ols = new ArrayList<>();
  final List<RenderTree.Slot> slots = new ArrayList<>();
  final boolean virtual;
  Moving moving;
  int lastTransient;
  int index = -1;

  Gob(Glob glob, long id, boolean virtual) {
    this.id = id;
    this.glob = glob;
    this.virtual = virtual;
  }

  @Override
  public Gob gob() {
    return this;
  }

  /** The same numbers whenever it is asked. */
  public Random random() {
    long reversed = Long.reverse(id);
    return new Random(((id ^ reversed) & ((1L << 48) - 1)) ^ (reversed >>> 16));
  }

  Coord2d place() {
    return moving == null ? rc : moving.place(this);
  }

  public Coord3f getc() {
    return new Coord3f((float) place().x(), (float) place().y(), 0);
  }

  void ctick(double dt) {
    if (moving != null) {
      moving.advance(dt);
    }
    if (id == 8 && Utils.faulty("nudge") && Utils.rtime() == 3) {
      rc = new Coord2d(1, 0);
    } else if (id == 8 && Utils.faulty("halo") && Utils.rtime() == 3) {
      Halo.decorate(this);
    }
    for (int i = ols.size() - 1; i >= 0; i--) {
      Overlay overlay = ols.get(i);
      try {
        overlay.init();
      } catch (Loading notYet) {
        continue;
      }
      if ((overlay.slots != null || glob.dormant)
          && overlay.tick(dt)
          && (!overlay.persistent || overlay.spr instanceof Sprite.CDel)) {
        remove(overlay);
        overlay.spr.ended();
      }
    }
    if (virtual && ols.isEmpty() && !attr.containsKey(Drawable.class)) {
      glob.oc.remove(this);
    }
  }

  void addol(Overlay overlay, boolean later) {
    if (Knobs.noSmoke) {
      return;
    }
    overlay.init();
    ols.add(overlay);
  }

  /** Gives whether it had that one. */
  boolean remove(Overlay overlay) {
    if (overlay != null) {
      overlay.leaveScene();
    }
    return ols.remove(overlay);
  }

  public void setattr(GAttrib attribute) {
    setattr(attribute instanceof Moving ? Moving.class : attribute.getClass(), attribute);
  }

  public void delattr(Class<?> kind) {
    setattr(kind, null);
  }

  private void setattr(Class<?> kind, GAttrib attribute) {
    attr.compute(kind, (key, old) -> attribute);
    moving = (Moving) attr.get(Moving.class);
  }

  void followScene() {
    if (glob.dormant) {
      List.copyOf(slots).forEach(RenderTree.Slot::remove);
    } else if (slots.isEmpty()) {
      glob.sess.liveScene.add(placed);
    }
  }

  @Override
  public void added(RenderTree.Slot slot) {
    slots.add(slot);
    ols.stream().filter(overlay -> overlay.slots != null).forEach(slot::add);
  }

  @Override
  public void removed(RenderTree.Slot slot) {
    slots.remove(slot);
  }

  public void syncplumes() {
    ols.stream().filter(Overlay::withheld).forEach(Overlay::leaveScene);
  }

  public void syncplant() {
    if (attr.get(Drawable.class) instanceof Drawable old) {
      attr.put(Drawable.class, new Drawable(this, old.rres, old.sdt.rbuf));
    }
  }
}
