package haven;

import java.util.Arrays;
import java.util.function.Supplier;

/** What the attributes of a delta do to one of the stand-in client's objects. */
final class Attributes implements OCache.Delta {
  /** The last that any object was given, for a profile's lines. */
  static int health = -1;

  /** The bone of the last equipment. */
  static String equipment = "";

  static Supplier<Resource> pose = () -> null;

  @Override
  public void apply(Gob gob, OCache.AttrDelta attribute) {
    Message in = new Message(attribute.rbuf);
    if (attribute.type == 1) {
      gob.rc = Moving.point(in);
      if (gob.moving instanceof Homing homing) {
        homing.dist = 0;
      }
      gob.a = in.small(2) / 65536.0 * Math.PI * 2;
    } else if (attribute.type == 2) {
      int word = in.small(2);
      Resource res = resource(gob, word);
      if (Utils.faulty("kiln-throws") && res.name.endsWith("/kiln")) {
        Brittle.fail();
      }
      byte[] state = state(word, in);
      if (!(gob.attr.get(Drawable.class) instanceof Drawable old
          && old.rres == res
          && Arrays.equals(old.sdt.rbuf, state))) {
        gob.attr.put(Drawable.class, new Drawable(gob, res, state));
      }
    } else if (attribute.type == 6) {
      gob.attr.put(Drawable.class, new Drawable.Composite(resource(gob, in.small(2))));
    } else if (attribute.type == 18) {
      equipment = in.small(1) == 0xff ? "" : in.string();
    } else if (attribute.type == 14) {
      health = in.small(1);
      gob.setattr(new GobHealth(health));
    } else if (attribute.type == 16) {
      in.bytes(2);
      Session.CachedRes.Ref first = gob.glob.sess.resource(in.small(2)).ref;
      pose = () -> first.res;
    } else if (attribute.type == 12 && !Utils.faulty("no-overlays")) {
      overlay(gob, in, attribute.old);
    } else if (attribute.type == 20
        && resource(gob, in.small(2)).code("objdelta") instanceof GAttrib.Parser parser
        && !Utils.faulty("sway")) {
      parser.apply(gob, new Message(in.bytes(in.small(1))));
    } else {
      Moving.apply(gob, attribute.type, in);
    }
  }

  private static void overlay(Gob gob, Message in, boolean old) {
    int idWord = in.small(4);
    int word = in.small(2);
    int id = idWord >>> 1;
    boolean persistent = (idWord & 1) != 0;
    Gob.Overlay known =
        gob.ols.stream().filter(overlay -> overlay.id == id).findFirst().orElse(null);
    byte[] state = word == 0xffff ? null : state(word, in);
    if (state == null) {
      if (known != null && known.spr instanceof Sprite.CDel gradual) {
        gradual.delete();
      } else if (!Utils.faulty("overlays")) {
        gob.remove(known);
      }
    } else if (known != null && Arrays.equals(known.sm.sdt, state)) {
      return;
    } else if (known != null && known.spr instanceof Sprite.CUpd updatable) {
      updatable.update(new Message(state));
      known.sm.sdt = state;
    } else if (known != null || persistent || isNewer(id, gob.lastTransient)) {
      Gob.Overlay added = new Gob.Overlay(gob, id, persistent, state, resource(gob, word));
      if (old) {
        added.spr.age();
      }
      gob.addol(added, false);
      gob.lastTransient = gob.remove(known) || persistent ? gob.lastTransient : id;
    }
  }

  private static boolean isNewer(int id, int last) {
    return last == 0 || 2 * id - 2 * last > 0 || Utils.faulty("order");
  }

  private static Resource resource(Gob gob, int word) {
    return gob.glob.sess.resource(word & 0x7fff).ref.get();
  }

  private static byte[] state(int word, Message in) {
    return in.bytes(word < 0x8000 ? 0 : in.small(1));
  }
}
