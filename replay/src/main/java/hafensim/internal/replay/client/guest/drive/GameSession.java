package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.outside.Waiting;
import hafensim.internal.sim.input.Input;
import java.lang.reflect.Executable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The client's own {@code Session}, and the way in for the server's messages. */
final class GameSession {
  private static final List<String> LISTENERS =
      List.of("haven.Transport$Callback", "haven.Connection$Callback");

  final Object ui;
  final Object glob;
  private final LoadedClient client;
  private final Object session;
  private final DeltaFormat deltas;

  /** Each is given every message, as the client's connection would give it. */
  private final List<Object> messageTakers;

  private final Executable takeMessage;
  private final List<Object> deltaTakers;
  private final Executable takeDelta;
  private final @Nullable Executable smoothing;
  private @Nullable Object lastWork;

  GameSession(LoadedClient client, Outside outside, StartUp started) {
    this.client = client;
    session = started.session();
    ui = started.ui();
    glob = Peek.get(session, "glob");
    deltas = new DeltaFormat(client);
    smoothing = client.eras.smoothingClock() ? client.need("haven.Glob", "globtime()") : null;
    String listener = LISTENERS.stream().filter(client::has).findFirst().orElse(null);
    if (listener != null) {
      messageTakers = outside.listeners;
      takeMessage = client.need(listener, "handle(PMessage)");
      deltaTakers = outside.listeners;
      takeDelta = client.need(listener, "handle(ObjDelta)");
    } else {
      // Until 2023 the session read the socket itself.
      messageTakers = List.of(Peek.get(session, "rworker"));
      takeMessage = client.need("haven.Session$RWorker", "handlerel(PMessage)");
      deltaTakers = List.of(Peek.get(glob, "oc"));
      takeDelta = client.executable(RequiredMethod.RECEIVE);
    }
  }

  void deliver(Payload message) {
    for (Object taker : messageTakers) {
      // Reading a message uses it up.
      Object copy =
          client.make(RequiredMethod.NEW_MESSAGE, message.type(), message.bytes().toArray());
      LoadedClient.invoke(takeMessage, taker, copy);
    }
    if (client.eras.readerThread()) {
      // The reader would now wake the thread that takes the interface's messages.
      synchronized (session) {
        Waiting.notifyAll(session);
      }
    }
  }

  /** Gives the client's record of the object's work, if it heeded the delta. */
  @Nullable Object deliver(Input.ObjectDelta sent) {
    lastWork = null;
    deltas.of(sent).forEach(this::deliverDelta);
    return lastWork;
  }

  void deliver(Input.ObjectRemoval sent) {
    deliverDelta(deltas.removal(sent.id(), sent.frame()));
  }

  private void deliverDelta(Object delta) {
    deltaTakers.forEach(taker -> LoadedClient.invoke(takeDelta, taker, delta));
  }

  /** Takes what {@code OCache.receive} answers. */
  void received(@Nullable Object work) {
    lastWork = work;
  }

  /** An old clock moves only when it is read, which a map view does in each frame. */
  void moveOldClock() {
    if (smoothing != null) {
      LoadedClient.invoke(smoothing, glob);
    }
  }
}
