package haven;

/** How one of the stand-in client's objects moves. */
abstract class Moving extends GAttrib {
  abstract Coord2d place(Gob gob);

  void advance(double dt) {}

  /** Takes an attribute of any type, and passes over those that are not of a movement. */
  static void apply(Gob gob, int type, Message in) {
    Object now = gob.attr.get(Moving.class);
    if (type == 3) {
      LinMove walk = new LinMove(point(in), point(in));
      if (!(now instanceof LinMove old && old.s.equals(walk.s) && old.v.equals(walk.v))) {
        gob.setattr(walk);
      }
    } else if (type == 4 || type == 10 || type == 11) {
      int word = in.small(4);
      long target = Integer.toUnsignedLong(word);
      Class<?> kind = type == 4 ? LinMove.class : type == 10 ? Following.class : Homing.class;
      if (word == -1) {
        if (kind.isInstance(now) || Utils.faulty("stop")) {
          gob.delattr(Moving.class);
        }
      } else if (type == 10) {
        gob.setattr(new Following(target));
      } else if (type == 11) {
        Homing homing = now instanceof Homing old && old.tgt == target ? old : new Homing(target);
        homing.tc = point(in);
        homing.v = in.small(4) * 11.0 / 1024;
        gob.setattr(homing);
      } else if (now instanceof LinMove walk) {
        walk.step((word & Integer.MAX_VALUE) / 1024.0, word < 0 ? in.small(4) / 1024.0 : -1);
      }
    }
  }

  static Coord2d point(Message in) {
    return new Coord2d(in.small(4) * 11.0 / 1024, in.small(4) * 11.0 / 1024);
  }
}
