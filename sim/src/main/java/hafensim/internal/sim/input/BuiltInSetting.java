package hafensim.internal.sim.input;

import hafensim.internal.sim.view.Topic;
import org.jspecify.annotations.Nullable;

/**
 * The settings that the model has. They are brodgar's options, and the parts of its state that no
 * message carries.
 */
public enum BuiltInSetting implements Setting {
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

  BuiltInSetting(String key, Kind kind) {
    this.key = key;
    this.kind = kind;
  }

  public static @Nullable BuiltInSetting named(String key) {
    for (BuiltInSetting setting : values()) {
      if (setting.key.equals(key)) {
        return setting;
      }
    }
    return null;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public boolean bearsOn(Topic topic) {
    return switch (this) {
      case CLOUDS, RAIN, SNOW, WET_GROUND, SEASON_TINT -> topic == Topic.WEATHER;
      case AMBIENCE, CAMERA -> topic == Topic.WEATHER || topic == Topic.MAP;
      case SMOKE, TREE_EFFECTS, CROPS, FORAGE, OFFSET -> topic == Topic.OBJECTS;
      case SUN -> topic == Topic.SKY;
      case DORMANT -> topic != Topic.CLOCK;
    };
  }

  /** Whether no client can be given it, since its window or its other sessions decide it. */
  public boolean modelOnly() {
    return this == AMBIENCE || this == CAMERA || this == OFFSET || this == SUN;
  }

  /** Of a percentage, or of a flag as 0 or 1, as a client keeps it. */
  public Choice choice(int value) {
    return kind == Kind.PERCENT
        ? new Choice.Percent(Math.max(1, Math.min(value, 100)))
        : Choice.Switch.of(value != 0);
  }

  public Choice initial() {
    return switch (kind) {
      case SHOWN -> Choice.Switch.ON;
      case PERCENT -> new Choice.Percent(100);
      case MODE, GRID, POINT, LIGHT -> Choice.Switch.OFF;
    };
  }

  @Override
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
