package haven;

import haven.render.RenderTree;
import java.awt.Color;

/** The sun. */
final class DirLight implements RenderTree.Node {
  final float[] amb;
  final float[] dif;
  final float[] spc;

  DirLight(Color amb, Color dif, Color spc) {
    this.amb = amb.getRGBComponents(null);
    this.dif = dif.getRGBComponents(null);
    this.spc = spc.getRGBComponents(null);
  }
}
