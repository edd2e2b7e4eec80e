package haven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A message with a type. */
public class PMessage extends Message {
  public final int type;
  byte[] wbuf;
  int wh;

  public PMessage(int type, byte[] bytes) {
    super(bytes);
    this.type = type;
  }

  /** From a widget to the server. */
  static PMessage of(int widget, String name, Object... values) {
    ByteBuffer bytes = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(widget).put((name + "\0").getBytes(UTF_8));
    for (Object value : values) {
      if (value instanceof Coord pair) {
        bytes.put((byte) 3).putInt(pair.x()).putInt(pair.y());
      } else if (value instanceof Integer number) {
        bytes.put((byte) 1).putInt(number);
      } else {
        bytes.put((byte) 2).put((value + "\0").getBytes(UTF_8));
      }
    }
    PMessage message = new PMessage(1, new byte[0]);
    message.wbuf = bytes.array();
    message.wh = bytes.position();
    return message;
  }
}
