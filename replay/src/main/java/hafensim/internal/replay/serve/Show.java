package hafensim.internal.replay.serve;

import hafensim.internal.recorder.log.recording.RawParts;
import hafensim.internal.replay.engine.Source;
import java.util.ArrayList;
import java.util.List;

/** All that is the same for each login. */
public record Show(Source source, Outline outline, RawParts raw, Supply supply, Viewing viewing) {
  /** What the screen will lack, or have in place of the log's. */
  public List<String> limits() {
    List<String> limits = new ArrayList<>();
    limits.add(
        "not shown: frame times and settings, which are the client's own"
            + (raw.hasModels() ? "" : "; models and equipment, since this session has none"));
    if (!outline.composites.isEmpty() && !raw.hasModels()) {
      limits.add("so people and animals are " + (supply.marker() == null ? "unseen" : "pyramids"));
    }
    if (!raw.hasMap()) {
      limits.add(
          outline.grids.isEmpty()
              ? "there is no map, so the ground is flat grass"
              : "there is no layout of tiles, so the ground is "
                  + (outline.hasHeights() ? "" : "flat, ")
                  + "in strips of each tileset");
    }
    if (outline.firstLight == null) {
      limits.add("there is no light, so daylight is added");
    }
    return limits;
  }

  public List<String> warnings() {
    return supply.warnings();
  }
}
