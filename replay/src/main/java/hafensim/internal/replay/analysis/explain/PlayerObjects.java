package hafensim.internal.replay.analysis.explain;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Motion;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Remembers which object was the player's, and what it rode on, at each time. */
final class PlayerObjects {
  private record Held(long own, long carrier) {}

  private static final Held NONE = new Held(Input.Player.NONE, Input.Player.NONE);

  private final NavigableMap<Long, Held> changes = new TreeMap<>(Map.of(Long.MIN_VALUE, NONE));
  private Held now = NONE;

  void see(Event event) {
    if (event.input() instanceof Input.Player player) {
      hold(event, player.gob(), Input.Player.NONE);
    } else if (event.input() instanceof Input.ObjectDelta delta && delta.id() == now.own()) {
      for (Attribute attribute : delta.attributes()) {
        if (attribute instanceof Attribute.Follow follow) {
          hold(event, now.own(), follow.target());
        } else if (attribute.equals(new Attribute.Stop(Motion.FOLLOWING))) {
          hold(event, now.own(), Input.Player.NONE);
        }
      }
    }
  }

  private void hold(Event event, long own, long carrier) {
    now = new Held(own, carrier);
    changes.put(event.nanos(), now);
  }

  boolean suffered(Incident incident) {
    Incident.About about = incident.about();
    // A door or a logout can end an incident and change the player's object at once.
    return about != null
        && (held(about.gob(), incident.fromNanos()) || held(about.gob(), incident.toNanos()));
  }

  private boolean held(long gob, long nanos) {
    Held then = requireNonNull(changes.floorEntry(nanos)).getValue();
    return gob == then.own() || gob == then.carrier();
  }
}
