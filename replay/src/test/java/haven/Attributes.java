package haven;

import haven.res.lib.svaj.GobSvaj;
import java.util.Arrays;

/** What the attributes of a delta do to one of the stand-in client's objects. */
final class Attributes implements OCache.Delta {
  @Override
  public void apply(Gob gob, OCache.AttrDelta attribute) {
    Message in = new Message(attribute.rbuf);
    if (attribute.type == 2) {
      int word = in.small(2);
      Resource res = resource(gob, word);
      byte[] state = state(word, in);
      if (!(gob.attr.get(Drawable.class) instanceof Drawable old
          && old.rres == res
          && Arrays.equals(old.state, state))) {
        gob.attr.put(Drawable.class, new Drawable(res, state));
      }
    } else if (attribute.type == 12) {
      overlay(gob, in.small(4), in.small(2), in);
    } else if (attribute.type == 20
        && resource(gob, in.small(2)).name.equals("lib/svaj")
        && !Utils.faulty("sway")) {
      gob.attr.put(GobSvaj.class, new GobSvaj());
    }
  }

  private static void overlay(Gob gob, int idWord, int word, Message in) {
    int id = idWord >>> 1;
    boolean persistent = (idWord & 1) != 0;
    Gob.Overlay known =
        gob.ols.stream().filter(overlay -> overlay.id == id).findFirst().orElse(null);
    byte[] state = word == 0xffff ? null : state(word, in);
    if (state == null) {
      if (known != null && known.spr instanceof Sprite.CDel) {
        known.spr.ticksLeft = Math.min(known.spr.ticksLeft, 5 + id % 7);
      } else if (!Utils.faulty("overlays")) {
        gob.ols.remove(known);
      }
    } else if (known != null
        && (known.spr instanceof Sprite.CUpd || Arrays.equals(known.sm.state, state))) {
      known.sm.state = state;
    } else if (known != null
        || persistent
        || gob.lastTransient == 0
        || 2 * id - 2 * gob.lastTransient > 0) {
      gob.addol(new Gob.Overlay(gob, id, persistent, state, resource(gob, word)), false);
      gob.lastTransient = gob.ols.remove(known) || persistent ? gob.lastTransient : id;
    }
  }

  private static Resource resource(Gob gob, int word) {
    return gob.glob.sess.resource(word & 0x7fff).ref.get();
  }

  private static byte[] state(int word, Message in) {
    return in.bytes(word < 0x8000 ? 0 : in.small(1));
  }
}
