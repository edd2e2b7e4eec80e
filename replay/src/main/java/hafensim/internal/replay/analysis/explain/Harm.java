package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A visible effect of waiting for a resource. */
record Harm(String text, Predicate<Frame> shows) {
  private static final int TILESETS = Table.GRIDS.columns().indexOf("tilesets");
  private static final int DRAWN = Table.WEATHER.columns().indexOf("drawn");

  /**
   * What would show that a delta waits for a resource; null if nothing would.
   *
   * @param label the resource's name, or {@code #ID}
   * @param withdrawn whether the server no longer wants what the delta builds from it
   */
  static @Nullable Harm toObject(
      Frame frame, Input.ObjectDelta delta, int id, String label, boolean withdrawn) {
    List<List<Datum>> rows = frame.view().rows(Table.GOBS, delta.id());
    Attribute blocked = blocked(delta, id);
    if (rows.isEmpty()) {
      return delta.virtual() ? null : noObject(delta.id());
    } else if (withdrawn) {
      return null;
    } else if (blocked instanceof Attribute.OverlaySet set && set.persistent()) {
      return noOverlay(delta.id(), set.overlay());
    }
    return blocked instanceof Attribute.Drawable
            && rows.get(0).get(1) instanceof Datum.Text old
            && !old.text().equals(label)
        ? oldLook(delta.id(), old)
        : null;
  }

  private static Attribute blocked(Input.ObjectDelta delta, int id) {
    return delta.attributes().stream()
        .filter(each -> each instanceof Attribute.OfResource user && user.resource() == id)
        .findFirst()
        .orElseThrow();
  }

  /** Whether it is that overlay for which the delta needs the resource. */
  static boolean isFor(int overlay, Input.ObjectDelta delta, int id) {
    return blocked(delta, id) instanceof Attribute.OverlaySet set && set.overlay() == overlay;
  }

  static Harm noWeather(String label) {
    return new Harm(
        "a weather was not drawn",
        frame ->
            frame.view().rows(Table.WEATHER).stream()
                .anyMatch(
                    row ->
                        row.get(0).equals(new Datum.Text(label))
                            && row.get(DRAWN).equals(new Datum.Flag(false))));
  }

  static Harm noGround(String label) {
    return new Harm(
        "some of the ground could not be drawn",
        frame ->
            frame.view().rows(Table.GRIDS).stream()
                .anyMatch(
                    row ->
                        row.get(2).equals(Datum.ABSENT)
                            && row.get(TILESETS) instanceof Datum.Names tilesets
                            && tilesets.names().contains(label)));
  }

  private static Harm noObject(long gob) {
    return new Harm(
        "object " + gob + " did not appear", frame -> frame.view().rows(Table.GOBS, gob).isEmpty());
  }

  private static Harm noOverlay(long gob, int overlay) {
    return new Harm(
        "object " + gob + " was missing an overlay",
        frame ->
            frame.view().rows(Table.OVERLAYS, gob).stream()
                .noneMatch(row -> row.get(1).equals(new Datum.Count(overlay))));
  }

  private static Harm oldLook(long gob, Datum.Text old) {
    return new Harm(
        "object " + gob + " kept its old look",
        frame ->
            frame.view().rows(Table.GOBS, gob).stream().anyMatch(row -> row.get(1).equals(old)));
  }
}
