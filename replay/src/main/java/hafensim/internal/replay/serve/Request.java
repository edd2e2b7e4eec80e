package hafensim.internal.replay.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.recorder.wire.Cursor;
import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.recorder.wire.WidgetMessage;
import java.util.ArrayList;
import java.util.List;

/**
 * A datagram from a client. Each starts with a byte for its type.
 *
 * <pre>
 * 0 login        u16 | string protocol | u16 version | string user | u16 length | cookie | list
 * 1 messages     u16 the first one's number | (u8 type; if its top bit is set, u16 length | bytes)...
 * 2 ack          u16 the number up to which all have come
 * 3 beat
 * 4 grid         i32 x | i32 y
 * 7 object acks  (u32 id | i32 frame)...
 * 8 close
 * </pre>
 */
public sealed interface Request {
  int LOGIN = 0;
  int MESSAGES = 1;
  int ACK = 2;
  int BEAT = 3;
  int GRID = 4;
  int OBJECT_ACKS = 7;
  int CLOSE = 8;

  /** Who logs in, and with what, is never kept. */
  record Login(boolean encrypted) implements Request {}

  /**
   * What the player does, which is only acknowledged.
   *
   * @param drawn whether one says that the map view has drawn all that it was sent
   */
  record Messages(int last, boolean drawn) implements Request {}

  record Ack(int number) implements Request {}

  record Beat() implements Request {}

  record Grid(int x, int y) implements Request {
    /** Whether it is that grid, or next to it. */
    boolean touches(Grid other) {
      return Math.abs((long) x - other.x) <= 1 && Math.abs((long) y - other.y) <= 1;
    }
  }

  record ObjectAck(long id, int frame) {}

  record ObjectAcks(List<ObjectAck> acks) implements Request {}

  record Close() implements Request {}

  static Request parse(byte[] datagram) throws Malformed {
    Cursor in = new Cursor(datagram);
    Request request =
        switch (in.uint8()) {
          case LOGIN -> login(in);
          case MESSAGES -> messages(in);
          case ACK -> new Ack(in.uint16());
          case BEAT -> new Beat();
          case GRID -> new Grid(in.int32(), in.int32());
          case OBJECT_ACKS -> objectAcks(in);
          case CLOSE -> new Close();
          default -> throw new Malformed("its type is not one that a client sends");
        };
    if (!in.atEnd()) {
      throw new Malformed("it goes on past its end");
    }
    return request;
  }

  private static Login login(Cursor in) throws Malformed {
    in.uint16();
    boolean encrypted = in.string().equals("HCrypt");
    in.uint16();
    in.string();
    in.bytes(encrypted ? in.uint8() : in.uint16());
    in.rest();
    return new Login(encrypted);
  }

  private static Messages messages(Cursor in) throws Malformed {
    int next = in.uint16();
    boolean drawn = false;
    do {
      int type = in.uint8();
      byte[] body = (type & 0x80) == 0 ? in.rest() : in.bytes(in.uint16());
      drawn |=
          (type & 0x7f) == WidgetMessage.TELL
              && new String(body, ISO_8859_1).startsWith("initload\0", Integer.BYTES);
      next++;
    } while (!in.atEnd());
    return new Messages((next - 1) & 0xffff, drawn);
  }

  private static ObjectAcks objectAcks(Cursor in) throws Malformed {
    List<ObjectAck> acks = new ArrayList<>();
    while (!in.atEnd()) {
      acks.add(new ObjectAck(Integer.toUnsignedLong(in.int32()), in.int32()));
    }
    return new ObjectAcks(acks);
  }
}
