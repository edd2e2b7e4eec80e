package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The client's own {@code Session}, on a transport that leads nowhere, with what each fork needs
 * around it.
 */
final class OfflineSession {
  private static final int VIRTUAL = 2;
  private static final int OLD = 4;

  final Object session;
  final Object glob;
  final Object objects;
  final List<String> preparations = new ArrayList<>();

  private final Client client;
  private final List<Object> callbacks = new ArrayList<>();
  private final Set<Object> kept = Sprites.weakSet();
  private @Nullable Object ui;

  OfflineSession(Client client, ClientReader reader) {
    this.client = client;
    if (client.has("haven.Config", "par")) {
      Client.invoke(
          requireNonNull(client.find("haven.Config$Variable", "set(Object)")),
          Peek.get(client.type("haven.Config"), "par"),
          false);
    }
    reader.setUp().forEach(line -> preparations.add("the set-up " + line.text()));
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
        client.make(
            RequiredMethod.NEW_SESSION,
            transport,
            client.make(RequiredMethod.NEW_USER, "hafensim"));
    glob = Peek.get(session, "glob");
    objects = Peek.get(glob, "oc");
    if (Peek.has(session, "ui")) {
      Peek.set(session, "ui", ui());
      preparations.add("an empty UI in Session.ui");
    }
  }

  /** It has nothing in it but the session. */
  Object ui() {
    if (ui == null) {
      ui = client.unconstructed("haven.UI");
      Peek.set(ui, "sess", session);
    }
    return ui;
  }

  void deliver(Payload message) {
    for (Object callback : callbacks) {
      client.call(
          RequiredMethod.DELIVER,
          callback,
          client.make(RequiredMethod.NEW_MESSAGE, message.type(), message.bytes().toArray()));
    }
  }

  /** Gives the client's record of the object's work, if it heeded the delta. */
  @Nullable Object deliver(Input.ObjectDelta sent) {
    Object delta =
        client.make(
            RequiredMethod.NEW_DELTA,
            (sent.virtual() ? VIRTUAL : 0) | (sent.old() ? OLD : 0),
            sent.id(),
            sent.frame());
    Peek.set(delta, "initframe", sent.initFrame());
    for (Attribute attribute : sent.attributes()) {
      Payload payload = Payload.of(attribute);
      Peek.changeable(delta, "attrs")
          .add(
              client.make(
                  RequiredMethod.NEW_ATTRIBUTE, delta, payload.type(), payload.bytes().toArray()));
    }
    return client.call(RequiredMethod.RECEIVE, objects, delta);
  }

  void deliver(Input.ObjectRemoval sent) {
    Object delta = client.make(RequiredMethod.NEW_DELTA, 0, sent.id(), sent.frame());
    Peek.set(delta, "rem", true);
    client.call(RequiredMethod.RECEIVE, objects, delta);
  }

  /**
   * The server's objects that have joined and not left. Those that a client makes for itself have
   * negative ids.
   */
  List<Object> gobs() {
    List<Object> gobs = new ArrayList<>();
    ((Iterator<?>) requireNonNull(client.call(RequiredMethod.OBJECTS, objects)))
        .forEachRemaining(
            gob -> {
              if (id(gob) >= 0) {
                gobs.add(gob);
              }
            });
    return gobs;
  }

  /** No stand-in hangs sprites of its own on an object, so one is kept by ceasing to be virtual. */
  void keep(Object gob, boolean keep) {
    if (keep ? Peek.flag(gob, "virtual") && kept.add(gob) : kept.remove(gob)) {
      Peek.set(gob, "virtual", !keep);
    }
  }

  boolean isVirtual(Object gob) {
    return Peek.flag(gob, "virtual") || kept.contains(gob);
  }

  static long id(Object gob) {
    return Peek.number(gob, "id").longValue();
  }
}
