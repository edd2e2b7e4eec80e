package hafensim.internal.replay.analysis.report;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.SameObjectsLog;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A log that collects its heap readings and stack samples as they are read. A listener would miss
 * those of a frame that never ends.
 */
final class LiveTracks extends SameObjectsLog {
  static final int MOST_SAMPLES = 4000;

  /** A sample, and when it was taken. */
  record Taken(long nanos, Observed.Sample sample) {}

  private final Series heap = new Series();
  private final List<Taken> samples = new ArrayList<>();
  private long heapNanos = -1;
  private long sampleCount;

  /** One sample in so many is kept. */
  private long stride = 1;

  LiveTracks(Log source) {
    super(source);
  }

  @Override
  public @Nullable Event next() {
    Event event = super.next();
    if (event != null && event.input() instanceof Input.Observation seen) {
      if (seen.observed() instanceof Observed.Sample sample) {
        add(new Taken(event.nanos() + sample.intoNanos(), sample));
      } else if (seen.observed() instanceof Observed.Collection run && event.nanos() > heapNanos) {
        heapNanos = event.nanos();
        heap.add(heapNanos, new Datum.Count(run.heapBytes() >> 20));
      }
    }
    return event;
  }

  private void add(Taken taken) {
    if (sampleCount++ % stride != 0) {
      return;
    }
    samples.add(taken);
    if (samples.size() > MOST_SAMPLES) {
      List<Taken> kept =
          IntStream.rangeClosed(0, MOST_SAMPLES / 2).mapToObj(i -> samples.get(2 * i)).toList();
      samples.clear();
      samples.addAll(kept);
      stride *= 2;
    }
  }

  /** The megabytes in use after each collection, as {@code heap}, if there was one. */
  Map<String, Series> series() {
    return heapNanos < 0 ? Map.of() : Map.of("heap", heap);
  }

  List<Taken> samples() {
    return samples;
  }

  List<Gap> leftOut() {
    return stride == 1
        ? List.of()
        : List.of(
            PageLimit.on("the stacks", "one in " + stride + " of " + sampleCount + " samples"));
  }
}
