package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.LoadedClient;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Implements one of the client's interfaces with methods that do nothing. */
final class Blanks {
  /** The answer that leaves a call to the interface's own method, or else to a blank result. */
  static final Object UNANSWERED = new Object();

  private static final Object[] NO_ARGUMENTS = {};

  private Blanks() {}

  static Object of(LoadedClient client, String interfaceName) {
    return of(client, interfaceName, (method, arguments) -> UNANSWERED);
  }

  static Object of(LoadedClient client, String interfaceName, LoadedClient.Answers answers) {
    return client.proxy(
        interfaceName,
        (self, method, given) -> {
          Object answer = answers.call(method.getName(), given == null ? NO_ARGUMENTS : given);
          if (!UNANSWERED.equals(answer)) {
            return answer;
          }
          return method.isDefault()
              ? InvocationHandler.invokeDefault(self, method, given)
              : result(client, self, method.getReturnType());
        });
  }

  private static @Nullable Object result(LoadedClient client, Object self, Class<?> type) {
    if (type == void.class) {
      return null;
    } else if (type.isPrimitive()) {
      return Array.get(Array.newInstance(type, 1), 0);
    } else if (type == String.class) {
      return "none";
    } else if (type.isInterface() && type.getName().startsWith("haven.")) {
      return type.isInstance(self) ? self : of(client, type.getName());
    }
    return type.isInterface() && type.isAssignableFrom(List.class) ? List.of() : null;
  }
}
