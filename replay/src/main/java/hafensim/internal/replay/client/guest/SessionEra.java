package hafensim.internal.replay.client.guest;

import java.util.function.Supplier;

/** One way in which a build's {@code Session} is made with no server, and is given messages. */
interface SessionEra {
  String ACCOUNT = "hafensim";

  /** Makes the session. Throws {@link Undrivable} if the build has none of the ways. */
  static SessionEra open(Client client) {
    if (client.find("haven.Session", TransportSession.CONSTRUCTOR) != null) {
      return new TransportSession(client);
    }
    return new ConnectingSession(client);
  }

  Object session();

  /** Takes a maker of the client's {@code PMessage}, since reading uses one up. */
  void deliver(Supplier<Object> message);

  static Object user(Client client) {
    return Client.make(client.need("haven.Session$User", "new(String)"), ACCOUNT);
  }
}
