package hafensim.internal.replay.serve;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.List;

/**
 * A delta or a removal as it is sent.
 *
 * <pre>
 * delta      u8 flags | u32 id | i32 frame | i32 first frame, with flag 8 | attribute... | u8 255
 * flags      1 it begins in this frame, 2 virtual, 4 old
 * attribute  u8 type + 128 | u8 length, or 128 and a u16 length | bytes
 * </pre>
 */
record WireDelta(long id, int frame, Bytes bytes) {
  private static final Payload REMOVAL = new Payload(0, Bytes.EMPTY);

  static WireDelta removal(long id, int frame) {
    return of(new Input.ObjectDelta(id, frame, 0, false, false, List.of()), List.of(REMOVAL));
  }

  /** With those attributes in place of its own, as far as a datagram has room for them. */
  static WireDelta of(Input.ObjectDelta delta, List<Payload> attributes) {
    int begins = delta.initFrame() == 0 ? 0 : delta.initFrame() == delta.frame() ? 1 : 8;
    Packet out =
        new Packet()
            .uint8(begins | (delta.virtual() ? 2 : 0) | (delta.old() ? 4 : 0))
            .int32((int) delta.id())
            .int32(delta.frame());
    if (begins == 8) {
      out.int32(delta.initFrame());
    }
    for (Payload attribute : attributes) {
      int length = attribute.bytes().length();
      if (out.length() + length < Loopback.MOST_BYTES) {
        out.uint8(attribute.type() | 0x80);
        (length < 128 ? out.uint8(length) : out.uint8(128).uint16(length))
            .bytes(attribute.bytes().toArray());
      }
    }
    return new WireDelta(
        delta.id() & 0xffffffffL, delta.frame(), Bytes.wrap(out.uint8(0xff).toArray()));
  }
}
