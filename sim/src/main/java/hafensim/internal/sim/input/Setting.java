package hafensim.internal.sim.input;

import hafensim.internal.sim.view.Topic;
import org.jspecify.annotations.Nullable;

/** The fork's settings, and the parts of its state that no message carries. */
public enum Setting {
  CLOUDS("clouds", Kind.SHOWN),
  RAIN("rain", Kind.SHOWN),
  SNOW("snow", Kind.SHOWN),
  WET_GROUND("wetGround", Kind.SHOWN),
  SEASON_TINT("seasonTint", Kind.SHOWN),
  SMOKE("smoke", Kind.SHOWN),
  TREE_EFFECTS("treeEffects", Kind.SHOWN),
  DORMANT("dormant", Kind.MODE),
  AMBIENCE("ambience", Kind.MODE),
  CROPS("crops", Kind.PERCENT),
  FORAGE("forage", Kind.PERCENT),
  CAMERA("camera", Kind.GRID),
  OFFSET("offset", Kind.POINT),
  SUN("sun", Kind.LIGHT);

  /** What a setting can be set to. */
  public enum Kind {
    /** On or off, and on at first. */
    SHOWN,
    /** On or off, and off at first. */
    MODE,
    /** From 1 to 100, and 100 at first. */
    PERCENT,
    /** Two whole numbers, or off. */
    GRID,
    /** Two numbers, or off. */
    POINT,
    /** A light, or off. */
    LIGHT
  }

  private final String key;
  private final Kind kind;

  Setting(String key, Kind kind) {
    this.key = key;
    this.kind = kind;
  }

  public static @Nullable Setting named(String key) {
    for (Setting setting : values()) {
      if (setting.key.equals(key)) {
        return setting;
      }
    }
    return null;
  }

  public Kind kind() {
    return kind;
  }

  /** Whether it can change a field of that topic. */
  public boolean bearsOn(Topic topic) {
    return switch (this) {
      case CLOUDS, RAIN, SNOW, WET_GROUND, SEASON_TINT -> topic == Topic.WEATHER;
      case AMBIENCE, CAMERA -> topic == Topic.WEATHER || topic == Topic.MAP;
      case SMOKE, TREE_EFFECTS, CROPS, FORAGE, OFFSET -> topic == Topic.OBJECTS;
      case SUN -> topic == Topic.SKY;
      case DORMANT -> topic != Topic.CLOCK;
    };
  }

  public Choice initial() {
    return switch (kind) {
      case SHOWN -> Choice.Switch.ON;
      case PERCENT -> new Choice.Percent(100);
      case MODE, GRID, POINT, LIGHT -> Choice.Switch.OFF;
    };
  }

  public boolean accepts(Choice choice) {
    return switch (kind) {
      case SHOWN, MODE -> choice instanceof Choice.Switch;
      case PERCENT -> choice instanceof Choice.Percent p && p.percent() >= 1 && p.percent() <= 100;
      case GRID ->
          choice == Choice.Switch.OFF
              || (choice instanceof Choice.Point p && p.x() == (int) p.x() && p.y() == (int) p.y());
      case POINT -> choice == Choice.Switch.OFF || choice instanceof Choice.Point;
      case LIGHT -> choice == Choice.Switch.OFF || choice instanceof Choice.Preview;
    };
  }

  /** The key that users write. */
  @Override
  public String toString() {
    return key;
  }
}
