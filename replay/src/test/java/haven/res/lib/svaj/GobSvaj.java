package haven.res.lib.svaj;

import haven.Coord2d;
import haven.GAttrib;
import haven.Gob;
import haven.Message;
import io.brodgar.perf.Performance;

/** The attribute of an object that sways, and the code that gives it one. */
public final class GobSvaj extends GAttrib implements GAttrib.Parser {
  record State(Coord2d origin) {}

  private final Gob gob;

  public GobSvaj() {
    this(null);
  }

  private GobSvaj(Gob gob) {
    this.gob = gob;
  }

  @Override
  public void apply(Gob swaying, Message state) {
    swaying.setattr(new GobSvaj(swaying));
  }

  State st() {
    return new State(new Coord2d((float) gob.rc.x(), -(float) gob.rc.y()));
  }

  State placestate() {
    return Performance.treeEffects ? st() : null;
  }
}
