package hafensim.internal.replay.serve;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.wire.AllowList;
import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Fragments;
import hafensim.internal.recorder.wire.Grids;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.recorder.wire.Payload;
import hafensim.internal.recorder.wire.PlayerId;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The client's end of the protocol, written from its rules and with none of the server's code. Like
 * a real one, it does not acknowledge a message again.
 */
final class ProtocolClient {
  static final byte[] LOGIN =
      new Packet()
          .uint8(0)
          .uint16(2)
          .string("Hafen")
          .uint16(30)
          .string("a")
          .uint16(1)
          .uint8(0)
          .toArray();

  /** What a log of this client would hold, with repeats of a delta left out. */
  final List<Input> inputs = new ArrayList<>();

  final List<Payload> messages = new ArrayList<>();
  final List<Payload> attributes = new ArrayList<>();
  final List<Bytes> packets = new ArrayList<>();
  boolean loggedIn;
  boolean closed;

  private final Consumer<byte[]> out;
  private final AllowList decoder = new AllowList();
  private final PlayerId player = new PlayerId();
  private final Fragments fragments = new Fragments();
  private final Grids grids = new Grids();
  private final Map<Integer, Payload> early = new HashMap<>();
  private final Set<Input> seen = new HashSet<>();
  private int next;

  ProtocolClient(Consumer<byte[]> out) {
    this.out = out;
  }

  void ask(int x, int y) {
    out.accept(new Packet().uint8(4).int32(x).int32(y).toArray());
  }

  void sayDrawn() {
    out.accept(new Packet().uint8(1).uint16(0).uint8(1).int32(1).string("initload").toArray());
  }

  void receive(byte[] datagram) {
    Cursor in = new Cursor(datagram);
    try {
      int type = in.uint8();
      loggedIn |= type == 0 && in.uint8() == 0;
      switch (loggedIn ? type : -1) {
        case 1 -> message(in.uint16(), new Payload(in.uint8(), Bytes.wrap(in.rest())));
        case 5 -> fragment(in.rest());
        case 6 -> deltas(in);
        case 8 -> closed = true;
        default -> {}
      }
    } catch (Malformed e) {
      throw new AssertionError(e.why(), e);
    }
  }

  private void message(int number, Payload arrived) throws Malformed {
    if ((short) (number - next) >= 0) {
      early.put(number, arrived);
    }
    int before = next;
    for (; early.containsKey(next); next = (next + 1) & 0xffff) {
      Payload message = requireNonNull(early.remove(next));
      byte[] bytes = message.bytes().toArray();
      messages.add(message);
      inputs.addAll(
          AllowList.keepsMessage(message.type())
              ? decoder.message(message.type(), bytes)
              : player.find(message.type(), bytes));
    }
    if (next != before) {
      out.accept(new Packet().uint8(2).uint16(next - 1).toArray());
    }
  }

  private void fragment(byte[] fragment) throws Malformed {
    byte[] packet = fragments.add(0, fragment);
    if (packet != null) {
      packets.add(Bytes.wrap(packet));
      inputs.addAll(grids.decode(packet));
    }
  }

  private void deltas(Cursor in) throws Malformed {
    Map<Long, Integer> newest = new LinkedHashMap<>();
    while (!in.atEnd()) {
      int flags = in.uint8();
      long id = Integer.toUnsignedLong(in.int32());
      int frame = in.int32();
      int first = (flags & 8) != 0 ? in.int32() : (flags & 1) != 0 ? frame : 0;
      List<Attribute> read = new ArrayList<>();
      boolean removed = false;
      for (int type = in.uint8(); type != 255; type = in.uint8()) {
        int length = in.uint8();
        byte[] bytes = in.bytes(length < 128 ? length : in.uint16());
        attributes.add(new Payload(type - 128, Bytes.wrap(bytes)));
        removed |= type == 128;
        if (AllowList.keepsAttribute(type - 128)) {
          read.add(requireNonNull(decoder.kept(type - 128, bytes)));
        }
      }
      Input input =
          removed
              ? new Input.ObjectRemoval(id, frame)
              : new Input.ObjectDelta(id, frame, first, (flags & 2) != 0, (flags & 4) != 0, read);
      if (seen.add(input)) {
        inputs.add(input);
      }
      newest.merge(id, frame, Math::max);
    }
    Packet acks = new Packet().uint8(7);
    newest.forEach((id, frame) -> acks.int32(id.intValue()).int32(frame));
    out.accept(acks.toArray());
  }

  <T extends Input> List<T> all(Class<T> kind) {
    return inputs.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
