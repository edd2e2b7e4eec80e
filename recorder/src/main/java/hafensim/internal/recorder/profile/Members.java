package hafensim.internal.recorder.profile;

import hafensim.internal.recorder.text.Suggestions;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** Finds the fields and methods of a client's class, private and inherited ones too. */
final class Members {
  private static final int NO_FIT = 1000;

  /** Forks and the game's resources extend these, though they are not abstract. */
  private static final List<String> EXTENDED = List.of("haven.UI", "haven.Widget");

  private Members() {}

  static @Nullable Field field(Class<?> type, String name) {
    return named(type, Class::getDeclaredFields, name).findFirst().orElse(null);
  }

  /** The nearest class's first. */
  static List<Method> methods(Class<?> type, String name, int parameters) {
    return named(type, Class::getDeclaredMethods, name)
        .filter(method -> method.getParameterCount() == parameters && !method.isBridge())
        .toList();
  }

  static List<Executable> constructors(Class<?> type, int parameters) {
    return Stream.<Executable>of(type.getDeclaredConstructors())
        .filter(each -> each.getParameterCount() == parameters && each.trySetAccessible())
        .sorted(Comparator.comparing(Executable::toString))
        .toList();
  }

  /** The JVM lists members in no fixed order. */
  private static <M extends AccessibleObject & Member> Stream<M> named(
      Class<?> type, Function<Class<?>, M[]> declared, String name) {
    return hierarchy(type)
        .flatMap(
            each ->
                Stream.of(declared.apply(each))
                    .filter(member -> member.getName().equals(name))
                    .sorted(Comparator.comparing(Object::toString)))
        .filter(AccessibleObject::trySetAccessible);
  }

  private static Stream<Class<?>> hierarchy(Class<?> type) {
    return Stream.of(
            List.<Class<?>>of(type),
            ClassUtils.getAllSuperclasses(type),
            ClassUtils.getAllInterfaces(type))
        .flatMap(List::stream);
  }

  /** Whether an object's own class may have members that this declared type lacks. */
  static boolean isOpen(Class<?> type) {
    return type == Object.class
        || (Modifier.isAbstract(type.getModifiers()) && !type.isPrimitive() && !type.isArray())
        || hierarchy(type).map(Class::getName).anyMatch(EXTENDED::contains);
  }

  static boolean isStatic(Member member) {
    return Modifier.isStatic(member.getModifiers());
  }

  /** The overload that takes these arguments with the least change; null if none does. */
  static @Nullable Executable best(List<? extends Executable> overloads, Object[] arguments) {
    Executable best = null;
    int least = NO_FIT;
    for (Executable each : overloads) {
      Class<?>[] types = each.getParameterTypes();
      int cost = IntStream.range(0, types.length).map(i -> cost(types[i], arguments[i])).sum();
      if (cost < least) {
        least = cost;
        best = each;
      }
    }
    return best;
  }

  private static int cost(Class<?> parameter, @Nullable Object argument) {
    Class<?> type = ClassUtils.primitiveToWrapper(parameter);
    if (argument == null) {
      return parameter.isPrimitive() ? NO_FIT : 1;
    } else if (type.isInstance(argument)) {
      return type == argument.getClass() ? 0 : 1;
    }
    return argument instanceof Number number && ValueConversion.convert(number, type) != null
        ? 2
        : NO_FIT;
  }

  /** Words for a member that a class lacks, with the nearest that it has. */
  static String lack(Class<?> type, PathTerm.Name name) {
    List<String> members =
        hierarchy(type)
            .filter(each -> each != Object.class)
            .flatMap(
                each ->
                    Stream.concat(
                        Stream.<Member>of(each.getDeclaredFields()),
                        Stream.<Member>of(each.getDeclaredMethods())))
            .filter(member -> !member.isSynthetic())
            .map(
                member ->
                    member instanceof Method method
                        ? call(method.getName(), method.getParameterCount())
                        : member.getName())
            .distinct()
            .sorted()
            .toList();
    String typed =
        name.arguments() == null ? name.text() : call(name.text(), name.arguments().size());
    return type.getName()
        + " has no "
        + typed
        + (members.isEmpty() || members.contains(typed)
            ? " that can be reached"
            : "; the nearest is " + Suggestions.nearest(typed, members));
  }

  private static String call(String name, int parameters) {
    return name + "(" + "_, ".repeat(parameters).replaceFirst(", $", "") + ")";
  }
}
