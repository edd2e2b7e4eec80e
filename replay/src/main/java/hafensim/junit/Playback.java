package hafensim.junit;

import hafensim.internal.recorder.Log;
import hafensim.internal.recorder.Logs;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.replay.run.Conditions;
import hafensim.internal.replay.run.Frame;
import hafensim.internal.replay.run.Outcome;
import hafensim.internal.replay.run.Replay;
import hafensim.internal.replay.run.Source;
import hafensim.internal.replay.run.Stall;
import hafensim.internal.replay.run.TimedSetting;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A session and the options to replay it with. Each method gives a new one, and takes its value as
 * the command line does. Bad input is an {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * PlayedFrame frame = Playback.of(Path.of("kilns.hlog")).set("smoke=off@20s").at("30s");
 * assertThat(frame).number("plumes.shown").isEqualTo(1);
 * }</pre>
 */
public final class Playback {
  private final Path file;
  private final List<Path> resources;
  private final Conditions conditions;

  private Playback(Path file, List<Path> resources, Conditions conditions) {
    this.file = file;
    this.resources = resources;
    this.conditions = conditions;
  }

  /**
   * Of a {@code .hlog}, a client's recording or a scenario. It never looks in the client's cache.
   */
  public static Playback of(Path file) {
    return new Playback(file, List.of(), Conditions.NONE);
  }

  /** Adds a resource folder, cache folder or jar. */
  public Playback resources(Path place) {
    return new Playback(
        file, Stream.concat(resources.stream(), Stream.of(place)).toList(), conditions);
  }

  /** Sets the frames a second. */
  public Playback fps(int fps) {
    return with(
        () ->
            new Conditions(
                Conditions.parseFps(Integer.toString(fps)), List.of(), List.of(), null, false));
  }

  /** Adds a stall, such as {@code 2s@30s}. */
  public Playback stall(String stall) {
    return with(() -> new Conditions(null, List.of(Stall.parse(stall)), List.of(), null, false));
  }

  /** Adds a setting, such as {@code smoke=off@20s}. */
  public Playback set(String setting) {
    return with(
        () -> new Conditions(null, List.of(), List.of(TimedSetting.parse(setting)), null, false));
  }

  private Playback with(Supplier<Conditions> more) {
    return new Playback(file, resources, conditions.with(checked(more)));
  }

  /**
   * Replays up to the last frame at or before a time, such as {@code 1m30s} or {@code end}. A crash
   * of the client before then is an {@link AssertionError}.
   */
  public PlayedFrame at(String time) {
    return checked(() -> play(Frame.parseTime(time)));
  }

  private PlayedFrame play(long nanos) {
    Source source =
        Scenario.sourceOf(file, new Logs.Options(resources, false, false), Inputs::open)
            .with(conditions);
    long[] found = {0};
    Outcome outcome = source.replay(nanos, frame -> found[0] = frame.number());
    if (outcome.crash() != null) {
      throw new AssertionError(outcome.crash().toString());
    }
    if (outcome.ending().damaged()
        || found[0] == 0
        || (nanos != Frame.END && nanos > outcome.ending().nanos())) {
      throw new BadInput(
          file
              + (outcome.ending().damaged()
                  ? " is damaged"
                  : " has no frame at that time; it ends at "
                      + Times.format(outcome.ending().nanos())));
    }
    // Which frame is the last can only be known afterwards, so go again and stop on it.
    try (Log log = source.open();
        Replay replay = new Replay(log, source.conditions())) {
      return new PlayedFrame(
          Stream.generate(replay::next).skip(found[0] - 1).findFirst().orElseThrow());
    }
  }

  static <T> T checked(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
