package hafensim.internal.sim.scene;

import static hafensim.internal.sim.input.Attribute.Move.UNITS_A_STEP;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Drawn;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The objects that move, and where any object is drawn. A frame visits no other. */
final class Movers {
  private final List<Gob> moving = new ArrayList<>();

  /** The followers that have changed since the last frame, and so may close a ring. */
  private final Set<Gob> newFollowers = new LinkedHashSet<>();

  private final LongFunction<@Nullable Gob> joined;
  private final Leaders leaders;

  /** Takes a way to find the object that has joined under an id. */
  Movers(LongFunction<@Nullable Gob> joined) {
    this.joined = joined;
    this.leaders = new Leaders(joined);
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
      case DRAWABLE, COMPOSITE, OVERLAY, OVERLAY_REMOVAL, CUSTOM, RAW ->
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
    leaders.forget();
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
      for (Gob gob : newFollowers) {
        if (gob.present() && gob.inScene) {
          leaders.refuseRing(gob);
        }
      }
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

  /** Where each that moves is drawn. */
  List<Drawn> drawn() {
    List<Drawn> all = new ArrayList<>(moving.size());
    for (Gob gob : moving) {
      Drawn drawn = gob.movement != null && gob.present() ? drawn(gob) : null;
      if (drawn != null) {
        all.add(drawn);
      }
    }
    return all;
  }

  /** The client's {@code Gob.getc()}, which is in floats. A ring of followers has no place. */
  @Nullable Drawn drawn(Gob gob) {
    Gob leader = leaders.of(gob);
    if (leader == null) {
      return null;
    }
    double x = leader.place.x() * UNITS_A_STEP;
    double y = leader.place.y() * UNITS_A_STEP;
    if (leader.movement instanceof Movement.Walk walk) {
      x = walk.x();
      y = walk.y();
    } else if (leader.movement instanceof Movement.Homing homing) {
      Gob target = joined.apply(homing.aim.target());
      double toX = (target == null ? homing.aim.x() : target.place.x()) * UNITS_A_STEP;
      double toY = (target == null ? homing.aim.y() : target.place.y()) * UNITS_A_STEP;
      double length = StrictMath.hypot(toX - x, toY - y);
      x = homing.between(x, toX, length);
      y = homing.between(y, toY, length);
    }
    return new Drawn(gob.id, (float) x, (float) y, gob.motion());
  }
}
