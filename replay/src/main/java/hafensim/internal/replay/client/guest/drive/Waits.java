package hafensim.internal.replay.client.guest.drive;

import static java.util.stream.Collectors.joining;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Lists the objects that kept waiting although their resources had arrived, grouped by what they
 * waited for.
 */
final class Waits {
  private static final int MOST_NAMED = 5;

  private final SortedMap<String, SortedSet<Long>> objects = new TreeMap<>();

  /**
   * Notes one.
   *
   * @param loading the client's own {@code Loading}, if it is known
   */
  void add(long id, @Nullable Object loading) {
    String what = "something that the client does not name";
    if (loading instanceof Throwable thrown) {
      what =
          thrown.getClass().getName()
              + (thrown.getMessage() == null ? "" : " (" + thrown.getMessage() + ")");
    }
    if (objects.size() < MOST_NAMED || objects.containsKey(what)) {
      objects.computeIfAbsent(what, key -> new TreeSet<>()).add(id);
    }
  }

  List<Gap> gaps() {
    return objects.entrySet().stream().map(each -> gap(each.getKey(), each.getValue())).toList();
  }

  private static Gap gap(String what, SortedSet<Long> ids) {
    return Gap.of(
            (ids.size() == 1 ? "object " : "objects ")
                + ids.stream().limit(MOST_NAMED).map(String::valueOf).collect(joining(", "))
                + (ids.size() > MOST_NAMED ? " and " + (ids.size() - MOST_NAMED) + " more" : ""),
            "this client kept " + (ids.size() == 1 ? "it" : "them") + " waiting for " + what)
        .in(Topic.OBJECTS.fields());
  }
}
