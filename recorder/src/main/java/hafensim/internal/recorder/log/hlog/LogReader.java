package hafensim.internal.recorder.log.hlog;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.InvalidProtocolBufferException;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.LongPredicate;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@code .hlog}. It gives every whole chunk before a cut or damage, and says what was lost.
 */
public final class LogReader implements Log {
  private final String name;
  private final InputStream in;
  private final Header header;
  private @Nullable LongPredicate objects;
  private int number;
  private List<Event> events = List.of();
  private int next;
  private long lastNanos;
  private @Nullable Ending ending;

  public LogReader(String name, InputStream in) {
    this.name = name;
    this.in = in;
    try {
      Proto.Chunk first = readChunk();
      if (first == null || !first.hasHeader()) {
        throw new BadInput(name + " is a .hlog that is cut short before the end of its header");
      }
      header = HeaderAndEndingCodec.decode(first.getHeader());
      take(first);
    } catch (Malformed e) {
      throw new BadInput(name + " is a .hlog whose first chunk is damaged: " + e.why(), e);
    }
  }

  /** Starts the classes that reading needs. Any thread may call it, and none has to. */
  public static void prepare() {
    try {
      Proto.Chunk.Builder chunk =
          Proto.Chunk.newBuilder().addEvents(Proto.Event.newBuilder().setTm(0));
      chunk.getPackedBuilder().getContentsBuilder();
      Unpacker.events(chunk.build(), null);
    } catch (Malformed e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public void needsOnly(LongPredicate wanted) {
    objects = wanted;
  }

  @Override
  public @Nullable Event next() {
    while (next == events.size()) {
      if (ending != null) {
        return null;
      }
      try {
        Proto.Chunk chunk = readChunk();
        if (chunk == null) {
          stop(Gap.Kind.CUT_SHORT, "the log is unfinished: it has no end record");
        } else {
          take(chunk);
        }
      } catch (Malformed e) {
        stop(Gap.Kind.BLOCKED, "chunk " + number + " of the log is damaged: " + e.why());
      }
    }
    return events.get(next++);
  }

  private Proto.@Nullable Chunk readChunk() throws Malformed {
    try {
      byte[] bytes = Framing.read(in, number);
      if (bytes == null) {
        return null;
      }
      Proto.Log log = Proto.Log.parseFrom(bytes);
      if (log.getChunksCount() != 1) {
        throw new Malformed("it holds " + log.getChunksCount() + " chunks");
      }
      // Other bytes after the end, such as a newline that a transfer added, take nothing away.
      if (log.getChunks(0).hasEnd() && Framing.isLog(in.readNBytes(Framing.SIGNATURE_LENGTH))) {
        throw new Malformed("a second log has been joined on after it");
      }
      return log.getChunks(0);
    } catch (InvalidProtocolBufferException e) {
      throw new Malformed("it is not a Protobuf message, or nests past the limit");

    } catch (IOException e) {
      throw Inputs.unreadable(name, e);
    } catch (Framing.NewerFormat e) {
      throw new BadInput(name + " " + e.getMessage(), e);
    }
  }

  private void take(Proto.Chunk chunk) throws Malformed {
    List<Event> unpacked = Unpacker.events(chunk, objects);
    ending = chunk.hasEnd() ? HeaderAndEndingCodec.decode(chunk.getEnd()) : null;
    events = unpacked;
    next = 0;
    number++;
    if (!events.isEmpty()) {
      lastNanos = events.get(events.size() - 1).nanos();
    }
  }

  private void stop(Gap.Kind kind, String what) {
    Gap loss = Ending.loss(kind, what + ", so all after " + Times.format(lastNanos) + " is lost");
    // More may have come at that very instant, so a frame made up for it could be wrong.
    ending = new Ending(Math.max(lastNanos - 1, 0), false, LeftOut.UNCOUNTED, List.of(loss));
  }

  @Override
  public Ending ending() {
    return requireNonNull(ending, "the log has not been read to its end");
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(in);
  }
}
