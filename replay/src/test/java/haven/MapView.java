package haven;

import io.brodgar.ambience.Ambience;
import io.brodgar.session.Sessions;

/** The part of a frame that only a session on screen has. */
public final class MapView extends PView {
  public final Glob glob;
  public long plgob = -1;
  public Coord3f centre = new Coord3f(0, 0, 0);

  public MapView(Glob glob) {
    this.glob = glob;
  }

  public Coord3f getcc() {
    return centre;
  }

  public void tick() {
    Coord3f at = getcc();
    Sessions.offsetfor(glob.map);
    Ambience.Sun preview = Ambience.sunpreview();
    if (preview != null && Utils.faulty("sun")) {
      // The server's light ought to go on unseen.
      glob.lightelev = preview.elev();
    }
    glob.weather();
    if (Ambience.cloudson) {
      Ambience.indoors =
          glob.map.startsVoid(new Coord(Math.floor(at.x() / 1100), Math.floor(at.y() / 1100)));
    }
  }
}
