package hafensim.internal.replay.output.text;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Says whose code computed which fields. */
public final class Credits {
  private Credits() {}

  /** A line for each origin that some of the fields have. None for the model. */
  public static List<String> of(Provenance provenance, Collection<Field> fields) {
    List<String> lines = new ArrayList<>();
    for (Origin origin : provenance.client() ? List.of(Origin.values()) : List.<Origin>of()) {
      List<Field> theirs = provenance.among(fields, origin);
      if (!theirs.isEmpty()) {
        lines.add(
            (origin == Origin.UNSUPPORTED ? origin.toString() : "by " + origin)
                + ": "
                + FieldPatterns.shorten(theirs));
      }
    }
    return lines;
  }
}
