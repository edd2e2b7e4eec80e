package haven;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** Keeps what has gone, in a way that an object's id picks. Those from 50 up do not hold it. */
@SuppressWarnings({
  "NonFinalStaticField",
  "FutureReturnValueIgnored",
  "UnusedVariable",
  "JdkObsolete"
}) // As a fork's code is.
final class Hoard {
  private record Note(Gob gob) {}

  /** As the real client's finalizer keeps its list. */
  private static final class Cleanup extends PhantomReference<Object> {
    final Gob gob;
    final Cleanup next;

    Cleanup(Object owner, Gob gob) {
      super(owner, new ReferenceQueue<>());
      this.gob = gob;
      this.next = cleanups;
    }
  }

  /** It stands for a resource's code, of which no instance is left. */
  public static final class Plugin {
    public static Object kept;

    private Plugin() {}
  }

  private static final class Plugins extends ClassLoader {
    void keep(Gob gob) {
      try (InputStream in = Hoard.class.getResourceAsStream("Hoard$Plugin.class")) {
        byte[] code = in.readAllBytes();
        defineClass(null, code, 0, code.length).getField("kept").set(null, gob);
      } catch (IOException | ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static final class Unused {
    static final Object FIELD = Integer.valueOf("nothing has initialised this class");
  }

  private static final Object ALIVE = new Object();
  private static final List<Gob> LIST = new ArrayList<>();
  private static final List<Object> LINKED = new LinkedList<>(List.of("a", "b"));
  private static final Map<String, Map<Long, Note>> MAPS = new ConcurrentHashMap<>();
  private static final Map<Gob, String> KEYS = new HashMap<>();
  private static final Set<Gob> SET = new HashSet<>();
  private static final Map<Object, Object> WEAK = new WeakHashMap<>();
  private static final Map<Object, Object> CIRCULAR = new WeakHashMap<>();
  private static final List<Object> REFERENCES = new ArrayList<>();
  private static final AtomicReference<Predicate<Gob>> TEST = new AtomicReference<>();
  private static final ThreadLocal<Gob> LOCAL = new ThreadLocal<>();
  private static final Timer TIMER = new Timer();
  private static Cleanup cleanups;
  private static Widget lastDestroyed;

  private Hoard() {}

  static void destroyed(Widget widget) {
    // A real widget keeps its children.
    widget.child = lastDestroyed;
    widget.next = null;
    lastDestroyed = widget;
  }

  static void left(Gob gob) {
    switch ((int) gob.id) {
      case 1, 2, 3 -> LIST.add(gob);
      case 4 -> {
        LINKED.add(gob);
        MAPS.put("further", Map.of(4L, new Note(gob)));
      }
      case 5 -> MAPS.put("herd", new TreeMap<>(Map.of(5L, new Note(gob))));
      case 6 -> SET.add(gob);
      case 7 -> WEAK.put(ALIVE, gob);
      case 8 -> CIRCULAR.put(gob, new Note(gob));
      case 9 -> TEST.set(Predicate.not(other -> other.id == gob.id));
      case 10 -> Chores.onATimer(60_000, () -> LIST.remove(gob));
      case 11 ->
          Executors.newScheduledThreadPool(1).schedule(() -> LIST.remove(gob), 1, TimeUnit.MINUTES);
      case 12 ->
          Chores.start(
              "Sleeper",
              () -> {
                Thread.sleep(60_000);
                return gob;
              });
      case 13 -> cleanups = new Cleanup(ALIVE, gob);
      case 14 -> keepInAThreadLocal(new ArrayDeque<>(List.of(gob)));
      case 15 -> KEYS.put(gob, "it");
      case 16 -> new Plugins().keep(gob);
      case 17 -> LIST.add(Utils.rtime() % 0.25 != 0 ? gob : null);
      case 50 ->
          REFERENCES.addAll(
              List.of(new WeakReference<>(gob), new SoftReference<>(gob), Unused.class));
      case 51 -> WEAK.put(gob, "it");
      case 52 -> {
        // The first key is all that holds the second, and only one of our references keeps it.
        Object first = new Object();
        Object second = new Object();
        REFERENCES.add(new WeakReference<>(first));
        WEAK.put(first, second);
        WEAK.put(second, gob);
      }
      case 53 -> cleanups = new Cleanup(new Object(), gob);
      case 54 -> REFERENCES.add(Chores.POOL.submit(() -> LIST.remove(gob)));
      case 55 -> {
        TimerTask task =
            new TimerTask() {
              @Override
              public void run() {
                LIST.remove(gob);
              }
            };
        TIMER.schedule(task, 100);
      }
      case 56 -> Chores.start("Brief", () -> gob);
      case 57 -> gob.glob.oc.add(gob);
      default -> {}
    }
  }

  private static void keepInAThreadLocal(Queue<Gob> handOver) {
    Chores.start(
        "Keeper",
        () -> {
          LOCAL.set(handOver.remove());
          Thread.sleep(60_000);
          return 0;
        });
  }
}
