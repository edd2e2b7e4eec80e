package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.input.Input;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The client's own {@code Session}, with no server, with what each fork needs around it. */
final class OfflineSession {
  /** nurgling2 reaches its interface through a static, which its older builds never check. */
  private static final String FORK_UI = "nurgling.NUI";

  final Object session;
  final Object glob;
  final Object objects;
  final List<String> preparations = new ArrayList<>();

  private final Client client;
  private final SessionEra era;
  private final DeltaFormat deltas;
  private final @Nullable Executable smoothing;
  private final Set<Object> kept = Sprites.weakSet();
  private @Nullable Object ui;

  OfflineSession(Client client, ClientReader reader) {
    this.client = client;
    if (client.has("haven.Config", "par")
        && Peek.get(client.type("haven.Config"), "par") instanceof Boolean parallel) {
      if (parallel) {
        Peek.set(client.type("haven.Config"), "par", false);
      }
    } else if (client.has("haven.Config", "par")) {
      Client.invoke(
          requireNonNull(client.find("haven.Config$Variable", "set(Object)")),
          Peek.get(client.type("haven.Config"), "par"),
          false);
    }
    reader.setUp().forEach(line -> preparations.add("the set-up " + line.text()));
    era = SessionEra.open(client);
    deltas = new DeltaFormat(client);
    smoothing = client.eras.smoothingClock() ? client.need("haven.Glob", "globtime()") : null;
    session = era.session();
    glob = Peek.get(session, "glob");
    objects = Peek.get(glob, "oc");
    if (Peek.has(session, "ui")) {
      Peek.set(session, "ui", ui());
      preparations.add("an empty UI in Session.ui");
    }
    if (client.has(FORK_UI) && client.has("haven.UI", "ui")) {
      Peek.set(client.type("haven.UI"), "ui", ui());
      preparations.add("an empty UI in UI.ui");
    }
  }

  /** It has nothing in it but the session. */
  Object ui() {
    if (ui == null) {
      ui = client.unconstructed(client.has(FORK_UI) ? FORK_UI : "haven.UI");
      Peek.set(ui, "sess", session);
    }
    return ui;
  }

  void deliver(Payload message) {
    era.deliver(
        () -> client.make(RequiredMethod.NEW_MESSAGE, message.type(), message.bytes().toArray()));
  }

  /** Gives the client's record of the object's work, if it heeded the delta. */
  @Nullable Object deliver(Input.ObjectDelta sent) {
    Object info = null;
    for (Object delta : deltas.of(sent)) {
      info = client.call(RequiredMethod.RECEIVE, objects, delta);
    }
    return info;
  }

  void deliver(Input.ObjectRemoval sent) {
    client.call(RequiredMethod.RECEIVE, objects, deltas.removal(sent.id(), sent.frame()));
  }

  /** A view asks for the game time once in each frame, and an old clock moves only then. */
  void viewAsksTime() {
    if (smoothing != null) {
      Client.invoke(smoothing, glob);
    }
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
