package hafensim.internal.sim.scene;

import static java.util.Objects.requireNonNull;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.ClientCrash;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the object whose position a follower is drawn at. It caches each link that it follows, so a
 * chain of followers is walked only once.
 */
final class Leaders {
  /** The client's own stack is good for a few thousand. */
  static final int MAX_CHAIN = 1000;

  /**
   * Where a chain ends, and after how many links.
   *
   * @param ring whether it comes back to that object, and so has no leader
   */
  private record End(Gob gob, int links, boolean ring) {}

  private final LongFunction<@Nullable Gob> joined;
  private Map<Gob, End> known = new HashMap<>();

  Leaders(LongFunction<@Nullable Gob> joined) {
    this.joined = joined;
  }

  /** Follows any change to an object, since it may have made or broken a link. */
  void forget() {
    if (!known.isEmpty()) {
      known = new HashMap<>();
    }
  }

  /** The object itself, unless it follows. Null if it leads to a ring. */
  @Nullable Gob of(Gob gob) {
    if (!(gob.movement instanceof Movement.Follow)) {
      return gob;
    }
    End end = end(gob);
    return end.ring() ? null : end.gob();
  }

  void refuseRing(Gob gob) {
    End end = end(gob);
    if (end.ring()) {
      throw new ClientCrash(
          "object " + end.gob().id + " is in a ring of followers, which overflows the stack",
          List.of());
    }
  }

  private End end(Gob follower) {
    End end = known.containsKey(follower) ? known.get(follower) : walk(follower);
    if (!end.ring() && end.links() > MAX_CHAIN) {
      throw new BadInput(
          "object "
              + follower.id
              + " is in a chain of more than the limit of "
              + MAX_CHAIN
              + " followers");
    }
    return end;
  }

  private End walk(Gob follower) {
    Set<Gob> path = new LinkedHashSet<>();
    Gob gob = follower;
    End end = null;
    while (end == null) {
      Gob target =
          gob.movement instanceof Movement.Follow follow ? joined.apply(follow.target()) : null;
      if (target == null) {
        end = new End(gob, 0, false);
        known.put(gob, end);
      } else if (!path.add(gob)) {
        end = new End(gob, 0, true);
      } else {
        gob = target;
        end = known.get(gob);
      }
    }
    int links = end.links() + path.size();
    for (Gob each : path) {
      known.put(each, new End(end.gob(), links--, end.ring()));
    }
    return requireNonNull(known.get(follower));
  }
}
