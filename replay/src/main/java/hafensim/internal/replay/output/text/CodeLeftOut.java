package hafensim.internal.replay.output.text;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.sim.Gap;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;

/** Tells the user which code in a scenario's resources was not given to the client. */
public final class CodeLeftOut {
  private CodeLeftOut() {}

  /** Takes the finder that the client's resources came from. */
  public static List<Gap> of(ResourceFinder finder) {
    SortedMap<String, Path> places = finder.codeLeftOut();
    if (places.isEmpty()) {
      return List.of();
    }
    String flags =
        places.values().stream()
            .map(place -> "--resources " + Plain.argument(place.toString()))
            .distinct()
            .collect(joining(" "));
    return List.of(
        Gap.of(
                "the code of " + String.join(", ", places.keySet()),
                "a scenario's resources give facts and art alone")
            .remedy("if you trust that code, add " + flags));
  }
}
