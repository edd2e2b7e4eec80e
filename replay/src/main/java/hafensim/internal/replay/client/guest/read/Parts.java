package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Lists the attributes and overlays that a client holds on an object, whoever added them. */
final class Parts {
  private record Part(String className, long nodes) {}

  private static final Comparator<Part> ORDER =
      Comparator.comparing(Part::className).thenComparingLong(Part::nodes);

  private Parts() {}

  static List<List<Datum>> rows(Object gob) {
    List<Part> parts = new ArrayList<>();
    ((Map<?, ?>) Peek.get(gob, "attr"))
        .forEach((kind, attribute) -> parts.add(part(attribute, attribute)));
    for (Object overlay : Peek.items(gob, "ols")) {
      // A plain overlay only holds a sprite, whose class says more.
      Object sprite = Peek.is(overlay, "haven.Gob$Overlay") ? Peek.orNull(overlay, "spr") : null;
      parts.add(part(sprite == null ? overlay : sprite, overlay));
    }
    Datum id = new Datum.Count(GobParts.id(gob));
    parts.sort(ORDER);
    List<List<Datum>> rows = new ArrayList<>(parts.size());
    for (Part part : parts) {
      rows.add(List.of(id, new Datum.Text(part.className()), new Datum.Count(part.nodes())));
    }
    return rows;
  }

  /** Its row of the table of health, if the server has sent any. */
  static List<List<Datum>> health(Object gob) {
    Object health = GobParts.health(gob);
    return health == null
        ? List.of()
        : List.of(
            List.of(
                new Datum.Count(GobParts.id(gob)),
                SceneReadings.member(health, "hp") instanceof Number hp
                    ? new Datum.Real(hp.doubleValue())
                    : Datum.UNKNOWN));
  }

  /** The compiler numbers anonymous classes, so their names change from build to build. */
  static Class<?> namedClass(Object instance) {
    Class<?> type = instance.getClass();
    while (type.isAnonymousClass()) {
      type = type.getSuperclass();
    }
    return type;
  }

  private static Part part(Object named, Object placed) {
    long nodes = 0;
    for (Object slot : Peek.has(placed, "slots") ? Peek.items(placed, "slots") : List.of()) {
      nodes += Slots.size(slot);
    }
    return new Part(namedClass(named).getName(), nodes);
  }
}
