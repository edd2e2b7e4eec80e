package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Setting;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fork's settings, and any client's camera, as one session's frames see them. */
final class ForkSettings {
  private record Source(Setting setting, Peek.Handle field) {}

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

  /**
   * None until the client has initialised their class: a read before that would load the player's
   * preferences.
   */
  private static volatile List<Source> statics = List.of();

  private static final double TILE_UNITS = 11;
  private static final int GRID_TILES = 100;

  /** Where the session's map view last found its centre to be. */
  volatile @Nullable Object centre;

  private final @Nullable Source dormant;
  private final Plane centres = new Plane();
  private final Plane offsets = new Plane();
  private final @Nullable Object[] seen = new Object[Setting.values().length];
  private @Nullable Offset offset;
  private Map<Setting, Choice> choices = Map.of();

  ForkSettings(Object glob) {
    dormant =
        Peek.has(glob, "dormant")
            ? new Source(Setting.DORMANT, new Peek.Handle(glob, "dormant"))
            : null;
  }

  static void ready(Class<?> type) {
    statics =
        Stream.of(Setting.values())
            .filter(
                setting ->
                    (setting.kind() == Setting.Kind.SHOWN || setting.kind() == Setting.Kind.PERCENT)
                        && Peek.has(type, setting.toString()))
            .map(setting -> new Source(setting, new Peek.Handle(type, setting.toString())))
            .toList();
  }

  /** Gives the same map for as long as nothing changes. */
  Map<Setting, Choice> read(Object glob) {
    OwnSky sky = OwnSky.current();
    boolean ownRainAndSnow = sky.replacesRainAndSnow();
    List<Source> sources = statics;
    for (int i = 0; i < sources.size(); i++) {
      Setting setting = sources.get(i).setting();
      boolean replaced = ownRainAndSnow && (setting == Setting.RAIN || setting == Setting.SNOW);
      see(setting, replaced ? false : sources.get(i).field().in(glob));
    }
    if (dormant != null) {
      see(Setting.DORMANT, dormant.field().in(glob));
    }
    see(Setting.AMBIENCE, sky.replacesClouds());
    see(Setting.SUN, OwnSky.preview());
    if (offset == null) {
      // Not before the first frame, by when the session has the map that it keeps.
      offset = Offset.of(glob);
    }
    see(Setting.OFFSET, offset.answer());
    see(Setting.CAMERA, centre);
    return choices;
  }

  /** The client replaces these values and never alters one, so the same object is no news. */
  @SuppressWarnings(
      "EnumOrdinal") // An EnumMap would do the same, with more to touch in each frame.
  private void see(Setting setting, @Nullable Object value) {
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
          case SHOWN, MODE -> Choice.Switch.of(Boolean.TRUE.equals(value));
          case PERCENT ->
              value instanceof Number percent
                  ? choice(setting, percent.intValue())
                  : setting.initial();
        };
    if (!choice.equals(choices.get(setting))) {
      Map<Setting, Choice> changed = new EnumMap<>(Setting.class);
      changed.putAll(choices);
      changed.put(setting, choice);
      choices = changed;
    }
  }

  private static int grid(double units) {
    return Math.floorDiv((int) Math.floor(units / TILE_UNITS), GRID_TILES);
  }

  static Choice choice(Setting setting, int value) {
    return setting.kind() == Setting.Kind.PERCENT
        ? new Choice.Percent(Math.max(1, Math.min(value, 100)))
        : Choice.Switch.of(value != 0);
  }
}
