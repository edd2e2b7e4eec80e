package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.view.Origin;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A client's classes, and the ways to call them. What the client throws comes through as it is. */
final class Client {
  /** Answers the calls on an interface that we implement for the client. */
  interface Answers {
    @Nullable Object call(String method, Object[] arguments) throws IOException;
  }

  final ClientLoader loader;
  final Eras eras;
  private final Map<RequiredMethod, Executable> methods = new EnumMap<>(RequiredMethod.class);

  /** Whether it has each. Looking goes to the disk, and every plant asks in every frame. */
  private final Map<String, Boolean> classes = new ConcurrentHashMap<>();

  /**
   * Throws {@link Undrivable} with all of the hooked methods that it lacks. None of its code runs
   * yet.
   */
  Client(List<Path> classpath) {
    loader = new ClientLoader(classpath);
    if (!has("haven.Glob")) {
      throw new Undrivable(
          "it has no class haven.Glob; name the client's jar, or the folder that holds its haven"
              + " folder");
    }
    List<String> missing = new ArrayList<>();
    for (RequiredMethod required : RequiredMethod.values()) {
      Executable found = find(required.owner(), required.shape());
      if (found == null) {
        missing.add(required.toString());
      } else {
        methods.put(required, found);
      }
    }
    RequiredMethod.FIELDS.forEach(
        (owner, names) ->
            Stream.of(names.split(" ", -1))
                .filter(name -> !has("haven." + owner, name))
                .forEach(name -> missing.add("the field haven." + owner + "." + name)));
    if (!missing.isEmpty()) {
      throw new Undrivable("it lacks " + String.join(", ", missing));
    }
    eras = Eras.of(loader);
  }

  boolean has(String className) {
    return classes.computeIfAbsent(
        className, name -> loader.findResource(name.replace('.', '/') + ".class") != null);
  }

  boolean has(String className, String field) {
    return has(className) && Peek.has(type(className), field);
  }

  Class<?> type(String className) {
    try {
      return Class.forName(className, false, loader);
    } catch (ClassNotFoundException e) {
      throw new Undrivable("it lacks the class " + className);
    }
  }

  /**
   * Null if there is none.
   *
   * @param shape such as {@code tick(double)} or {@code new(String)}
   */
  @Nullable Executable find(String className, String shape) {
    return has(className) ? find(type(className), shape) : null;
  }

  static @Nullable Executable find(Class<?> type, String shape) {
    for (Executable each :
        shape.startsWith("new(") ? type.getDeclaredConstructors() : type.getDeclaredMethods()) {
      String name = each instanceof Method ? each.getName() : "new";
      if (shape.startsWith(name + "(")
          && shape.equals(
              name
                  + Stream.of(each.getParameterTypes())
                      .map(Class::getSimpleName)
                      .collect(joining(", ", "(", ")")))) {
        each.setAccessible(true);
        return each;
      }
    }
    return null;
  }

  /** The same for one that only its era has. Throws {@link Undrivable} if there is none. */
  Executable need(String className, String shape) {
    Executable found = find(className, shape);
    if (found == null) {
      throw new Undrivable("it lacks " + className + "." + shape);
    }
    return found;
  }

  static Object make(Executable constructor, @Nullable Object... arguments) {
    return requireNonNull(invoke(constructor, null, arguments));
  }

  Executable executable(RequiredMethod required) {
    return requireNonNull(methods.get(required));
  }

  /** For a constructor or a static method. */
  Object make(RequiredMethod required, @Nullable Object... arguments) {
    return requireNonNull(invoke(executable(required), null, arguments));
  }

  @Nullable Object call(RequiredMethod required, Object target, @Nullable Object... arguments) {
    return invoke(executable(required), target, arguments);
  }

  static @Nullable Object invoke(
      Executable code, @Nullable Object target, @Nullable Object... arguments) {
    try {
      return code instanceof Method method
          ? method.invoke(target, arguments)
          : ((Constructor<?>) code).newInstance(arguments);
    } catch (InvocationTargetException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new Undrivable("its " + code + " cannot be called");
    }
  }

  /** Whose code an object's class is: the client's, a resource's or ours. */
  Origin originOf(Object instance) {
    return StandInSprite.behind(instance) != null
        ? Origin.OVER_STAND_INS
        : loader.equals(instance.getClass().getClassLoader()) ? Origin.CLIENT : Origin.SERVED;
  }

  /** Whether the client means "not yet" by it, and would try again. */
  boolean isLoading(RuntimeException thrown) {
    return type("haven.Loading").isInstance(thrown);
  }

  Object implement(String interfaceName, Answers answers) {
    return Proxy.newProxyInstance(
        loader,
        new Class<?>[] {type(interfaceName)},
        (self, method, arguments) ->
            switch (method.getName()) {
              case "toString" -> "hafensim";
              case "hashCode" -> System.identityHashCode(self);
              case "equals" -> self == arguments[0];
              default -> answers.call(method.getName(), arguments);
            });
  }

  /**
   * An instance whose constructor has not run, since that of an interface class may open a window
   * or a connection.
   */
  Object unconstructed(String className) {
    try {
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      java.lang.reflect.Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return requireNonNull(
          invoke(
              unsafe.getMethod("allocateInstance", Class.class),
              instance.get(null),
              type(className)));
    } catch (ReflectiveOperationException e) {
      throw new Undrivable("it needs a Java runtime that has the module jdk.unsupported");
    }
  }
}
