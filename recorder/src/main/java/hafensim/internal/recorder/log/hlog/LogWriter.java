package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes a {@code .hlog} as a stream. Each chunk is flushed whole, so a crash loses only the last.
 */
public final class LogWriter {
  private static final int MOST_EVENTS = 16_384;
  private static final int MOST_BYTES = 1 << 20;
  private static final long LONGEST_NANOS = 60 * Times.SECOND;

  private final OutputStream out;
  private int number;
  private Proto.Chunk.Builder chunk = Proto.Chunk.newBuilder();
  private Packer packer = new Packer();
  private int events;
  private int bytes;
  private long firstNanos;

  /** Writes the header at once. The stream stays the caller's to close. */
  public LogWriter(OutputStream out, Header header) throws IOException {
    this.out = out;
    chunk.setHeader(HeaderAndEndingCodec.encode(header));
    writeChunk();
  }

  /** Writes all of a log, and gives its ending. */
  public static Ending copy(Log log, OutputStream out) throws IOException {
    LogWriter writer = new LogWriter(out, log.header());
    for (Event event = log.next(); event != null; event = log.next()) {
      writer.write(event);
    }
    writer.finish(log.ending());
    return log.ending();
  }

  public void write(Event event) throws IOException {
    boolean full = events >= MOST_EVENTS || event.nanos() - firstNanos >= LONGEST_NANOS;
    // A frame stays in one chunk with the inputs inside it, so that no cut leaves half of one.
    if ((full && event.before() == null) || bytes + packer.mostBytes() >= MOST_BYTES) {
      flush();
    }
    if (events++ == 0) {
      firstNanos = event.nanos();
    }
    if (!packer.pack(event)) {
      Proto.Event message = EventCodec.encode(event);
      chunk.addEvents(message);
      bytes += message.getSerializedSize();
    }
  }

  /** Ends the chunk here, if it has anything in it. */
  public void flush() throws IOException {
    if (events > 0) {
      writeChunk();
    }
  }

  public void finish(Ending ending) throws IOException {
    flush();
    chunk.setEnd(HeaderAndEndingCodec.encode(ending));
    writeChunk();
  }

  private void writeChunk() throws IOException {
    packer.addTo(chunk);
    byte[] encoded =
        Proto.Log.newBuilder().addChunks(chunk.setNumber(number)).build().toByteArray();
    if (encoded.length > Framing.MAX_CHUNK_BYTES) {
      throw new BadInput(
          "the message at " + Times.format(firstNanos) + " or soon after is too large for a log");
    }
    Framing.write(out, number++, encoded);
    out.flush();
    chunk = Proto.Chunk.newBuilder();
    packer = new Packer();
    events = 0;
    bytes = 0;
  }
}
