package hafensim.internal.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;

/**
 * A way in which a replay is not the session.
 *
 * @param warning whether the user should hear of it without asking, since they can mend it
 */
public record Caveat(String text, boolean warning) {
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
        true);
  }
}
