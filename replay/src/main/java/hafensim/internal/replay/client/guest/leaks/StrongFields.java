package hafensim.internal.replay.client.guest.leaks;

import hafensim.internal.replay.client.guest.outside.ClientThreads;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.Stream;

/** Says which fields would keep their values alive in a live client. */
final class StrongFields {
  record Slot(Field field, long offset) {}

  /**
   * The fields of the first two are the collector's. A pool that the client makes by itself never
   * runs here, so its queue holds tasks that would have ended. The rest lead to the whole JVM.
   */
  private static final Set<Class<?>> NOT_FOLLOWED =
      Set.of(
          Reference.class,
          ReferenceQueue.class,
          ThreadPoolExecutor.class,
          Class.class,
          ThreadGroup.class,
          URLClassLoader.class,
          String.class);

  /** The classes whose fields cannot be listed, since one has the type of a missing library. */
  final SortedSet<String> unlisted = new TreeSet<>();

  private final Map<Class<?>, List<Slot>> ofInstances = new HashMap<>();
  private final Map<Class<?>, List<Slot>> ofClasses = new HashMap<>();

  static boolean isOfTheJdk(Class<?> type) {
    return type.getClassLoader() == null
        || type.getClassLoader().equals(ClassLoader.getPlatformClassLoader());
  }

  static boolean isOurs(Class<?> type) {
    return StrongFields.class.getClassLoader().equals(type.getClassLoader());
  }

  List<Slot> ofInstance(Class<?> type) {
    List<Slot> slots = ofInstances.get(type);
    if (slots == null) {
      slots = new ArrayList<>(declared(type, false));
      slots.addAll(type.getSuperclass() == null ? List.of() : ofInstance(type.getSuperclass()));
      ofInstances.put(type, slots);
    }
    return slots;
  }

  List<Slot> ofClass(Class<?> type) {
    return ofClasses.computeIfAbsent(type, key -> declared(type, true));
  }

  private List<Slot> declared(Class<?> type, boolean statics) {
    try {
      return NOT_FOLLOWED.contains(type)
          ? List.of()
          : Stream.of(type.getDeclaredFields())
              .filter(
                  field ->
                      !field.getType().isPrimitive()
                          && Modifier.isStatic(field.getModifiers()) == statics)
              .filter(field -> !isOurs(type) || ClientThreads.isAlsoInTheJdk(field))
              .sorted(Comparator.comparing(Field::getName))
              .map(field -> new Slot(field, Memory.offset(field)))
              .toList();
    } catch (NoClassDefFoundError e) {
      unlisted.add(type.getName());
      return List.of();
    }
  }
}
