package hafensim.internal.replay.output.text;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Says whose code computed which fields. It omits unsupported fields, which are reported as gaps.
 */
public final class Credits {
  private Credits() {}

  /** A line for each origin that some of the fields have. None for the model. */
  public static List<String> of(Provenance provenance, Collection<Field> fields) {
    List<String> lines = new ArrayList<>();
    for (Origin origin : provenance.client() ? List.of(Origin.values()) : List.<Origin>of()) {
      List<Field> theirs = provenance.among(fields, origin);
      if (!theirs.isEmpty() && origin != Origin.UNSUPPORTED) {
        lines.add("by " + origin + ": " + FieldPatterns.shorten(theirs));
      }
    }
    return lines;
  }

  /** One line for a client, or none for the model. */
  public static String line(Provenance provenance, Collection<Field> fields) {
    List<Field> others = new ArrayList<>(fields);
    boolean anyOwn = others.removeAll(provenance.among(fields, Origin.CLIENT));
    List<String> parts = new ArrayList<>(of(provenance, others));
    if (anyOwn) {
      parts.add("by " + Origin.CLIENT + ": " + (parts.isEmpty() ? "every field" : "the rest"));
    }
    return parts.isEmpty() ? "" : "computed " + String.join("; ", parts);
  }

  /** Joins the lines of the sides A and B, either of which may be empty. */
  public static String ofBoth(String a, String b) {
    if (a.equals(b)) {
      return a.isEmpty() ? "" : "A and B: " + a;
    }
    return a.isEmpty() ? "B: " + b : "A: " + a + (b.isEmpty() ? "" : ". B: " + b);
  }
}
