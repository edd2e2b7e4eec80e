package hafensim.internal.replay.output.text;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import org.jspecify.annotations.Nullable;

/** What each kind of input is called in the tool's output. */
public enum InputKind {
  DELTA("delta", Input.ObjectDelta.class, Topic.OBJECTS),
  REMOVAL("removal", Input.ObjectRemoval.class, Topic.OBJECTS),
  STEP("step", Input.ObjectStep.class, Topic.OBJECTS),
  FRAME("frame", Input.FrameStart.class, null),
  SPRITE_END("sprite-end", Input.SpriteEnd.class, Topic.OBJECTS),
  OVERLAY_WAIT("overlay-wait", Input.OverlayWait.class, Topic.OBJECTS),
  TM("tm", Input.ServerTime.class, Topic.CLOCK),
  ASTRO("astro", Input.AstroChange.class, Topic.SKY),
  LIGHT("light", Input.LightChange.class, Topic.SKY),
  WTH("wth", Input.WeatherChange.class, Topic.WEATHER),
  SKY("sky", Input.SkyChange.class, Topic.SKY),
  GRID("grid", Input.Grid.class, Topic.MAP),
  GRIDS_DROPPED("grids-dropped", Input.GridsDropped.class, Topic.MAP),
  INDOORS("indoors", Input.IndoorsChange.class, Topic.MAP),
  UNKNOWN_BRANCH("unknown-branch", Input.UnknownBranch.class, null),
  RESOURCE_NAME("resource-name", Input.ResourceName.class, null),
  RESOURCE_ARRIVAL("resource-arrival", Input.ResourceArrival.class, null),
  SETTING("setting", Input.SettingChange.class, null),
  UNHEEDED("unheeded", Input.Unheeded.class, Topic.OBJECTS),
  CLOCK_RACE("clock-race", Input.ClockRace.class, Topic.CLOCK),
  VIEW("view", Input.ViewChange.class, null),
  IDLE_WEATHER("idle-weather", Input.IdleWeather.class, Topic.WEATHER),
  MARK("mark", Input.Mark.class, null),
  CHECKPOINT("checkpoint", Input.Checkpoint.class, null);

  private static final InputKind[] ALL = values();

  private final String label;
  private final Class<? extends Input> type;

  private final @Nullable Topic topic;

  InputKind(String label, Class<? extends Input> type, @Nullable Topic topic) {
    this.topic = topic;
    this.label = label;
    this.type = type;
  }

  public static InputKind of(Input input) {
    for (InputKind kind : ALL) {
      if (kind.type == input.getClass()) {
        return kind;
      }
    }
    throw new IllegalArgumentException(input + " has no kind");
  }

  /** Null for one that belongs to the whole session. */
  public @Nullable Topic topic() {
    return topic;
  }

  @Override
  public String toString() {
    return label;
  }
}
