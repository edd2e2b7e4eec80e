package hafensim.internal.replay.client.guest.leaks;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads any field, the JDK's too, and runs none of the client's code. Opening the JDK's modules
 * instead would open them to the client as well.
 */
final class Memory {
  private static final MethodHandles.Lookup TRUSTED = trustedLookup();
  private static final MethodHandle READ =
      internal("getReference", Object.class, Object.class, long.class);
  private static final MethodHandle OFFSET = internal("objectFieldOffset", long.class, Field.class);
  private static final MethodHandle NAMED_OFFSET =
      internal("objectFieldOffset", long.class, Class.class, String.class);
  private static final MethodHandle STATIC_OFFSET =
      internal("staticFieldOffset", long.class, Field.class);
  private static final MethodHandle UNINITIALISED =
      internal("shouldBeInitialized", boolean.class, Class.class);

  private Memory() {}

  private static MethodHandles.Lookup trustedLookup() {
    try {
      Field field = MethodHandles.Lookup.class.getDeclaredField("IMPL_LOOKUP");
      return (MethodHandles.Lookup)
          call(
              LoadedClient.unsafe("getObject", Object.class, Object.class, long.class),
              call(LoadedClient.unsafe("staticFieldBase", Object.class, Field.class), field),
              call(LoadedClient.unsafe("staticFieldOffset", long.class, Field.class), field));
    } catch (NoSuchFieldException | UnsupportedOperationException e) {
      throw unreadable();
    }
  }

  /** A method of the JDK's own {@code Unsafe}, which also reads records and lambdas. */
  private static MethodHandle internal(String name, Class<?> result, Class<?>... parameters) {
    try {
      Class<?> unsafe = Class.forName("jdk.internal.misc.Unsafe");
      return TRUSTED
          .findVirtual(unsafe, name, MethodType.methodType(result, parameters))
          .bindTo(call(TRUSTED.findStatic(unsafe, "getUnsafe", MethodType.methodType(unsafe))));
    } catch (ReflectiveOperationException e) {
      throw unreadable();
    }
  }

  private static Undrivable unreadable() {
    return new Undrivable("its JVM does not let `leaks` read the fields of the JDK's classes");
  }

  private static Object call(MethodHandle method, Object... arguments) {
    try {
      return method.invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  static long offset(Field field) {
    return (long) call(Modifier.isStatic(field.getModifiers()) ? STATIC_OFFSET : OFFSET, field);
  }

  /** Of an instance field that the class itself declares. */
  static long offset(Class<?> type, String field) {
    return (long) call(NAMED_OFFSET, type, field);
  }

  /** Takes the class for a static field. The field must not be of a primitive type. */
  static @Nullable Object read(Object holder, long offset) {
    try {
      return (Object) READ.invokeExact(holder, offset);
    } catch (Throwable e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  /** The first of the JDK's fields whose name matches a pattern. Null if there is none. */
  static @Nullable Object read(Object holder, String name) {
    for (Class<?> type = holder.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getClassLoader() == null ? type.getDeclaredFields() : new Field[0]) {
        if (field.getName().matches(name)
            && !field.getType().isPrimitive()
            && !Modifier.isStatic(field.getModifiers())) {
          return read(holder, offset(field));
        }
      }
    }
    return null;
  }

  /** Takes one of the JDK's classes, which has been initialised. */
  static @Nullable Object constant(Class<?> type, String name) {
    try {
      return read(type, offset(type.getDeclaredField(name)));
    } catch (NoSuchFieldException e) {
      throw unreadable();
    }
  }

  /** Those that it has defined and that have been initialised, by name. */
  static List<Class<?>> classesOf(ClassLoader loader) {
    List<?> defined = (List<?>) requireNonNull(read(loader, offset(ClassLoader.class, "classes")));
    return Stream.of(defined.toArray())
        .<Class<?>>map(each -> (Class<?>) each)
        .filter(each -> !(boolean) call(UNINITIALISED, each))
        .sorted(Comparator.comparing(Class::getName))
        .toList();
  }
}
