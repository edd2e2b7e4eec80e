package hafensim.internal.replay.client.guest.leaks;

import hafensim.internal.replay.client.guest.outside.ClientThread;
import hafensim.internal.replay.client.guest.outside.ClientThreads;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Visits every value that the roots hold, the nearest first. Steps inside arrays and the JDK's
 * classes do not count towards a chain's length, so that the length does not depend on how a map is
 * implemented.
 */
final class Walk {
  private static final long REFERENT = Memory.offset(Reference.class, "referent");
  private static final long QUEUE = Memory.offset(Reference.class, "queue");
  private static final @Nullable Object NO_QUEUE = Memory.read(new WeakReference<>(null), QUEUE);
  private static final @Nullable Object NULL_KEY = Memory.constant(WeakHashMap.class, "NULL_KEY");

  /** The wanted things that are held by no other of them, each with those that it alone holds. */
  final Map<Reached, Integer> found = new LinkedHashMap<>();

  private final StrongFields fields;
  private final Set<Object> wanted;
  private final Set<Object> dropped;
  private final Set<Object> seen = identitySet();
  private final Set<Object> liveThreads = identitySet();
  private final Set<ClassLoader> loaders = new HashSet<>();
  private final List<Reference<?>> entries = new ArrayList<>();
  private final Queue<Reached> later = new ArrayDeque<>();
  private final Queue<Reached> insides = new ArrayDeque<>();
  private final List<Reached> met = new ArrayList<>();

  /** Takes the entries that earlier walks have {@link #dropDeadEntries dropped}. */
  Walk(StrongFields fields, LeakRoots roots, Set<Object> wanted, Set<Object> dropped) {
    this.fields = fields;
    this.wanted = wanted;
    this.dropped = dropped;
    roots.objects().forEach((name, value) -> meet(Reached.root(value, name)));
    roots.threads().forEach(this::addThread);
    roots.loaders().forEach(this::addClasses);
    run();
    for (Reached first : List.copyOf(met)) {
      int before = met.size();
      later.add(first);
      run();
      for (int i = before; i < met.size(); i++) {
        later.add(met.get(i));
        run();
      }
      found.put(first, met.size() - before);
    }
  }

  static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }

  private void addThread(ClientThreads.Live live) {
    liveThreads.add(live.thread());
    meet(Reached.root(live.thread(), "the thread " + live.label()));
    for (String locals : List.of("threadLocals", "inheritableThreadLocals")) {
      Object map = Memory.read(live.real(), locals);
      if (map != null) {
        meet(Reached.root(map, "a ThreadLocal of the thread " + live.label()));
      }
    }
  }

  private void addClasses(ClassLoader loader) {
    if (loaders.add(loader)) {
      Memory.classesOf(loader).forEach(type -> later.add(Reached.root(type, "")));
    }
  }

  private void run() {
    while (!insides.isEmpty() || !later.isEmpty()) {
      open(insides.isEmpty() ? later.remove() : insides.remove());
    }
  }

  private void meet(Reached next) {
    Class<?> type = next.value.getClass();
    if (next.value instanceof Class<?> || !seen.add(next.value)) {
      return;
    } else if (wanted.contains(next.value)) {
      met.add(next);
    } else if (type.isArray() || StrongFields.isOfTheJdk(type) || StrongFields.isOurs(type)) {
      insides.add(next);
    } else {
      later.add(next);
      // A fork may load plugins with a loader of its own.
      addClasses(type.getClassLoader());
    }
  }

  private void open(Reached holder) {
    Object value = holder.value;
    if (value instanceof Object[] items) {
      for (int i = 0; i < items.length; i++) {
        Object item = items[i];
        if (item != null) {
          meet(holder.item(i, item));
        }
      }
      return;
    } else if (value instanceof Thread
        && !(value instanceof ClientThread)
        && !liveThreads.contains(value)) {
      // Ours runs the loaders' tasks, where a live client has threads that soon end.
      return;
    }
    List<StrongFields.Slot> slots =
        value instanceof Class<?> type ? fields.ofClass(type) : fields.ofInstance(value.getClass());
    boolean dead = value instanceof Reference<?> entry && !slots.isEmpty() && isDeadEntry(entry);
    boolean ended = value instanceof ClientThread thread && thread.hasEndedInReplay();
    for (StrongFields.Slot slot : slots) {
      Object held = Memory.read(value, slot.offset());
      // A dead entry still leads to its neighbours in a list.
      if (held != null
          && (!dead || held.getClass() == value.getClass())
          && !(ended && isClearedAtTheEnd(slot.field()))) {
        meet(holder.field(slot.field(), held));
      }
    }
  }

  /** Since Java 19 a thread keeps its task, in a field of this name. */
  private static boolean isClearedAtTheEnd(Field field) {
    return field.getDeclaringClass() == Thread.class && !field.getName().equals("holder");
  }

  /** An entry is a reference whose owner removes it once its key has gone, as in a weak map. */
  private boolean isDeadEntry(Reference<?> reference) {
    if (!Objects.equals(Memory.read(reference, QUEUE), NO_QUEUE)
        || StrongFields.isOfTheJdk(reference.getClass())) {
      entries.add(reference);
    }
    return dropped.contains(reference);
  }

  /**
   * Drops the entries whose keys were not reached, and gives whether there were new ones. As in a
   * real JVM, a value that holds its own key keeps its entry for ever.
   */
  boolean dropDeadEntries() {
    int before = dropped.size();
    for (Reference<?> entry : entries) {
      Object key = Memory.read(entry, REFERENT);
      if (key == null || !(seen.contains(key) || neverGoes(key))) {
        dropped.add(entry);
      }
    }
    return dropped.size() > before;
  }

  private static boolean neverGoes(Object key) {
    return key instanceof Class<?>
        || key instanceof Enum<?>
        || key instanceof ThreadGroup
        || (NULL_KEY != null && NULL_KEY.equals(key));
  }
}
