package hafensim.internal.replay.analysis.summary;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Listener;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Sections;
import hafensim.internal.replay.output.text.SettingText;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a replay, and then describes what happened in it. */
public final class ReplaySummary implements Listener {
  private static final int MOST_SETTINGS = 12;

  /** What its stories read in any frame. */
  private static final List<Field> FIELDS =
      List.of(
          BuiltInField.CLOCK_SGTIME,
          BuiltInField.CLOCK_STIMEFAC,
          BuiltInField.CLOCK_GAP,
          BuiltInField.CLOCK_CTIMEFAC,
          BuiltInField.WEATHER_HELD,
          BuiltInField.WEATHER_DRAWN,
          BuiltInField.MAP_GRIDS,
          BuiltInField.MAP_INDOORS,
          BuiltInField.PLUMES_COUNT,
          BuiltInField.PLUMES_SHOWN,
          BuiltInField.SPROUTS_DRAWN,
          BuiltInField.GOBS_COUNT,
          BuiltInField.MOVES_COUNT,
          BuiltInField.SWAY_ACTIVE);

  private final ClockSummary clock = new ClockSummary();
  private final WeatherSummary weather = new WeatherSummary();
  private final SceneSummary scene = new SceneSummary();
  private final MapSummary map = new MapSummary();
  private final List<String> settings = new ArrayList<>();
  private long settingCount;
  private Datum rebuilds = Datum.ABSENT;

  @Override
  public void frame(Frame frame) {
    boolean smokeSwitchedOn = false;
    for (int i = 0; i < frame.inputs().size(); i++) {
      Event event = frame.inputs().get(i);
      if (event.input() instanceof Input.SettingChange change) {
        smokeSwitchedOn |=
            change.setting() == BuiltInSetting.SMOKE && change.choice() == Choice.Switch.ON;
        if (change.setting() == BuiltInSetting.AMBIENCE && change.choice() == Choice.Switch.ON) {
          map.ambienceSwitchedOn();
        }
        if (settingCount++ < MOST_SETTINGS) {
          settings.add(SettingText.format(change) + "@" + Numbers.time(event.nanos()));
        }
      }
    }
    clock.frame(frame);
    weather.frame(frame);
    map.frame(frame);
    scene.frame(frame, smokeSwitchedOn);
    if (frame.lastBy(Frame.END)) {
      rebuilds = frame.read(BuiltInField.LIGHT_REBUILDS);
    }
  }

  /** Smoke that comes back is looked at in a table. */
  @Override
  public @Nullable List<Field> willRead(Frame coming) {
    for (int i = 0; i < coming.inputs().size(); i++) {
      if (coming.inputs().get(i).input() instanceof Input.SettingChange change
          && change.setting() == BuiltInSetting.SMOKE) {
        return null;
      }
    }
    return coming.lastBy(Frame.END) ? null : FIELDS;
  }

  public String tell(Inventory log, Conditions conditions, Outcome outcome) {
    Integer fps = conditions.fpsFor(log.header());
    Sections text = new Sections();
    text.add(
        "Session",
        List.of(
            Numbers.time(outcome.ending().nanos())
                + (outcome.ending().closed() ? "" : " with no close")
                + ", replayed as "
                + Numbers.count(outcome.frames(), "frame")
                + (fps == null ? " as recorded" : " at " + fps + " a second")
                + (outcome.provenance().client()
                    ? " through the client's own code"
                    : " under " + outcome.provenance().rules() + " rules"),
            "events: " + log.counts()));
    text.add("Marks", log.marks());
    if (!settings.isEmpty()) {
      text.add(
          "Settings",
          String.join(", ", settings)
              + (settingCount > MOST_SETTINGS
                  ? " and " + (settingCount - MOST_SETTINGS) + " more"
                  : ""));
    }
    if (!conditions.stalls().isEmpty()) {
      text.add("Stalls", conditions.stalls().stream().map(Stall::toString).collect(joining(", ")));
    }
    if (outcome.frames() > 0 && outcome.topics().contains(Topic.CLOCK)) {
      text.add("Clock", clock.tell());
    }
    if (rebuilds instanceof Datum.Count count && count.value() > 0) {
      text.add("Light", "the sun moved in " + Numbers.count(count.value(), "frame"));
    }
    text.add("Weather", weather.tell(outcome.lastFrameNanos()));
    scene.tell(text);
    text.add("Map", map.tell());
    List<String> crashes = new ArrayList<>(outcome.recordedInWords());
    if (outcome.crash() != null) {
      crashes.add("the replay stops at " + Times.format(outcome.crash().nanos()));
    }
    text.add("Crash", crashes);
    text.add("Not exact", outcome.gaps(Gap.Kind.ESTIMATE).stream().map(Gap::toString).toList());
    return text.toString();
  }
}
