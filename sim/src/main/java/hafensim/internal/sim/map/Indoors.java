package hafensim.internal.sim.map;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the fork's rule for whether the player is indoors. No message says so. The rule uses the
 * ground nearby, since void surrounds a house and rock surrounds a mine.
 */
public final class Indoors {
  private static final float INDOORS_FROM = 0.5f;
  private static final double SECONDS_BETWEEN = 1;

  private final Terrain terrain;
  private Input.@Nullable Grid judged;
  private double timer;
  private boolean indoors;

  /** Whether it hangs on a tileset that we lack. It is then taken to be outdoors. */
  private boolean inDoubt;

  private boolean everInDoubt;
  private boolean everBlind;

  public Indoors(Terrain terrain) {
    this.terrain = terrain;
  }

  public void revisit(double dt) {
    Input.Grid grid = terrain.underCamera();
    if (grid == null) {
      everBlind |= judged == null && terrain.gridCount() > 0;
      return;
    }
    if (judged != null && judged.identity() == grid.identity()) {
      timer -= dt;
      if (timer > 0) {
        return;
      }
    }
    Terrain.Share share = terrain.share();
    if (share != null) {
      judged = grid;
      timer = SECONDS_BETWEEN;
      indoors = share.least() >= INDOORS_FROM;
      inDoubt = !indoors && share.most() >= INDOORS_FROM;
      everInDoubt |= inDoubt;
    }
  }

  /** Takes the live client's own. */
  public void adopt(boolean verdict) {
    indoors = verdict;
  }

  public boolean indoors() {
    return indoors;
  }

  public Datum read() {
    return inDoubt ? Datum.UNKNOWN : new Datum.Flag(indoors);
  }

  public List<Gap> gaps() {
    String why =
        everInDoubt
            ? "some tilesets are missing"
            : "the camera is never on a grid that is held (--set camera=X,Y)";
    return everInDoubt || (everBlind && judged == null)
        ? List.of(
            Gap.of(
                    "the clouds",
                    why
                        + ", so ambience may withhold them where the fork would judge it indoors"
                        + " and draw them")
                .as(Gap.Kind.INEXACT))
        : List.of();
  }
}
