package hafensim.internal.sim.scene;

import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** What the scene has needed to know, and could not. */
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

  List<Caveat> caveats() {
    List<Caveat> caveats = new ArrayList<>();
    if (!missing.isEmpty()) {
      caveats.add(Caveat.missing(missing));
    }
    if (!opaque.isEmpty()) {
      String why =
          ", since only their code knows whether these update in place: "
              + String.join(", ", opaque);
      caveats.add(
          new Caveat(
              "overlays.added is unknown" + why,
              Caveat.Kind.UNKNOWN,
              "overlays.added" + why,
              Topic.OBJECTS.fields()));
    }
    if (transients > 0) {
      caveats.add(
          new Caveat(
              "the log does not say when sprites finish, so transient overlays ("
                  + transients
                  + " here) stay until they are removed",
              Caveat.Kind.NOTE));
    }
    return caveats;
  }
}
