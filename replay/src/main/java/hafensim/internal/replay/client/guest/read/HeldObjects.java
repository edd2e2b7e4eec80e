package hafensim.internal.replay.client.guest.read;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.standin.Sprites;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The objects that a client holds, in its {@code OCache}. */
public final class HeldObjects {
  final Object cache;
  private final LoadedClient client;
  private final Set<Object> kept = Sprites.weakSet();

  public HeldObjects(LoadedClient client, Object glob) {
    this.client = client;
    this.cache = Peek.get(glob, "oc");
  }

  /**
   * The server's objects that have joined and not left. Those that a client makes for itself have
   * negative ids.
   */
  public List<Object> all() {
    List<Object> gobs = new ArrayList<>();
    ((Iterator<?>) requireNonNull(client.call(RequiredMethod.OBJECTS, cache)))
        .forEachRemaining(
            gob -> {
              if (GobParts.id(gob) >= 0) {
                gobs.add(gob);
              }
            });
    return gobs;
  }

  /** No stand-in hangs sprites of its own on an object, so one is kept by ceasing to be virtual. */
  public void keep(Object gob, boolean keep) {
    if (keep ? Peek.flag(gob, "virtual") && kept.add(gob) : kept.remove(gob)) {
      Peek.set(gob, "virtual", !keep);
    }
  }

  boolean isVirtual(Object gob) {
    return Peek.flag(gob, "virtual") || kept.contains(gob);
  }
}
