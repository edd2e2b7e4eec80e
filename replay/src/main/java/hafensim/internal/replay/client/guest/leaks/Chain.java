package hafensim.internal.replay.client.guest.leaks;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Puts the way from a root to a value into words, with a line for each field. */
final class Chain {
  private static final String ITEM = "[an item]";
  private static final int LONGEST_KEY = 40;

  final List<String> lines = new ArrayList<>();

  /** The fields alone. A run along a linked list counts as one, however long it is. */
  private final List<String> shape = new ArrayList<>();

  Chain(Reached end) {
    Deque<Reached> links = new ArrayDeque<>();
    for (Reached link = end; link != null; link = link.holder) {
      links.push(link);
    }
    links.forEach(this::add);
  }

  String shape() {
    return String.join(" ", shape);
  }

  private void add(Reached link) {
    Reached holder = link.holder;
    Field field = link.field;
    if (holder == null) {
      addLine(link.root, link.root);
    } else if (field == null) {
      append(ofArray(link, holder));
    } else if (isInside(field.getDeclaringClass())) {
      append(ofCollection(link, holder, field));
    } else if (Modifier.isStatic(field.getModifiers())) {
      String name = "static " + name(field.getDeclaringClass(), field);
      addLine(name, name);
    } else {
      addLine(name(holder.value.getClass(), field), name(field.getDeclaringClass(), field));
    }
  }

  private void addLine(String line, String part) {
    if (!shape.isEmpty() && shape.get(shape.size() - 1).equals(part)) {
      lines.set(lines.size() - 1, part + ", again and again");
    } else if (!line.isEmpty()) {
      lines.add(line);
      shape.add(part);
    }
  }

  private void append(String text) {
    lines.set(lines.size() - 1, lines.get(lines.size() - 1) + text);
  }

  /** A lambda's own name differs from run to run. */
  private static String name(Class<?> type, Field field) {
    return type.isHidden() ? "a lambda in " + name(type) : name(type) + "." + field.getName();
  }

  private static String name(Class<?> type) {
    return type.getName().replaceFirst("\\$\\$Lambda.*", "");
  }

  /** Whether it is a part of one of the JDK's collections, threads or pools, or of ours. */
  private static boolean isInside(Class<?> type) {
    if (!StrongFields.isOfTheJdk(type)) {
      return StrongFields.isOurs(type);
    }
    Class<?> host = type.getNestHost();
    return Stream.of(Collection.class, Map.class, Future.class, ThreadLocal.class, Thread.class)
            .anyMatch(each -> each.isAssignableFrom(host))
        || host.getName()
            .matches("java\\.util\\.((Immutable)?Collections|Arrays|concurrent\\.Executors)");
  }

  /** Whether a link into it is not yet the one to an item. */
  private static boolean isPart(Object value) {
    return value instanceof Object[]
        || (isInside(value.getClass())
            && !(value instanceof Collection<?> || value instanceof Map<?, ?>));
  }

  private static String ofArray(Reached link, Reached array) {
    Object owner = array.holder == null ? null : array.holder.value;
    if (owner instanceof List<?>
        || array.field == null
        || !isInside(array.field.getDeclaringClass())) {
      return "[" + link.index + "]";
    } else if (owner instanceof IdentityHashMap<?, ?>) {
      return link.index % 2 == 0
          ? keyOf(((Object[]) array.value)[link.index + 1])
          : key(((Object[]) array.value)[link.index - 1]);
    }
    return isPart(link.value) ? "" : ITEM;
  }

  private static String ofCollection(Reached link, Reached holder, Field field) {
    Object owner = holder.value;
    if (owner instanceof Map.Entry<?, ?> && field.getName().matches("val(ue)?")) {
      return key(Memory.read(owner, "key|referent"));
    } else if (owner instanceof Map.Entry<?, ?> && field.getName().equals("key")) {
      return keyOf(Memory.read(owner, "val(ue)?"));
    } else if (field.getDeclaringClass().getNestHost() == LinkedList.class
        && field.getName().equals("item")) {
      return "["
          + Stream.iterate(
                  Memory.read(owner, "prev"),
                  Objects::nonNull,
                  node -> Memory.read(requireNonNull(node), "prev"))
              .count()
          + "]";
    }
    boolean wrapped = link.value instanceof Collection<?> || link.value instanceof Map<?, ?>;
    Class<?> host = field.getDeclaringClass().getNestHost();
    return isPart(link.value) || wrapped || host == Thread.class || host == ThreadLocal.class
        ? ""
        : ITEM;
  }

  /** A set is a map whose values mean nothing. */
  private static String keyOf(@Nullable Object value) {
    return value instanceof Boolean || (value != null && value.getClass() == Object.class)
        ? ITEM
        : "[a key]";
  }

  /** It calls none of the client's code, so a key of the client's goes by its class. */
  private static String key(@Nullable Object key) {
    String text;
    if (key instanceof String string) {
      text = '"' + StringUtils.abbreviate(string, LONGEST_KEY) + '"';
    } else if (key instanceof Enum<?> constant) {
      text = constant.name();
    } else if (key instanceof Class<?> type) {
      text = name(type);
    } else {
      text =
          key == null || key instanceof Integer || key instanceof Long
              ? String.valueOf(key)
              : "a " + name(key.getClass());
    }
    return "[" + text + "]";
  }
}
