package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.ClientSetting;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Setting;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tracks the built-in settings and the camera, with the values that one session's frames read. */
final class ForkSettings {

  /** Reads the client's points, which are all of one class. */
  private static final class Plane {
    private Peek.@Nullable Handle x;
    private Peek.@Nullable Handle y;

    Choice point(@Nullable Object point) {
      if (x == null && point != null && Peek.hasAll(point, "x", "y")) {
        x = new Peek.Handle(point, "x");
        y = new Peek.Handle(point, "y");
      }
      return point != null
              && x != null
              && y != null
              && x.in(point) instanceof Number east
              && y.in(point) instanceof Number south
              && Double.isFinite(east.doubleValue() + south.doubleValue())
          ? new Choice.Point(east.doubleValue(), south.doubleValue())
          : Choice.Switch.OFF;
    }
  }

  private static final double TILE_UNITS = 11;
  private static final int GRID_TILES = 100;

  /** Where the session's map view last found its centre to be. */
  volatile @Nullable Object centre;

  private final List<ClientSetting> kept;
  private final Plane centres = new Plane();
  private final Plane offsets = new Plane();
  private final @Nullable Object[] seen = new Object[BuiltInSetting.values().length];
  private @Nullable Offset offset;
  private Map<Setting, Choice> choices = Map.of();

  ForkSettings(ClientReader client) {
    kept =
        client.settings().stream().filter(each -> each.setting instanceof BuiltInSetting).toList();
  }

  /** Gives the same map for as long as nothing changes. */
  Map<Setting, Choice> read(Object glob) {
    OwnSky sky = OwnSky.current();
    boolean ownRainAndSnow = sky.replacesRainAndSnow();
    Scope scope = new Scope(glob);
    for (int i = 0; i < kept.size(); i++) {
      BuiltInSetting setting = (BuiltInSetting) kept.get(i).setting;
      boolean replaced =
          ownRainAndSnow && (setting == BuiltInSetting.RAIN || setting == BuiltInSetting.SNOW);
      see(setting, replaced ? false : kept.get(i).value.raw(scope));
    }
    see(BuiltInSetting.AMBIENCE, sky.replacesClouds());
    see(BuiltInSetting.SUN, OwnSky.preview());
    if (offset == null) {
      // Not before the first frame, by when the session has the map that it keeps.
      offset = Offset.of(glob);
    }
    see(BuiltInSetting.OFFSET, offset.answer());
    see(BuiltInSetting.CAMERA, centre);
    return choices;
  }

  /** The client replaces these values and never alters one, so the same object is no news. */
  @SuppressWarnings(
      "EnumOrdinal") // An EnumMap would do the same, with more to touch in each frame.
  private void see(BuiltInSetting setting, @Nullable Object value) {
    if (value == seen[setting.ordinal()]) {
      return;
    }
    seen[setting.ordinal()] = value;
    Choice choice =
        switch (setting.kind()) {
          case LIGHT -> OwnSky.sun(value);
          case POINT -> offsets.point(value);
          case GRID ->
              centres.point(value) instanceof Choice.Point at
                  ? new Choice.Point(grid(at.x()), grid(at.y()))
                  : Choice.Switch.OFF;
          case SHOWN, MODE ->
              value instanceof Boolean on ? Choice.Switch.of(on) : setting.initial();
          case PERCENT ->
              value instanceof Number percent
                  ? setting.choice(percent.intValue())
                  : setting.initial();
        };
    if (!choice.equals(choices.get(setting))) {
      Map<Setting, Choice> changed = Setting.newMap();
      changed.putAll(choices);
      changed.put(setting, choice);
      choices = changed;
    }
  }

  private static int grid(double units) {
    return Math.floorDiv((int) Math.floor(units / TILE_UNITS), GRID_TILES);
  }
}
