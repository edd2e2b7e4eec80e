package hafensim.internal.replay.serve;

import hafensim.internal.replay.engine.Source;
import java.util.ArrayList;
import java.util.List;

/** The session, resources and options that the server uses for every login. */
public record ServedSession(
    Source source, Outline outline, ServedResources resources, Viewing viewing) {
  /** What the screen will lack, or have in place of the log's. */
  public List<String> limits() {
    List<String> limits = new ArrayList<>();
    limits.add(
        "not shown: frame times and settings, which are the client's own"
            + (outline.hasModels ? "" : "; models and equipment, since this session has none"));
    if (!outline.composites.isEmpty() && !outline.hasModels) {
      limits.add(
          "so people and animals are " + (resources.marker() == null ? "unseen" : "pyramids"));
    }
    if (outline.recordedTiles.isEmpty()) {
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
    limits.addAll(widgets().limits(this));
    if (outline.hasActions) {
      limits.add("not played: the scenario's keys, clicks and `do:`; the window takes your own");
    }
    return limits;
  }

  public boolean logsInByItself() {
    return widgets().base == ShownWidgets.Base.OWN;
  }

  /** Each login needs a new one. */
  ShownWidgets widgets() {
    return new ShownWidgets(outline, resources, viewing);
  }

  public List<String> warnings() {
    return resources.warnings();
  }
}
