package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.scenario.Naming;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a live log into the server's messages, the player's actions, a frame rate, stalls and
 * settings.
 */
final class Flattening {
  /**
   * A frame this many times the usual length is a stall. The first that keeps the failure is used.
   */
  private static final double[] LONG_FRAMES = {4, 1.5};

  private Flattening() {}

  /**
   * The ways in which to do so, the simplest first.
   *
   * @param schema that of the engine, which takes no other client's settings
   */
  static Stream<Draft> of(Draft draft, Schema schema) {
    Header header = draft.stored().header();
    Conditions chosen = draft.conditions();
    Rules rules =
        chosen.rules() == null && !schema.client() && header.rules() == Rules.UPSTREAM
            ? Rules.UPSTREAM
            : chosen.rules();
    StoredSession sent =
        draft
            .stored()
            .unordered(
                input ->
                    input.kind().topic() == Topic.INTERFACE
                        || (input.kind().from() == InputKind.From.SERVER
                            && input.kind() != InputKind.UNKNOWN_BRANCH));
    Header plain = new Header(0, 0, null, false, "", header.topics());
    Draft flat =
        draft
            .with(
                new StoredSession(
                        plain,
                        header.live() ? Naming.withPosesLoaded(sent.events()) : sent.events(),
                        0)
                    .endingNotBefore(sent.endNanos()))
            .with(chosen.withSettings(settings(draft, schema)).withRules(rules).withEdits(false));
    if (chosen.fpsFor(header) != null) {
      return Stream.of(flat);
    }
    long[] frames =
        draft.events().stream()
            .filter(event -> event.input() instanceof Input.FrameStart)
            .mapToLong(Event::nanos)
            .toArray();
    return Arrays.stream(LONG_FRAMES).mapToObj(factor -> paced(flat, frames, factor));
  }

  /** The log's own count up to the scenario's first for the same setting. */
  private static List<TimedSetting> settings(Draft draft, Schema schema) {
    List<TimedSetting> chosen = draft.conditions().settings();
    List<TimedSetting> all = new ArrayList<>();
    for (Event event : draft.events()) {
      if (event.input() instanceof Input.SettingChange change
          && schema.has(change.setting())
          && chosen.stream()
              .noneMatch(
                  own ->
                      own.change().setting().equals(change.setting())
                          && own.nanos() < event.nanos())) {
        all.add(new TimedSetting(change, event.nanos()));
      }
    }
    all.addAll(chosen);
    all.sort(Comparator.comparingLong(TimedSetting::nanos));
    return all;
  }

  private static Draft paced(Draft flat, long[] frames, double factor) {
    long[] lengths =
        IntStream.range(1, frames.length)
            .mapToLong(i -> frames[i] - frames[i - 1])
            .sorted()
            .toArray();
    long usual =
        Math.max(
            lengths.length == 0
                ? Times.SECOND / Conditions.USUAL_FPS
                : lengths[(lengths.length - 1) / 2],
            1);
    int fps = (int) Math.min(Math.max((Times.SECOND + usual / 2) / usual, 1), Conditions.MAX_FPS);
    List<Stall> stalls = new ArrayList<>(flat.conditions().stalls());
    long before = 0;
    for (long frame : frames) {
      if ((double) (frame - before) > factor * (double) usual) {
        stalls.add(new Stall(before + 1, frame - before - 1));
      }
      before = frame;
    }
    // The frame that follows a last stall has to fit.
    StoredSession stored = flat.stored();
    return flat.withFps(fps)
        .withStalls(stalls)
        .with(stored.endingAt(Math.max(stored.endNanos(), before + Times.SECOND / fps)));
  }
}
