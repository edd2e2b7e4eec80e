package haven;

import haven.render.RenderTree;
import java.util.ArrayList;
import java.util.List;

/** A fork's own attribute, which no server sends. It is drawn as two nodes under its own. */
final class Halo extends GAttrib implements RenderTree.Node {
  /** A fork's own sprite. */
  static class Glow extends Sprite {
    Glow(Gob gob) {
      super(() -> gob, null);
    }
  }

  final List<RenderTree.Slot> slots = new ArrayList<>();

  /** Gives an object one of these, and an overlay too. */
  static void decorate(Gob gob) {
    Halo halo = new Halo();
    gob.setattr(halo);
    gob.slots.forEach(slot -> slot.add(halo));
    gob.addol(new Gob.Overlay(gob, new Glow(gob) {}), false);
  }

  @Override
  public void added(RenderTree.Slot slot) {
    slots.add(slot);
    slot.add(RenderTree.GROUP);
    slot.add(RenderTree.GROUP);
  }
}
