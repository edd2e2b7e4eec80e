package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Watches one session's map. The client takes only the grids that it asked for, so a change is
 * noted once it has taken effect, under the map's own lock.
 */
final class MapTap {
  private final Tap tap;
  private Bytes offered = Bytes.EMPTY;

  MapTap(Tap tap) {
    this.tap = tap;
  }

  /** Null for a map that is no session's own. */
  static @Nullable MapTap of(Object map) {
    Object session = Peek.orNull(map, "sess");
    Object glob = session == null ? null : Peek.orNull(session, "glob");
    return glob != null
            && map.equals(Peek.orNull(glob, "map"))
            && Peek.orNull(glob, HookSites.OURS) instanceof Tap tap
        ? tap.map
        : null;
  }

  /** A whole packet has come, and reading will use it up. */
  void offered(Object message) {
    offered = Bytes.wrap(Peek.unread(message));
  }

  void taken(Object map) {
    tap.add(new Note.GridTaken(tap.now(), offered, held(map)));
  }

  void trimmed(Object map, Object from, Object to) {
    dropped(
        map,
        new Input.GridsDropped(whole(from, "x"), whole(from, "y"), whole(to, "x"), whole(to, "y")));
  }

  void dropped(Object map, Input.GridsDropped drop) {
    tap.add(new Note.MapChanged(tap.now(), drop, held(map)));
  }

  private static int held(Object map) {
    return ((Map<?, ?>) Peek.get(map, "grids")).size();
  }

  private static int whole(Object corner, String axis) {
    return Peek.number(corner, axis).intValue();
  }
}
