package hafensim.internal.sim.scene;

import static hafensim.internal.sim.input.Attribute.Move.UNITS_A_STEP;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Drawn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The objects that move, and where any object is drawn. A frame visits no other. */
final class Movers {
  /** The client's own stack is good for a few thousand. */
  static final int MAX_CHAIN = 1000;

  private final List<Gob> moving = new ArrayList<>();

  /** The followers that have changed since the last frame, and so may close a ring. */
  private final Set<Gob> newFollowers = new LinkedHashSet<>();

  private final GobFinder finder;

  Movers(GobFinder finder) {
    this.finder = finder;
  }

  /** Takes a position, or an attribute of a movement. None of them waits for anything. */
  static void apply(Gob gob, Attribute attribute) {
    switch (attribute.kind()) {
      case MOVE -> move(gob, (Attribute.Move) attribute);
      case WALK -> walk(gob, (Attribute.Walk) attribute);
      case WALK_STEP -> step(gob, (Attribute.WalkStep) attribute);
      case HOMING -> home(gob, (Attribute.Homing) attribute);
      case FOLLOW -> gob.movement = new Movement.Follow(((Attribute.Follow) attribute).target());
      case STOP -> stop(gob, ((Attribute.Stop) attribute).motion());
      case DRAWABLE, COMPOSITE, OVERLAY, OVERLAY_REMOVAL, CUSTOM ->
          throw new IllegalArgumentException(attribute.toString());
    }
  }

  private static void move(Gob gob, Attribute.Move place) {
    gob.place = place;
    if (gob.movement instanceof Movement.Homing homing) {
      homing.distance = 0;
    }
  }

  private static void walk(Gob gob, Attribute.Walk line) {
    if (!(gob.movement instanceof Movement.Walk walk && walk.line.equals(line))) {
      gob.movement = new Movement.Walk(line);
    }
  }

  static void step(Gob gob, Attribute.WalkStep step) {
    if (gob.movement instanceof Movement.Walk walk) {
      walk.step(step);
    }
  }

  private static void home(Gob gob, Attribute.Homing aim) {
    if (gob.movement instanceof Movement.Homing homing && homing.aim.target() == aim.target()) {
      homing.aim = aim;
    } else {
      gob.movement = new Movement.Homing(aim);
    }
  }

  private static void stop(Gob gob, Motion motion) {
    if (gob.motion() == motion) {
      gob.movement = null;
    }
  }

  /** Follows any change to the object. */
  void changed(Gob gob) {
    if (gob.movement != null && gob.present()) {
      if (!gob.amongMovers) {
        gob.amongMovers = true;
        moving.add(gob);
      }
      if (gob.movement instanceof Movement.Follow) {
        newFollowers.add(gob);
      }
    }
  }

  boolean none() {
    return moving.isEmpty();
  }

  void tick(double dt) {
    for (int i = moving.size() - 1; i >= 0; i--) {
      Gob gob = moving.get(i);
      if (gob.movement != null && gob.present()) {
        gob.movement.tick(dt);
      } else {
        gob.amongMovers = false;
        moving.set(i, moving.get(moving.size() - 1));
        moving.remove(moving.size() - 1);
      }
    }
  }

  /** The scene asks where each object is, which crashes the client on a ring of followers. */
  void place() {
    if (!newFollowers.isEmpty()) {
      newFollowers.stream().filter(gob -> gob.present() && gob.inScene).forEach(this::leader);
      newFollowers.clear();
    }
  }

  long checksum() {
    int sum = 0;
    for (int i = 0; i < moving.size(); i++) {
      Gob gob = moving.get(i);
      sum += gob.movement != null && gob.present() ? gob.movement.checksum() : 0;
    }
    return Integer.toUnsignedLong(sum);
  }

  /** The client's {@code Gob.getc()}, which is in floats. */
  Drawn drawn(Gob gob) {
    Gob leader = leader(gob);
    double x = leader.place.x() * UNITS_A_STEP;
    double y = leader.place.y() * UNITS_A_STEP;
    if (leader.movement instanceof Movement.Walk walk) {
      x = walk.x();
      y = walk.y();
    } else if (leader.movement instanceof Movement.Homing homing) {
      Gob target = finder.joined(homing.aim.target());
      double toX = (target == null ? homing.aim.x() : target.place.x()) * UNITS_A_STEP;
      double toY = (target == null ? homing.aim.y() : target.place.y()) * UNITS_A_STEP;
      double length = StrictMath.hypot(toX - x, toY - y);
      x = homing.between(x, toX, length);
      y = homing.between(y, toY, length);
    }
    return new Drawn(gob.id, (float) x, (float) y, gob.motion());
  }

  /** The one at whose place it is drawn: itself, unless it follows. */
  private Gob leader(Gob follower) {
    Gob gob = follower;
    for (int links = 0; gob.movement instanceof Movement.Follow follow; links++) {
      Gob target = finder.joined(follow.target());
      if (target == null) {
        break;
      } else if (links == MAX_CHAIN) {
        throw endless(follower);
      }
      gob = target;
    }
    return gob;
  }

  private RuntimeException endless(Gob follower) {
    Set<Gob> seen = new HashSet<>();
    Gob gob = follower;
    while (gob != null && gob.movement instanceof Movement.Follow follow) {
      if (!seen.add(gob)) {
        return new ClientCrash(
            "object " + gob.id + " is in a ring of followers, which overflows the stack",
            List.of());
      }
      gob = finder.joined(follow.target());
    }
    return new BadInput(
        "object "
            + follower.id
            + " is in a chain of more than the limit of "
            + MAX_CHAIN
            + " followers");
  }
}
