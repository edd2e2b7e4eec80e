package hafensim.internal.replay.client.guest;

import hafensim.internal.recorder.probe.Peek;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Before {@code Transport}, a session could only be made by connecting. Its own constructor runs,
 * with the network taken out by {@link Unplugging}. Messages go where its reader would put them.
 */
final class ConnectingSession implements SessionEra {
  private final Object session;
  private final Object reader;
  private final Executable handle;

  ConnectingSession(Client client) {
    boolean ownThread = client.eras.readerThread();
    handle =
        client.need(ownThread ? "haven.Session$RWorker" : "haven.Session", "handlerel(PMessage)");
    Constructor<?> connecting =
        Stream.of(client.type("haven.Session").getConstructors())
            .filter(
                each -> Stream.of(each.getParameterTypes()).anyMatch(SocketAddress.class::equals))
            .min(
                Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                    .thenComparing(Constructor::toString))
            .orElseThrow(
                () ->
                    new Undrivable(
                        "it lacks haven.Session."
                            + TransportSession.CONSTRUCTOR
                            + ", and has no constructor that takes a SocketAddress either"));
    session =
        Client.make(
            connecting,
            Stream.of(connecting.getParameterTypes()).map(type -> blank(client, type)).toArray());
    reader = ownThread ? Peek.get(session, "rworker") : session;
  }

  /** The parameters have changed over the years, and only the login reads them. */
  private static @Nullable Object blank(Client client, Class<?> type) {
    if (type == SocketAddress.class) {
      return InetSocketAddress.createUnresolved("hafensim.invalid", 0);
    } else if (type == String.class) {
      return ACCOUNT;
    } else if (type.getName().equals("haven.Session$User")) {
      return SessionEra.user(client);
    }
    return type.isArray()
        ? Array.newInstance(type.getComponentType(), 0)
        : Array.get(Array.newInstance(type, 1), 0);
  }

  @Override
  public Object session() {
    return session;
  }

  @Override
  public void deliver(Supplier<Object> message) {
    Client.invoke(handle, reader, message.get());
  }
}
