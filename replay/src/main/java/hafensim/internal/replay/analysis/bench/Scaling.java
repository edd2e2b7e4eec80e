package hafensim.internal.replay.analysis.bench;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Rewrite;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes a session longer or more crowded, from copies of its events under new object ids. */
record Scaling(Path file, int laps, int copies) {
  /** Ids on the wire have 32 bits. */
  private static final long ID_STEP = 1L << 32;

  Ending write(OutputStream out) throws IOException {
    LogWriter writer = new LogWriter(out, Header.messagesOnly());
    long startNanos = 0;
    for (int lap = 0; lap < laps; lap++) {
      startNanos += writeLap(writer, lap, startNanos);
    }
    Ending ending = new Ending(startNanos, true, LeftOut.NOTHING, List.of());
    writer.finish(ending);
    return ending;
  }

  /** Gives its length. */
  private long writeLap(LogWriter writer, int lap, long startNanos) throws IOException {
    Set<Long> present = new LinkedHashSet<>();
    try (Log log = Logs.open(file, Logs.Options.DEFAULT)) {
      for (Event event = log.next(); event != null; event = log.next()) {
        for (int copy = 0; copy < (event.input() instanceof Input.OfObject ? copies : 1); copy++) {
          Input input = renumbered(event.input(), (lap * (long) copies + copy) * ID_STEP, present);
          writer.write(new Event(startNanos + event.nanos(), input));
        }
      }
      // Else each lap's scene would pile on top of the last.
      for (long id : lap + 1 < laps ? present : Set.<Long>of()) {
        writer.write(
            new Event(
                startNanos + log.ending().nanos(), new Input.ObjectRemoval(id, Integer.MAX_VALUE)));
      }
      return log.ending().nanos();
    }
  }

  private static Input renumbered(Input input, long shift, Set<Long> present) {
    if (input instanceof Input.ObjectDelta delta) {
      present.add(delta.id() + shift);
    } else if (input instanceof Input.ObjectRemoval removal) {
      present.remove(removal.id() + shift);
    }
    return Rewrite.ofObjects(id -> id + shift).apply(input);
  }
}
