package hafensim.internal.replay.client.guest;

import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Since February 2026, a session takes a {@code Transport}. Ours leads nowhere. */
final class TransportSession implements SessionEra {
  static final String CONSTRUCTOR = "new(Transport, User)";

  private final List<Object> callbacks = new ArrayList<>();
  private final Executable handle;
  private final Object session;

  TransportSession(Client client) {
    handle = client.need("haven.Transport$Callback", "handle(PMessage)");
    Object transport =
        client.implement(
            "haven.Transport",
            (method, arguments) -> {
              if (method.equals("add")) {
                callbacks.add(arguments[0]);
              }
              return null;
            });
    session =
        Client.make(client.need("haven.Session", CONSTRUCTOR), transport, SessionEra.user(client));
  }

  @Override
  public Object session() {
    return session;
  }

  @Override
  public void deliver(Supplier<Object> message) {
    callbacks.forEach(callback -> Client.invoke(handle, callback, message.get()));
  }
}
