package haven;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The stand-in client's objects. Deltas come on one thread, and are applied on others. */
public final class OCache {
  /** A delta or a removal. */
  public static final class ObjDelta {
    public int initframe;
    public boolean rem;
    public final List<AttrDelta> attrs = new ArrayList<>();
    final int fl;
    final long id;
    final int frame;

    public ObjDelta(int fl, long id, int frame) {
      this.fl = fl;
      this.id = id;
      this.frame = frame;
    }
  }

  /** One attribute of a delta. */
  public static final class AttrDelta extends PMessage {
    final boolean old;

    public AttrDelta(ObjDelta delta, int type, byte[] bytes) {
      super(type, bytes);
      old = (delta.fl & 4) != 0;
    }
  }

  /** Follows the objects that join and leave. */
  public interface ChangeCallback {
    void added(Gob gob);

    default void removed(Gob gob) {}
  }

  interface Delta {
    void apply(Gob gob, AttrDelta attribute);
  }

  static final class OlSprite {
    byte[] sdt;

    OlSprite(byte[] state) {
      sdt = state;
    }
  }

  /** The work that is waiting for one object. Whoever does it holds this lock. */
  public final class GobInfo {
    final long id;
    final boolean virtual;
    final Queue<AttrDelta> pending = new ConcurrentLinkedQueue<>();
    int frame;
    volatile boolean nremoved;
    Gob gob;
    Loader.Future applier;
    private boolean added;
    private boolean heldUp;

    GobInfo(ObjDelta first) {
      id = first.id;
      frame = first.frame;
      virtual = (first.fl & 2) != 0;
    }

    synchronized void work(boolean woken) {
      try {
        if (woken || !heldUp || nremoved) {
          heldUp = false;
          apply();
        }
      } catch (Loading loading) {
        heldUp = true;
        if (loading.awaited == null) {
          applier.curload = loading;
        } else {
          loading.awaited.whenLoaded(() -> glob.loader.defer(() -> work(true)));
        }
      }
    }

    private void apply() {
      if (nremoved) {
        if (added) {
          added = false;
          remove(gob);
          if (Utils.faulty("hoard")) {
            Hoard.left(gob);
          }
          gob = null;
        }
        return;
      }
      if (gob == null) {
        gob = new Gob(glob, id, virtual);
      }
      Gob object = gob;
      for (; !pending.isEmpty(); pending.remove()) {
        synchronized (object) {
          attributes.apply(object, pending.element());
        }
      }
      if (!added) {
        added = true;
        add(object);
      }
    }
  }

  final Glob glob;
  private final Delta attributes = new Attributes();
  private final List<Gob> present = new ArrayList<>();
  private final Map<Long, GobInfo> known = new HashMap<>();
  private final List<ChangeCallback> watchers = new ArrayList<>();

  OCache(Glob glob) {
    this.glob = glob;
  }

  void callback(ChangeCallback callback) {
    watchers.add(callback);
  }

  void uncallback(ChangeCallback callback) {
    watchers.remove(callback);
  }

  public GobInfo receive(ObjDelta delta) {
    GobInfo info = known.get(delta.id);
    if (info != null
        && info.frame < (delta.rem ? delta.frame : delta.initframe)
        && !Utils.faulty("gobs")) {
      info.nremoved = true;
      schedule(info);
    }
    if (delta.rem || (info != null && info.frame >= delta.frame) || Utils.faulty("no-objects")) {
      return delta.rem ? info : null;
    }
    if (info == null || info.nremoved) {
      info = new GobInfo(delta);
      known.put(delta.id, info);
    }
    info.frame = delta.frame;
    info.pending.addAll(delta.attrs);
    schedule(info);
    return info;
  }

  private void schedule(GobInfo info) {
    info.applier = glob.loader.defer(() -> info.work(false));
  }

  void add(Gob gob) {
    synchronized (gob) {
      synchronized (this) {
        gob.index = present.size();
        present.add(gob);
      }
    }
    watchers.forEach(watcher -> watcher.added(gob));
    if (Utils.faulty("greeter")) {
      Greeter.greet(glob, gob);
    }
  }

  void remove(Gob gob) {
    synchronized (this) {
      if (gob.index >= 0) {
        Gob last = present.get(present.size() - 1);
        last.index = gob.index;
        present.set(gob.index, last);
        present.remove(present.size() - 1);
        gob.index = -1;
        watchers.forEach(watcher -> watcher.removed(gob));
      }
    }
  }

  private synchronized Gob[] all() {
    return present.toArray(new Gob[0]);
  }

  Optional<Gob> find(long id) {
    return Stream.of(all()).filter(gob -> gob.id == id).findFirst();
  }

  Iterator<Gob> iterator() {
    return List.of(all()).iterator();
  }

  void ctick(double dt) {
    if (Utils.VIRTUAL_NANOS.get() < 0) {
      Stream.of(all()).parallel().forEach(gob -> tick(gob, dt));
    } else {
      // The benchmark's two clients would share a stream's compiled code, to one's advantage.
      for (Gob gob : all()) {
        tick(gob, dt);
      }
    }
  }

  private static void tick(Gob gob, double dt) {
    synchronized (gob) {
      gob.ctick(dt);
    }
  }

  /** Has a loader do something to each object. */
  public void defer(Consumer<Gob> work) {
    Stream.of(all()).forEach(gob -> defer(gob, work));
  }

  void defer(Gob gob, Consumer<Gob> work) {
    glob.loader.defer(
        () -> {
          synchronized (gob) {
            work.accept(gob);
          }
        });
  }
}
