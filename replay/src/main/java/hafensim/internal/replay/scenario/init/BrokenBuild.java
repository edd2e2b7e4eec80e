package hafensim.internal.replay.scenario.init;

import hafensim.internal.replay.output.text.Plain;
import java.util.List;
import java.util.stream.Collectors;

/** Thrown when the client has a fault that no suite should accept. It is reported as a finding. */
public final class BrokenBuild extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a line for each thing that is wrong, and for what to do next. */
  BrokenBuild(List<String> lines) {
    super(
        lines.stream()
            .map(line -> "  " + Plain.line(line) + "\n")
            .collect(
                Collectors.joining(
                    "",
                    "Wrote nothing, since a suite made from this build would accept its faults.\n",
                    "")));
  }
}
