package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.replay.engine.TaskName;
import java.lang.reflect.Modifier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the {@link TaskName} of a task that the client is queueing on this thread. */
final class TaskNames {
  private static final Pattern POOL =
      Pattern.compile(
          "haven\\.(Loader|Defer)|hafensim\\..*\\.outside\\.(Pools|HeldTasks).*|hafensim\\..*\\.drive\\.Task.*");

  /** The pool wraps a task, and a task may wrap the lambda that has the object. */
  private static final int MOST_WRAPPERS = 3;

  private final Class<?> gobs;
  private final Widgets widgets;

  TaskNames(LoadedClient client, Widgets widgets) {
    this.gobs = client.type("haven.Gob");
    this.widgets = widgets;
  }

  /** Null for one of ours, and for one that is back in the queue after it has had to wait. */
  static @Nullable String method() {
    StackWalker.StackFrame caller =
        StackWalker.getInstance()
            .walk(
                all -> all.filter(each -> !POOL.matcher(each.getClassName()).matches()).findFirst())
            .orElseThrow();
    // The numbers of anonymous classes and lambdas change with any edit of the file.
    String name =
        caller.getClassName().replaceAll("\\$[0-9]+", "")
            + "."
            + caller
                .getMethodName()
                .replaceAll("^lambda\\$|\\$[0-9a-f]+|[<>]", "")
                .replaceFirst("^init$", "new");
    return name.matches("hafensim\\..*|haven\\.(Loader|Defer)\\$.*")
            || !TaskName.METHOD.matcher(name).matches()
        ? null
        : name;
  }

  /** With the first object or widget that the task has been given. */
  TaskName of(String method, Object task) {
    for (Object given : captured(task, MOST_WRAPPERS).toList()) {
      if (Peek.is(given, "haven.UI$Command")) {
        Object action = Peek.get(given, "action");
        if (Peek.has(action, "id") && Peek.orNull(action, "id") instanceof Integer id) {
          return new TaskName(method, null, widgets.nameOf(id));
        }
      }
      Object owner =
          gobs.isInstance(given) || Peek.is(given, "haven.OCache$GobInfo")
              ? given
              : Peek.has(given, "gob") && gobs.isInstance(Peek.orNull(given, "gob"))
                  ? Peek.get(given, "gob")
                  : null;
      if (owner != null && Peek.inherited(owner, "id") instanceof Long id && id >= 0) {
        return new TaskName(method, id, null);
      }
    }
    return new TaskName(method, null, null);
  }

  private static Stream<Object> captured(Object wrapper, int depth) {
    return Stream.of(wrapper.getClass().getDeclaredFields())
        .filter(
            field ->
                !Modifier.isStatic(field.getModifiers())
                    && wrapper.getClass().getClassLoader() != null)
        .map(field -> field.getName())
        .sorted()
        .flatMap(name -> Stream.ofNullable(Peek.orNull(wrapper, name)))
        .flatMap(
            value ->
                depth > 0 && (value.getClass().isHidden() || value.getClass().isAnonymousClass())
                    ? captured(value, depth - 1)
                    : Stream.of(value));
  }
}
