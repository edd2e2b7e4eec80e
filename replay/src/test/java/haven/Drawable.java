package haven;

import haven.render.RenderTree;
import java.util.List;

/** What an object is drawn as. */
final class Drawable implements Sprite.Owner {
  /** Takes a drawable's place, and has no sprite. */
  record Composite(Resource baseres) {}

  final Gob gob;
  final Resource rres;
  final Message sdt;
  final Sprite spr;

  /** It is drawn where its object is. */
  final List<RenderTree.Slot> slots;

  Drawable(Gob gob, Resource res, byte[] state) {
    this.gob = gob;
    this.slots = gob.slots;
    this.rres = res;
    this.sdt = new Message(state);
    this.spr = Sprite.create(this, res, state);
  }

  @Override
  public Gob gob() {
    return gob;
  }
}
