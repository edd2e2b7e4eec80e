package hafensim.internal.replay.text;

import hafensim.internal.sim.input.Input;

/** What each kind of input is called in the tool's output. */
public enum InputKind {
  DELTA("delta", Input.ObjectDelta.class),
  REMOVAL("removal", Input.ObjectRemoval.class),
  STEP("step", Input.ObjectStep.class),
  FRAME("frame", Input.FrameStart.class),
  SPRITE_END("sprite-end", Input.SpriteEnd.class),
  TM("tm", Input.ServerTime.class),
  ASTRO("astro", Input.AstroChange.class),
  LIGHT("light", Input.LightChange.class),
  WTH("wth", Input.WeatherChange.class),
  SKY("sky", Input.SkyChange.class),
  UNKNOWN_BRANCH("unknown-branch", Input.UnknownBranch.class),
  RESOURCE_NAME("resource-name", Input.ResourceName.class),
  RESOURCE_ARRIVAL("resource-arrival", Input.ResourceArrival.class),
  SETTING("setting", Input.SettingChange.class),
  MARK("mark", Input.Mark.class),
  CHECKPOINT("checkpoint", Input.Checkpoint.class);

  private static final InputKind[] ALL = values();

  private final String label;
  private final Class<? extends Input> type;

  InputKind(String label, Class<? extends Input> type) {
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

  @Override
  public String toString() {
    return label;
  }
}
