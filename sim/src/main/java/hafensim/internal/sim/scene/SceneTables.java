package hafensim.internal.sim.scene;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists the rows of the scene's tables. */
final class SceneTables {

  /** A busy village has 25,000. */
  private static final int MAX_SPROUTS = 1_000_000;

  private SceneTables() {}

  static List<List<Datum>> rows(Table table, List<Gob> present, Settings settings, Movers movers) {
    if (table == Table.SPROUTS
        && present.stream()
                .mapToLong(gob -> gob.drawable == null ? 0 : gob.drawable.sprouts())
                .sum()
            > MAX_SPROUTS) {
      throw new BadInput(
          "there are more sprouts than the limit of " + MAX_SPROUTS + " that a table lists");
    }
    List<Gob> gobs = new ArrayList<>(present);
    gobs.sort(Comparator.<Gob>comparingLong(gob -> gob.id).thenComparingInt(gob -> gob.firstFrame));
    List<List<Datum>> rows = new ArrayList<>();
    for (Gob gob : gobs) {
      switch (table) {
        case OVERLAYS -> addOverlays(gob, rows);
        case POSITIONS -> rows.add(position(gob, movers));
        case MOVES -> addMove(gob, rows);
        case SPROUTS -> addSprouts(gob, rows);
        case GOBS -> rows.add(describe(gob, settings));
        default -> throw new IllegalArgumentException(table.toString());
      }
    }
    return rows;
  }

  private static List<Datum> position(Gob gob, Movers movers) {
    Drawn drawn = movers.drawn(gob);
    return drawn != null
        ? drawn.row()
        : List.of(
            new Datum.Count(gob.id),
            Datum.ABSENT,
            Datum.ABSENT,
            new Datum.Text(gob.motion().toString()));
  }

  private static void addOverlays(Gob gob, List<List<Datum>> rows) {
    List<Overlay> overlays = new ArrayList<>(gob.overlays);
    overlays.sort(Comparator.comparingInt(overlay -> overlay.id));
    for (Overlay overlay : overlays) {
      boolean sure = gob.doubt == Gob.Doubt.NONE;
      rows.add(
          List.of(
              new Datum.Count(gob.id),
              new Datum.Count(overlay.id),
              overlay.resourceInDoubt ? Datum.UNKNOWN : new Datum.Text(overlay.resource.name()),
              new Datum.Text(overlay.state.toString()),
              sure ? new Datum.Flag(overlay.entered && gob.inScene) : Datum.UNKNOWN,
              sure ? new Datum.Flag(overlay.ending) : Datum.UNKNOWN));
    }
  }

  private static void addMove(Gob gob, List<List<Datum>> rows) {
    if (gob.movement != null) {
      Map<String, Datum> cells = new HashMap<>(gob.movement.cells());
      cells.put("gob", new Datum.Count(gob.id));
      rows.add(
          Table.MOVES.columns().stream()
              .map(column -> cells.getOrDefault(column, Datum.ABSENT))
              .toList());
    }
  }

  private static void addSprouts(Gob gob, List<List<Datum>> rows) {
    Planting planting = gob.drawable == null ? null : gob.drawable.planting();
    if (planting != null) {
      rows.addAll(planting.rows(gob.id));
    }
  }

  private static List<Datum> describe(Gob gob, Settings settings) {
    Drawable drawable = gob.drawable;
    double x = gob.place.x() * Attribute.Move.UNITS_A_STEP;
    double y = gob.place.y() * Attribute.Move.UNITS_A_STEP;
    float swayX = (float) x;
    float swayY = -(float) y;
    if (settings.get(BuiltInSetting.OFFSET) instanceof Choice.Point offset) {
      swayX -= (float) offset.x();
      swayY += (float) offset.y();
    }
    boolean effects = settings.on(BuiltInSetting.TREE_EFFECTS);
    Datum noOrigin = gob.swayInDoubt() ? Datum.UNKNOWN : Datum.ABSENT;
    return List.of(
        new Datum.Count(gob.id),
        drawable == null ? Datum.ABSENT : new Datum.Text(drawable.resource().name()),
        drawable == null || drawable.state() == null
            ? Datum.ABSENT
            : new Datum.Text(drawable.state().toString()),
        new Datum.Real(x),
        new Datum.Real(y),
        new Datum.Real(gob.angle()),
        new Datum.Flag(gob.virtual),
        gob.doubt == Gob.Doubt.NONE ? new Datum.Count(gob.overlays.size()) : Datum.UNKNOWN,
        drawable != null && drawable.unknown()
            ? Datum.UNKNOWN
            : new Datum.Count(drawable == null ? 0 : drawable.sprouts()),
        gob.swayInDoubt() && effects ? Datum.UNKNOWN : new Datum.Flag(gob.sways && effects),
        gob.sways ? new Datum.Real(swayX) : noOrigin,
        gob.sways ? new Datum.Real(swayY) : noOrigin);
  }
}
