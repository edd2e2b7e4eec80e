package hafensim.internal.recorder.log.hlog;

import com.google.protobuf.ByteString;
import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Event;
import java.io.IOException;

/** One event as bytes, with no log around it. */
public final class SingleEvent {
  private SingleEvent() {}

  public static ByteString encode(Event event) {
    return EventCodec.encode(event).toByteString();
  }

  public static Event decode(ByteString bytes) throws IOException {
    try {
      return EventCodec.decode(Proto.Event.parseFrom(bytes));
    } catch (Malformed e) {
      throw new IOException(e.why(), e);
    }
  }
}
