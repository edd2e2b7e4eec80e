package haven.res.lib.svaj;

import haven.Coord;
import haven.GAttrib;
import haven.Gob;
import haven.Message;
import io.brodgar.perf.Performance;

/** The attribute of an object that sways, and the code that gives it one. */
public final class GobSvaj implements GAttrib.Parser {
  record State(Coord origin) {}

  private Gob gob;

  @Override
  public void apply(Gob swaying, Message state) {
    GobSvaj attribute = new GobSvaj();
    attribute.gob = swaying;
    swaying.attr.put(GobSvaj.class, attribute);
  }

  State st() {
    return new State(new Coord((float) gob.rc.x(), -(float) gob.rc.y()));
  }

  State placestate() {
    return Performance.treeEffects ? st() : null;
  }
}
