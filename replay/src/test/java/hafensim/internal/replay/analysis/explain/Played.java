package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.view.Topic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;

/** A scripted live log: frames, and what a recorder would have seen of them. */
public final class Played {
  private static final long MILLI = 1_000_000;
  private static final long MEGABYTE = 1 << 20;

  private final List<Event> events = new ArrayList<>();
  private final Observed.Means means;
  private long nanos = Times.SECOND;
  private long gob;

  /** It starts with a login, and one collection. */
  public Played(Observed.Means means) {
    this.means = means;
    collect(0, 300, false);
  }

  public Played() {
    this(Observed.Means.ALL);
  }

  /** Healthy frames. */
  public Played quick(double seconds) {
    return times((int) (seconds * 20), () -> frame(50));
  }

  public Played times(int count, Runnable step) {
    IntStream.range(0, count).forEach(i -> step.run());
    return this;
  }

  /** The samples are spread evenly over it, and come before it in the log. */
  public Played frame(long millis, Observed.Sample... samples) {
    for (int i = 0; i < samples.length; i++) {
      see(
          new Observed.Sample(
              millis * MILLI * (i + 1) / (samples.length + 1), samples[i].threads(), false));
    }
    add(new Input.FrameStart());
    nanos += millis * MILLI;
    return this;
  }

  /** A frame of 300 ms every 2 s. */
  public Played hitches(int count, Observed.Sample sample) {
    return times(count, () -> frame(300, sample, sample, sample).quick(1.7));
  }

  /** A pause that ends now. The heap's limit is 6 GB. */
  public Played collect(long pauseMillis, long megabytes, boolean whole) {
    return means != Observed.Means.ALL
        ? this
        : see(
            new Observed.Collection(
                pauseMillis * MILLI, megabytes * MEGABYTE, 6144 * MEGABYTE, whole));
  }

  public Played standstill(long millis) {
    return see(new Observed.Standstill(millis * MILLI));
  }

  Played objects(int count) {
    return times(
        count,
        () ->
            add(new Input.ObjectDelta(
                    ++gob, 1, 0, false, false, List.of(new Attribute.Move(1, 2, 3))))
                .add(new Input.ObjectStep(Step.APPLY, gob, 1))
                .add(new Input.ObjectStep(Step.JOIN, gob, 1)));
  }

  private Played see(Observed observed) {
    return means == Observed.Means.NONE ? this : add(new Input.Observation(observed));
  }

  public Played add(Input input) {
    events.add(new Event(nanos, input));
    return this;
  }

  static Header liveHeader(Rules rules, Observed.Means means) {
    return new Header(
        0, 0, rules, true, "scripted", EnumSet.allOf(Topic.class), true, List.of(), false, means);
  }

  public Path write(Path file) {
    Header header = liveHeader(Rules.UPSTREAM, means);
    frame(0);
    WholeFile.write(
        file, List.of(), out -> LogWriter.copy(new ListLog(header, events, nanos), out));
    return file;
  }
}
