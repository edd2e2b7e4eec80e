package hafensim.internal.replay.cli;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Only;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that replays. */
final class ConditionOptions {
  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "Frames a second. The default is the recorded frames, else 60.")
  @Nullable String fps;

  @Option(
      names = "--stall",
      paramLabel = "LENGTH@TIME",
      description = "No frames for LENGTH from TIME, as in 2s@1m30s. Repeatable.")
  List<String> stalls = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE[@TIME]",
      description = {
        "A setting, from the start or from TIME. Repeatable.",
        "on by default: clouds, rain, snow, wetGround, seasonTint, smoke, treeEffects",
        "off by default: dormant, ambience, camera=X,Y, offset=X,Y," + " sun=AMB,DIF,SPC,ANG,ELEV",
        "1 to 100, 100 by default: crops, forage"
      })
  List<String> settings = new ArrayList<>();

  @Option(
      names = "--rules",
      paramLabel = "brodgar|upstream",
      description = "Whose rules to follow. The default is the recorded client's, else brodgar.")
  @Nullable String rules;

  @Option(
      names = "--only",
      paramLabel = "TOPIC|gob:ID",
      split = ",",
      description =
          "Replay only these of clock, sky, weather, objects and map, or single objects as gob:7 or"
              + " player. A real client then leaves out its interface and drawing, unless you add"
              + " interface.")
  List<String> only = new ArrayList<>();

  Conditions conditions() {
    List<Stall> parsedStalls = new ArrayList<>();
    for (String stall : stalls) {
      parsedStalls.add(Stall.parse(stall));
    }
    List<TimedSetting> parsedSettings = new ArrayList<>();
    for (String setting : settings) {
      parsedSettings.add(TimedSetting.parse(setting));
    }
    return new Conditions(
        fps == null ? null : Conditions.parseFps(fps),
        parsedStalls,
        parsedSettings,
        rules == null ? null : Suggestions.choose("rules", rules, List.of(Rules.values())),
        false,
        Only.parse(only),
        List.of());
  }
}
