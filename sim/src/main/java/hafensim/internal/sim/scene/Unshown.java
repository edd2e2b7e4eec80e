package hafensim.internal.sim.scene;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.session.Resources;
import hafensim.internal.sim.session.Settings;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Lists the plumes that are not in the scene, and the overlays that may turn out to be plumes, each
 * with why.
 */
final class Unshown {
  private Unshown() {}

  static boolean mayList(Gob gob) {
    return gob.hasHadPlume || gob.oldestWaiting() != null;
  }

  /** Takes objects whether they have joined or not. */
  static List<List<Datum>> rows(
      List<Gob> gobs, Overlays overlays, Settings settings, Resources resources) {
    List<List<Datum>> rows = new ArrayList<>();
    for (Gob gob :
        gobs.stream()
            .filter(each -> each.present() || !each.hasJoined)
            .sorted(Comparator.comparingLong(each -> each.id))
            .toList()) {
      List<Attribute> waiting = gob.waiting();
      boolean unnamed =
          waiting.stream()
              .anyMatch(
                  each ->
                      each instanceof Attribute.OfResource user
                          && !resources.named(user.resource()));
      SortedMap<Integer, List<Datum>> own = new TreeMap<>();
      for (Attribute attribute : waiting) {
        if (attribute instanceof Attribute.OverlaySet set
            && (!resources.named(set.resource())
                || resources.label(set.resource()).equals(Resource.PLUME))) {
          own.put(
              set.overlay(),
              row(
                  gob,
                  set.overlay(),
                  resources.label(set.resource()),
                  settings.dormant(),
                  false,
                  unnamed));
        }
      }
      for (Overlay overlay : gob.overlays) {
        if (overlay.plume != null && !(overlay.entered && gob.inScene)) {
          own.put(
              overlay.id,
              row(
                  gob,
                  overlay.id,
                  Resource.PLUME,
                  settings.dormant(),
                  !overlay.entered && overlays.withheld(gob, overlay),
                  unnamed && !gob.hasJoined));
        }
      }
      rows.addAll(own.values());
    }
    return rows;
  }

  private static List<Datum> row(
      Gob gob, int overlay, String resource, boolean dormant, boolean withheld, boolean unnamed) {
    Set<Reason> reasons = EnumSet.noneOf(Reason.class);
    Map.of(Reason.DORMANT, dormant, Reason.SETTING, withheld, Reason.UNNAMED, unnamed)
        .forEach(
            (reason, holds) -> {
              if (holds) {
                reasons.add(reason);
              }
            });
    return List.of(
        new Datum.Count(gob.id),
        new Datum.Count(overlay),
        new Datum.Text(resource),
        Reason.cell(reasons));
  }
}
