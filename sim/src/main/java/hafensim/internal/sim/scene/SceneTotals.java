package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;

/** Running totals over the objects that are present, so that reading one costs nothing. */
final class SceneTotals {
  private long gobs;
  private long overlays;
  private long plumes;
  private long plumesShown;
  private long sprouts;
  private long swaying;
  private long moving;
  private long unknownDrawables;
  private long doubtfulOverlays;
  private long doubtfulGobs;
  private long doubtfulSways;

  long overlaysAdded;
  boolean overlaysAddedInDoubt;

  /** Counts the object in, with 1, or out, with -1. It must not change while it is counted in. */
  void count(Gob gob, int sign) {
    if (!gob.present()) {
      return;
    }
    gobs += sign;
    moving += gob.movement != null ? sign : 0;
    swaying += gob.sways ? sign : 0;
    doubtfulSways += gob.swayInDoubt() ? sign : 0;
    doubtfulOverlays += gob.doubt != Gob.Doubt.NONE ? sign : 0;
    doubtfulGobs += gob.doubt == Gob.Doubt.EVERYTHING ? sign : 0;
    if (gob.drawable != null) {
      sprouts += (long) sign * gob.drawable.sprouts();
      unknownDrawables += gob.drawable.unknown() ? sign : 0;
    }
    overlays += (long) sign * gob.overlays.size();
    for (int i = 0; gob.hasHadPlume && i < gob.overlays.size(); i++) {
      Overlay overlay = gob.overlays.get(i);
      if (overlay.plume != null) {
        plumes += sign;
        plumesShown += overlay.entered && gob.inScene ? sign : 0;
      }
    }
  }

  Datum read(BuiltInField field, Settings settings) {
    return switch (field) {
      case GOBS_COUNT -> unless(doubtfulGobs > 0, gobs);
      case MOVES_COUNT -> unless(doubtfulGobs > 0, moving);
      case OVERLAYS_COUNT -> unless(doubtfulOverlays > 0, overlays);
      case OVERLAYS_ADDED -> unless(overlaysAddedInDoubt, overlaysAdded);
      case PLUMES_COUNT -> unless(doubtfulOverlays > 0, plumes);
      case PLUMES_SHOWN -> unless(doubtfulOverlays > 0, plumesShown);
      case SPROUTS_DRAWN -> unless(doubtfulGobs + unknownDrawables > 0, sprouts);
      case SWAY_ACTIVE ->
          settings.on(BuiltInSetting.TREE_EFFECTS)
              ? unless(doubtfulGobs + doubtfulSways > 0, swaying)
              : unless(doubtfulGobs > 0, 0);
      default -> throw new IllegalArgumentException(field.toString());
    };
  }

  private static Datum unless(boolean inDoubt, long count) {
    return inDoubt ? Datum.UNKNOWN : new Datum.Count(count);
  }
}
