package hafensim.internal.replay.client.guest.boot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.probe.Peek;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Loads a client's classes and calls them by name. An exception from the client passes through
 * unchanged.
 */
public final class LoadedClient {
  /** Answers the calls on an interface that we implement for the client. */
  public interface Answers {
    @Nullable Object call(String method, Object[] arguments) throws IOException;
  }

  public final ClientLoader loader;
  public final Eras eras;
  private final Map<RequiredMethod, Executable> methods = new EnumMap<>(RequiredMethod.class);

  /** Whether it has each. Looking goes to the disk, and every plant asks in every frame. */
  private final Map<String, Boolean> classes = new ConcurrentHashMap<>();

  private final Map<List<String>, Executable> needed = new HashMap<>();
  private int proxies;

  /**
   * Throws {@link Undrivable} with all of the hooked methods that it lacks. None of its code runs
   * yet.
   */
  public LoadedClient(List<Path> classpath, Patch patch, Consumer<Class<?>> onDefined) {
    loader = new ClientLoader(classpath, patch, onDefined);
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

  public boolean has(String className) {
    return classes.computeIfAbsent(
        className, name -> loader.findResource(name.replace('.', '/') + ".class") != null);
  }

  public boolean has(String className, String field) {
    return has(className) && Peek.has(type(className), field);
  }

  public Class<?> type(String className) {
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
  public @Nullable Executable find(String className, String shape) {
    return has(className) ? find(type(className), shape) : null;
  }

  public static @Nullable Executable find(Class<?> type, String shape) {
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
  public Executable need(String className, String shape) {
    return needed.computeIfAbsent(
        List.of(className, shape),
        key -> {
          Executable found = find(className, shape);
          if (found == null) {
            throw new Undrivable("it lacks " + className + "." + shape);
          }
          return found;
        });
  }

  public static Object make(Executable constructor, @Nullable Object... arguments) {
    return requireNonNull(invoke(constructor, null, arguments));
  }

  public Executable executable(RequiredMethod required) {
    return requireNonNull(methods.get(required));
  }

  /** Calls a constructor or a static method. */
  public Object make(RequiredMethod required, @Nullable Object... arguments) {
    return requireNonNull(invoke(executable(required), null, arguments));
  }

  public @Nullable Object call(
      RequiredMethod required, Object target, @Nullable Object... arguments) {
    return invoke(executable(required), target, arguments);
  }

  public static @Nullable Object invoke(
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

  /** Makes the client's own "not yet". */
  public RuntimeException loading() {
    return (RuntimeException) make(need("haven.Loading", "new()"));
  }

  /** Whether the client means "not yet" by it, and would try again. */
  public boolean isLoading(RuntimeException thrown) {
    return type("haven.Loading").isInstance(thrown);
  }

  public Object implement(String interfaceName, Answers answers) {
    return proxy(
        interfaceName, (self, method, arguments) -> answers.call(method.getName(), arguments));
  }

  /** Its hash counts those that were made before it, so that it is the same in every run. */
  public Object proxy(String interfaceName, InvocationHandler handler) {
    int hash = ++proxies;
    return Proxy.newProxyInstance(
        loader,
        new Class<?>[] {type(interfaceName)},
        (self, method, arguments) ->
            switch (method.getName()) {
              case "toString" -> "hafensim";
              case "hashCode" -> hash;
              case "equals" -> self == arguments[0];
              default -> handler.invoke(self, method, arguments);
            });
  }

  /** An instance whose constructor has not run, since that needs a graphics card or a file. */
  public Object unconstructed(String className) {
    try {
      return (Object) Allocator.ALLOCATE.invokeExact(type(className));
    } catch (Throwable e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  private static final class Allocator {
    static final MethodHandle ALLOCATE = unsafe("allocateInstance", Object.class, Class.class);
  }

  /** A method of {@code sun.misc.Unsafe}. */
  public static MethodHandle unsafe(String name, Class<?> result, Class<?>... parameters) {
    try {
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      java.lang.reflect.Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return MethodHandles.lookup()
          .findVirtual(unsafe, name, MethodType.methodType(result, parameters))
          .bindTo(instance.get(null));
    } catch (ReflectiveOperationException e) {
      throw new Undrivable("it needs a Java runtime that has the module jdk.unsupported");
    }
  }
}
