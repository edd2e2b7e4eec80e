package hafensim.internal.recorder.log.hlog;

import hafensim.internal.recorder.proto.Proto;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.input.Event;
import java.io.IOException;

/** One event as bytes, with no log around it. */
public final class SingleEvent {
  private SingleEvent() {}

  public static byte[] encode(Event event) {
    return EventCodec.encode(event).toByteArray();
  }

  public static Event decode(byte[] bytes) throws IOException {
    try {
      return EventCodec.decode(Proto.Event.parseFrom(bytes));
    } catch (Malformed e) {
      throw new IOException(e.why(), e);
    }
  }
}
