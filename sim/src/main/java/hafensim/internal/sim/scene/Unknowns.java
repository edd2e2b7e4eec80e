package hafensim.internal.sim.scene;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Collects the facts that the scene needed but did not have, and reports them as gaps. */
final class Unknowns {

  private final SortedSet<String> missing = new TreeSet<>();
  private final SortedSet<String> opaque = new TreeSet<>();
  private long transients;

  /** A value has had to be left unknown for want of this resource's facts. */
  void needed(Resource resource) {
    (resource.facts() == null ? missing : opaque).add(resource.describe());
  }

  void transientFinished() {
    transients--;
  }

  void transientAdded() {
    transients++;
  }

  List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>();
    if (!missing.isEmpty()) {
      gaps.add(Gap.ofMissing(missing, Topic.OBJECTS));
    }
    if (!opaque.isEmpty()) {
      String why =
          "only their code knows whether these update in place: " + String.join(", ", opaque);
      gaps.add(Gap.of("overlays.added", why).as(Gap.Kind.UNKNOWN).in(Topic.OBJECTS.fields()));
    }
    if (transients > 0) {
      gaps.add(
          Gap.of(
                  "transient overlays, " + transients + " here",
                  "the log does not say when sprites finish, so they stay until they are removed")
              .as(Gap.Kind.ESTIMATE));
    }
    return gaps;
  }
}
