package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a replay is given besides its log.
 *
 * @param fps null for the recorded frames, else 60 a second
 * @param rules null for the recorded client's, else the fork's
 * @param edited whether the log's messages have been added to, dropped or delayed
 */
public record Conditions(
    @Nullable Integer fps,
    List<Stall> stalls,
    List<TimedSetting> settings,
    @Nullable Rules rules,
    boolean edited,
    Only only,
    List<LateTask> late) {
  public static final Conditions NONE = new Conditions(null, List.of(), List.of(), null, false);
  public static final int MAX_FPS = 10_000;

  public static final int USUAL_FPS = 60;

  /** A fork may take a frame to notice what a task did, and another to show it. */
  private static final int FRAMES_TO_CATCH_UP = 3;

  /** For the whole of a session. */
  public Conditions(
      @Nullable Integer fps,
      List<Stall> stalls,
      List<TimedSetting> settings,
      @Nullable Rules rules,
      boolean edited) {
    this(fps, stalls, settings, rules, edited, Only.ALL, List.of());
  }

  public static int parseFps(String text) {
    if (!text.matches("[0-9]{1,9}")
        || Integer.parseInt(text) < 1
        || Integer.parseInt(text) > MAX_FPS) {
      throw new BadInput(
          "the frame rate '" + text + "' is not a whole number from 1 to the limit of " + MAX_FPS);
    }
    return Integer.parseInt(text);
  }

  /**
   * These with more added. Where both choose a rate, rules or a part, the others' choice stands.
   */
  public Conditions with(Conditions more) {
    List<Stall> allStalls = new ArrayList<>(stalls);
    allStalls.addAll(more.stalls);
    List<TimedSetting> allSettings = new ArrayList<>(settings);
    allSettings.addAll(more.settings);
    return new Conditions(
        more.fps != null ? more.fps : fps,
        allStalls,
        allSettings,
        more.rules != null ? more.rules : rules,
        edited || more.edited,
        more.only.equals(Only.ALL) ? only : more.only,
        Stream.concat(late.stream(), more.late.stream()).toList());
  }

  public Conditions withFps(@Nullable Integer rate) {
    return new Conditions(rate, stalls, settings, rules, edited, only, late);
  }

  public Conditions withStalls(List<Stall> others) {
    return new Conditions(fps, others, settings, rules, edited, only, late);
  }

  public Conditions withSettings(List<TimedSetting> others) {
    return new Conditions(fps, stalls, others, rules, edited, only, late);
  }

  public Conditions withRules(@Nullable Rules others) {
    return new Conditions(fps, stalls, settings, others, edited, only, late);
  }

  public Conditions withEdits(boolean any) {
    return new Conditions(fps, stalls, settings, rules, any, only, late);
  }

  public Conditions withOnly(Only part) {
    return new Conditions(fps, stalls, settings, rules, edited, part, late);
  }

  public Conditions withLate(List<LateTask> others) {
    return new Conditions(fps, stalls, settings, rules, edited, only, others);
  }

  /** Whether a task is late at that time, or the client has yet to catch up with one. */
  public boolean awaitsATask(long nanos) {
    long catchingUp =
        Math.max(
            Times.SECOND / 4,
            FRAMES_TO_CATCH_UP * Times.SECOND / Objects.requireNonNullElse(fps, USUAL_FPS));
    return late.stream()
        .anyMatch(each -> nanos >= each.fromNanos() && nanos - catchingUp <= each.toNanos());
  }

  /** As a command line has them, each after a space. */
  public String options() {
    StringBuilder text = new StringBuilder(fps == null ? "" : " --fps " + fps);
    stalls.forEach(stall -> text.append(" --stall ").append(stall));
    settings.forEach(setting -> text.append(" --set ").append(Plain.argument(setting.toString())));
    return text
        + (rules == null ? "" : " --rules " + rules)
        + (only.isAll() ? "" : " --only " + only);
  }

  public boolean choosesAnything() {
    return changesTheRun() || rules != null;
  }

  private boolean changesTheRun() {
    return fps != null || !stalls.isEmpty() || !settings.isEmpty() || !late.isEmpty();
  }

  public Rules rulesFor(Header header) {
    return rules != null ? rules : header.rules() != null ? header.rules() : Rules.BRODGAR;
  }

  public Ordering orderingFor(Header header) {
    return header.live() && !whatIf(header) ? Ordering.RECORDED : Ordering.ASSUMED;
  }

  /** Null if the frames are the recorded ones. */
  public @Nullable Integer fpsFor(Header header) {
    return fps != null || header.live() ? fps : Integer.valueOf(USUAL_FPS);
  }

  /** Whether these overrule what a live log recorded. */
  public boolean whatIf(Header header) {
    boolean otherRules = rules != null && header.rules() != null && rules != header.rules();
    return header.live() && (changesTheRun() || otherRules || edited);
  }

  /** Those of its settings that change nothing, since the engine has no such setting. */
  List<TimedSetting> lackedBy(Provenance engine) {
    return settings.stream()
        .filter(
            timed -> {
              Setting setting = timed.change().setting();
              return !timed.change().initial()
                  && (engine.client()
                      ? engine.lacking().contains(setting)
                      : !(setting instanceof BuiltInSetting builtIn
                          && engine.rules().has(builtIn)));
            })
        .toList();
  }

  List<Gap> gaps(Header header, Ending ending) {
    List<Gap> gaps = new ArrayList<>();
    if (whatIf(header)) {
      gaps.add(
          Gap.of(
                  "the session",
                  "this is a replay with changed inputs: the options replace what was recorded,"
                      + " loaders take no time, and plumes last their longest")
              .as(Gap.Kind.INEXACT));
    } else if (!header.live()) {
      gaps.add(
          Gap.of("a player's own client", "no frame times or settings were recorded")
              .as(Gap.Kind.ESTIMATE));
    }
    if (!header.topics().contains(Topic.MAP)
        && header.topics().contains(Topic.WEATHER)
        && settings.stream()
            .anyMatch(
                each ->
                    each.change()
                        .equals(
                            new Input.SettingChange(BuiltInSetting.AMBIENCE, Choice.Switch.ON)))) {
      gaps.add(
          Gap.of(
                  "the clouds",
                  "the log has no map, so ambience withholds them indoors too, where the fork would"
                      + " draw them")
              .as(Gap.Kind.INEXACT));
    }
    StringJoiner beyond = new StringJoiner(", ");
    for (TimedSetting setting : settings) {
      if (setting.nanos() > ending.nanos()) {
        beyond.add(setting.toString());
      }
    }
    for (Stall stall : stalls) {
      if (stall.fromNanos() > ending.nanos()) {
        beyond.add(stall.toString());
      }
    }
    late.stream()
        .filter(task -> task.toNanos() > ending.nanos())
        .forEach(task -> beyond.add(task.toString()));
    if (beyond.length() > 0) {
      gaps.add(
          Gap.of(
                  beyond.toString(),
                  "the log ends at " + Times.format(ending.nanos()) + ", before that")
              .as(Gap.Kind.ESSENTIAL));
    }
    return gaps;
  }
}
