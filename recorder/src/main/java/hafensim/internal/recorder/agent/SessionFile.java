package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One session's log file, from its first note to its end record. Only the writing thread uses it.
 */
final class SessionFile {
  /** With the writer's pause, this keeps what a kill can lose under two seconds. */
  private static final long FLUSH_NANOS = 1_500_000_000;

  /** How long a closed session is given for its last frames, and their checkpoint. */
  private static final long LINGER_NANOS = 300_000_000;

  private static final AtomicInteger SERIAL = new AtomicInteger();

  final Path file;

  private final Tap tap;
  private final OutputStream stream;
  private final LogWriter out;
  private final EventEmitter emitter;
  private final Sequencer sequencer;
  private long flushedAt = System.nanoTime();
  private long flushedUpTo;
  private @Nullable Long closedAt;

  SessionFile(Tap tap, AgentOptions options) throws IOException {
    String time =
        LocalDateTime.now(ZoneOffset.UTC)
            .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT));
    this.tap = tap;
    this.file =
        Files.createDirectories(options.folder())
            .resolve(
                "session-"
                    + time
                    + "-"
                    + ProcessHandle.current().pid()
                    + "-"
                    + SERIAL.incrementAndGet()
                    + ".hlog");
    this.stream = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
    this.out = new LogWriter(stream, tap.header);
    this.emitter =
        new EventEmitter(
            new FilteredWriter(out, options.state()), tap.header.topics().contains(Topic.MAP));
    this.sequencer = new Sequencer(emitter, tap.names);
  }

  /** Writes the notes that have come. Returns whether the session is over. */
  boolean writeNotes() throws IOException, Malformed {
    boolean over =
        tap.stopped()
            || tap.abandoned()
            || (closedAt != null && System.nanoTime() - closedAt > LINGER_NANOS);
    if (tap.closed && closedAt == null) {
      closedAt = System.nanoTime();
    }
    for (int left = Tap.MAX_WAITING; left > 0; left--) {
      Note note = tap.poll();
      if (note == null) {
        break;
      }
      sequencer.take(note);
      if (emitter.latestNanos() - flushedUpTo >= FLUSH_NANOS) {
        flush();
      }
    }
    if (System.nanoTime() - flushedAt >= FLUSH_NANOS || emitter.newFailures > 0) {
      flush();
    }
    return over;
  }

  private void flush() throws IOException {
    flushedAt = System.nanoTime();
    flushedUpTo = emitter.latestNanos();
    out.flush();
    tap.failures.unwritten.addAndGet(-emitter.newFailures);
    emitter.newFailures = 0;
  }

  /**
   * Ends the log.
   *
   * @param why it ends before its session does; empty if it does not
   */
  void finish(String why) throws IOException {
    // Once notes have been dropped, the frame that is open may lack some.
    if (why.isEmpty()) {
      sequencer.closeFrame(false);
    }
    long end = emitter.latestNanos();
    List<Gap> losses = new ArrayList<>(emitter.losses());
    if (sequencer.wroteTooSoon) {
      losses.add(Ending.skipped("the order inside a frame of over ten seconds is not known"));
    }
    if (tap.failures.passed) {
      losses.add(Ending.skipped("the client had too many kinds of exception to keep them all"));
    }
    if (!why.isEmpty()) {
      losses.add(
          Ending.cut("the recorder dropped all after " + Times.format(end) + ", since " + why));
    }
    LeftOut leftOut = tap.network.leftOut.total().plus(emitter.leftOut());
    out.finish(new Ending(end, tap.closed && why.isEmpty(), leftOut, losses));
  }

  void close() {
    tap.stop();
    IOUtils.closeQuietly(stream);
  }
}
