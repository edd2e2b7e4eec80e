package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/**
 * A way in which a wait for a resource can be seen.
 *
 * @param check an expression that holds where it does not show
 */
record Harm(String text, String check, Predicate<Frame> shows) {
  /** Takes the resource's id, and the first delta that needs it for each object. */
  static List<Harm> possible(Frame frame, int id, Collection<Input.ObjectDelta> deltas) {
    List<Harm> harms = new ArrayList<>(List.of(noWeather(id)));
    for (Input.ObjectDelta delta : deltas) {
      List<List<Datum>> rows = frame.view().rows(Table.GOBS, delta.id());
      Attribute blocked =
          delta.attributes().stream()
              .filter(each -> each instanceof Attribute.OfResource user && user.resource() == id)
              .findFirst()
              .orElseThrow();
      if (rows.isEmpty()) {
        if (!delta.virtual()) {
          harms.add(noObject(delta.id()));
        }
      } else if (blocked instanceof Attribute.OverlaySet set && set.persistent()) {
        harms.add(noOverlay(delta.id(), set.overlay()));
      } else if (blocked instanceof Attribute.Drawable
          && rows.get(0).get(1) instanceof Datum.Text old
          && old.text().matches("[\\w/-]+")) {
        harms.add(oldLook(delta.id(), old));
      }
    }
    return harms;
  }

  private static Harm noWeather(int id) {
    return new Harm(
        "a weather was not drawn",
        "\"#" + id + "\" not in weather.held",
        frame ->
            frame.read(BuiltInField.WEATHER_HELD) instanceof Datum.Names held
                && held.names().contains("#" + id));
  }

  private static Harm noObject(long gob) {
    return new Harm(
        "object " + gob + " did not appear",
        "present(gob(" + gob + "))",
        frame -> frame.view().rows(Table.GOBS, gob).isEmpty());
  }

  private static Harm noOverlay(long gob, int overlay) {
    return new Harm(
        "object " + gob + " was missing an overlay",
        "present(overlay(" + gob + ", " + overlay + "))",
        frame ->
            frame.view().rows(Table.OVERLAYS, gob).stream()
                .noneMatch(row -> row.get(1).equals(new Datum.Count(overlay))));
  }

  private static Harm oldLook(long gob, Datum.Text old) {
    return new Harm(
        "object " + gob + " kept its old look",
        "gob(" + gob + ").resource != \"" + old.text() + "\"",
        frame ->
            frame.view().rows(Table.GOBS, gob).stream().anyMatch(row -> row.get(1).equals(old)));
  }
}
