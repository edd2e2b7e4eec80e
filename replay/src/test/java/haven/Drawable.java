package haven;

import haven.res.lib.plants.GrowingPlant;
import java.util.Collections;

/** What an object is drawn as. */
final class Drawable {
  final Resource rres;
  final byte[] state;
  final Sprite spr;

  Drawable(Resource res, byte[] state) {
    this.rres = res;
    this.state = state;
    this.spr =
        new Sprite(res, Collections.nCopies(res.isCrop() ? GrowingPlant.drawn(20) : 0, "sprout"));
  }
}
