package hafensim.internal.replay.run;

import hafensim.internal.recorder.Header;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a replay is given besides its log.
 *
 * @param fps null for the recorded frames, else 60 a second
 * @param rules null for the recorded client's, else the fork's
 */
public record Conditions(
    @Nullable Integer fps, List<Stall> stalls, List<TimedSetting> settings, @Nullable Rules rules) {
  public static final Conditions NONE = new Conditions(null, List.of(), List.of(), null);
  public static final int MAX_FPS = 10_000;

  private static final int USUAL_FPS = 60;

  public static int parseFps(String text) {
    if (!text.matches("[0-9]{1,9}")
        || Integer.parseInt(text) < 1
        || Integer.parseInt(text) > MAX_FPS) {
      throw new BadInput(
          "the frame rate '" + text + "' is not a whole number from 1 to the limit of " + MAX_FPS);
    }
    return Integer.parseInt(text);
  }

  public Rules rulesFor(Header header) {
    return rules != null ? rules : header.rules() != null ? header.rules() : Rules.BRODGAR;
  }

  /** Null if the frames are the recorded ones. */
  public @Nullable Integer fpsFor(Header header) {
    return fps != null || header.live() ? fps : Integer.valueOf(USUAL_FPS);
  }

  /** Whether these overrule what a live log recorded. */
  public boolean whatIf(Header header) {
    boolean otherRules = rules != null && header.rules() != null && rules != header.rules();
    return header.live() && (fps != null || !stalls.isEmpty() || !settings.isEmpty() || otherRules);
  }
}
