package hafensim.internal.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;

/** A way in which a replay is not the session. */
public record Caveat(String text, Kind kind) {
  public enum Kind {
    /** It comes with the territory, so only an account of the replay tells of it. */
    NOTE,
    /** It explains why some values are absent. */
    ABSENCE,
    /** Values are there, and may not be what the user thinks. */
    WARNING
  }

  private static final int MOST_NAMED = 24;

  /** The one warning that names the resources that we do not have. */
  public static Caveat missing(SortedSet<String> resources) {
    List<String> named =
        new ArrayList<>(resources).subList(0, Math.min(resources.size(), MOST_NAMED));
    int more = resources.size() - named.size();
    return new Caveat(
        "values that depend on missing resources are absent (--resources says where to look): "
            + String.join(", ", named)
            + (more == 0 ? "" : " and " + more + " more, which `info` lists"),
        Kind.ABSENCE);
  }

  /** Whether the user should hear of it without asking. */
  public boolean warning() {
    return kind != Kind.NOTE;
  }
}
