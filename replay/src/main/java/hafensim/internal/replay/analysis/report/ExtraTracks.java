package hafensim.internal.replay.analysis.report;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Provenance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows the values that only some pages plot: a client's own fields, and the light as it is
 * drawn.
 */
final class ExtraTracks implements Listener {
  /** Each has a plot or a row. */
  static final int MOST_OWN = 16;

  /** The own fields share these, so that many of them do not make a huge page. */
  private static final int OWN_POINTS = 4 * Series.MOST_SHOWN;

  /** Each colour that the scene is lit with, and the server's that it comes from. */
  private static final Map<Field, Field> DRAWN =
      Map.of(
          BuiltInField.DRAWN_AMB, BuiltInField.LIGHT_AMB,
          BuiltInField.DRAWN_DIF, BuiltInField.LIGHT_DIF,
          BuiltInField.DRAWN_SPC, BuiltInField.LIGHT_SPC);

  private final List<OwnField> declared;
  private final Map<Field, Series> all = new LinkedHashMap<>();
  private final Set<Field> parted = Field.newSet();

  ExtraTracks(List<OwnField> declared) {
    this.declared = declared;
    DRAWN.keySet().stream().sorted(Field::compare).forEach(field -> all.put(field, new Series()));
    int count = Math.min(declared.size(), MOST_OWN);
    for (OwnField field : declared.subList(0, count)) {
      int shown = Math.min(OWN_POINTS / count, Series.MOST_SHOWN);
      all.put(field, new Series(Series.MOST_HELD / Series.MOST_SHOWN * shown, shown));
    }
  }

  @Override
  public void frame(Frame frame) {
    all.forEach(
        (field, series) -> {
          Datum value = frame.read(field);
          series.add(frame.nanos(), value);
          Field sent = DRAWN.get(field);
          if (sent != null && !value.equals(frame.read(sent))) {
            parted.add(field);
          }
        });
  }

  /** The own fields that were followed, and the drawn colours that were not always the server's. */
  List<Field> fields() {
    return all.keySet().stream()
        .filter(field -> field instanceof OwnField || parted.contains(field))
        .toList();
  }

  /** Those of them that the engine has, by name. */
  Map<String, Series> series(Provenance provenance) {
    Map<String, Series> named = new LinkedHashMap<>();
    fields().stream()
        .filter(field -> provenance.of(field) != Origin.UNSUPPORTED)
        .forEach(field -> named.put(field.toString(), all.get(field)));
    return named;
  }

  List<Gap> leftOut() {
    return declared.size() <= MOST_OWN
        ? List.of()
        : List.of(
            PageLimit.on(
                "the plots of "
                    + declared.stream().skip(MOST_OWN).map(OwnField::name).collect(joining(", ")),
                "the profile's first " + MOST_OWN + " fields"));
  }
}
