package hafensim.internal.sim.input;

import hafensim.internal.sim.view.Topic;
import org.jspecify.annotations.Nullable;

/**
 * One for each record of {@link Input}: its name in the tool's output, its topic, and where it
 * comes from. Code that treats every input switches on this with no default, so that a new kind
 * does not compile until it is treated everywhere.
 */
public enum InputKind {
  DELTA("delta", Topic.OBJECTS, From.SERVER),
  REMOVAL("removal", Topic.OBJECTS, From.SERVER),
  STEP("step", Topic.OBJECTS, From.LIVE),
  FRAME("frame", null, From.LOCAL),
  SPRITE_END("sprite-end", Topic.OBJECTS, From.SERVER),
  OVERLAY_WAIT("overlay-wait", Topic.OBJECTS, From.LIVE),
  PLAYER("player", Topic.OBJECTS, From.SERVER),
  TM("tm", Topic.CLOCK, From.SERVER),
  ASTRO("astro", Topic.SKY, From.SERVER),
  LIGHT("light", Topic.SKY, From.SERVER),
  WTH("wth", Topic.WEATHER, From.SERVER),
  SKY("sky", Topic.SKY, From.SERVER),
  GRID("grid", Topic.MAP, From.SERVER),
  GRIDS_DROPPED("grids-dropped", Topic.MAP, From.SERVER),
  INDOORS("indoors", Topic.MAP, From.LIVE),
  UNKNOWN_BRANCH("unknown-branch", null, From.SERVER),
  RESOURCE_NAME("resource-name", null, From.SERVER),
  RESOURCE_ARRIVAL("resource-arrival", null, From.SERVER),
  SETTING("setting", null, From.LOCAL),
  UNHEEDED("unheeded", Topic.OBJECTS, From.LIVE),
  CLOCK_RACE("clock-race", Topic.CLOCK, From.LIVE),
  VIEW("view", null, From.LIVE),
  IDLE_WEATHER("idle-weather", Topic.WEATHER, From.LIVE),
  MARK("mark", null, From.LOCAL),
  CHECKPOINT("checkpoint", null, From.LIVE),
  OBSERVATION("observation", null, From.LIVE),
  MESSAGE("message", Topic.INTERFACE, From.SERVER),
  ACTION("action", Topic.INTERFACE, From.LOCAL);

  /** This decides what becomes of an input when a session is replayed under other conditions. */
  public enum From {
    /** A message, or what has to keep behind one: a resource's arrival and a sprite's end. */
    SERVER,
    /** The player or the frame loop, whatever the server does. */
    LOCAL,
    /** What only the live client could know. Under other frames or settings it would not hold. */
    LIVE
  }

  private final String label;
  private final @Nullable Topic topic;
  private final From from;

  InputKind(String label, @Nullable Topic topic, From from) {
    this.label = label;
    this.topic = topic;
    this.from = from;
  }

  /** Null for one that belongs to the whole session. */
  public @Nullable Topic topic() {
    return topic;
  }

  public From from() {
    return from;
  }

  @Override
  public String toString() {
    return label;
  }
}
