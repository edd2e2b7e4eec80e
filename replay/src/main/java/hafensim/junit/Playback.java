package hafensim.junit;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.FrameSnapshot;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Only;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.BuiltInField;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  private final @Nullable ClientBuild client;

  private Playback(
      Path file, List<Path> resources, Conditions conditions, @Nullable ClientBuild client) {
    this.client = client;
    this.file = file;
    this.resources = resources;
    this.conditions = conditions;
  }

  /**
   * Of a {@code .hlog}, a client's recording or a scenario. It never looks in the client's cache.
   */
  public static Playback of(Path file) {
    return new Playback(file, List.of(), Conditions.NONE, null);
  }

  /** Adds a resource folder, cache folder or jar. */
  public Playback resources(Path place) {
    return new Playback(
        file, Stream.concat(resources.stream(), Stream.of(place)).toList(), conditions, client);
  }

  /** Runs a client's own code in place of the model. A setting that it lacks is bad input. */
  public Playback client(Client build) {
    return new Playback(file, resources, conditions, build.target.client());
  }

  /** Sets the frames a second. */
  public Playback fps(int fps) {
    return with(() -> Conditions.NONE.withFps(Conditions.parseFps(Integer.toString(fps))));
  }

  /** Adds a stall, such as {@code 2s@30s}. */
  public Playback stall(String stall) {
    return with(() -> Conditions.NONE.withStalls(List.of(Stall.parse(stall))));
  }

  /** Adds a setting, such as {@code smoke=off@20s}. */
  public Playback set(String setting) {
    return with(() -> Conditions.NONE.withSettings(List.of(TimedSetting.parse(setting))));
  }

  /**
   * Replays only these topics or objects, such as {@code clock} and {@code gob:7}. A real client
   * then leaves out its interface and drawing, unless {@code interface} is among them.
   */
  public Playback only(String... parts) {
    return with(() -> Conditions.NONE.withOnly(Only.parse(List.of(parts))));
  }

  private Playback with(Supplier<Conditions> more) {
    return new Playback(file, resources, conditions.with(checked(more)), client);
  }

  /**
   * Replays up to the last frame at or before a time, such as {@code 1m30s} or {@code end}. A crash
   * of the client before then is an {@link AssertionError}. What the replay lacked is logged as a
   * warning, and is in {@link PlayedFrame#notLookedAt}.
   */
  public PlayedFrame at(String time) {
    return checked(() -> play(Frame.parseTime(time)));
  }

  private PlayedFrame play(long nanos) {
    Source source =
        Scenario.sourceOf(file, new Logs.Options(resources, false, false), Inputs::open)
            .with(conditions)
            .through(client);
    Deque<Frame> found = new ArrayDeque<>();
    Outcome outcome =
        source.replay(
            nanos,
            frame -> {
              if (frame.lastBy(nanos)) {
                found.clear();
                found.add(frame.with(List.of(), new FrameSnapshot(frame, source)));
              }
            });
    if (outcome.crash() != null) {
      throw failure(outcome.crash());
    }
    if (outcome.ending().damaged()
        || found.isEmpty()
        || (nanos != Frame.END && nanos > outcome.ending().nanos())) {
      throw new BadInput(
          file
              + (outcome.ending().damaged()
                  ? " is damaged"
                  : " has no frame at that time; it ends at "
                      + Times.format(outcome.ending().nanos())));
    }
    if (outcome.provenance().client() && !outcome.provenance().lacking().isEmpty()) {
      throw new BadInput(
          "this client does not support the settings " + outcome.provenance().lacking());
    }
    Gaps gaps = gaps(outcome, nanos);
    if (gaps.best() == Answer.CANNOT_TELL) {
      throw new BadInput(file + ": " + new Conclusion(Answer.FINE, "", gaps));
    } else if (!gaps.isEmpty()) {
      System.getLogger("hafensim").log(System.Logger.Level.WARNING, file + ": " + gaps);
    }
    return new PlayedFrame(found.element(), outcome.provenance(), gaps, client);
  }

  /** An unknown value fails the assertion that reads it, so those are left out. */
  private static Gaps gaps(Outcome outcome, long nanos) {

    return Gaps.of(outcome.ending())
        .and(nanos == Frame.END ? Gaps.ofUnclosed(outcome) : Gaps.NONE)
        .and(Gaps.of(outcome.gaps(), List.of(BuiltInField.values())).without(Gap.Kind.UNKNOWN))
        .excusing(Gap.Kind.ESSENTIAL);
  }

  static AssertionError failure(Outcome.Crash crash) {
    return new AssertionError(
        Stream.concat(Stream.of(crash.toString()), crash.stack().stream())
            .collect(joining("\n  ")));
  }

  static <T> T checked(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
