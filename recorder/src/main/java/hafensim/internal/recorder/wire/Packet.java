package hafensim.internal.recorder.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Writes what a {@link Cursor} reads. */
public final class Packet {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  public Packet uint8(int value) {
    return integer(1, value);
  }

  public Packet uint16(int value) {
    return integer(2, value);
  }

  public Packet int32(int value) {
    return integer(4, value);
  }

  public Packet float32(float value) {
    return int32(Float.floatToRawIntBits(value));
  }

  /** After their length, as {@link Cursor#sizedBytes} reads them. */
  public Packet sizedBytes(byte[] bytes) {
    return (bytes.length < 128 ? uint8(bytes.length) : uint8(128).int32(bytes.length)).bytes(bytes);
  }

  public int length() {
    return out.size();
  }

  private Packet integer(int width, long value) {
    for (int i = 0; i < width; i++) {
      out.write((int) (value >> (8 * i)));
    }
    return this;
  }

  public Packet bytes(byte[] bytes) {
    out.writeBytes(bytes);
    return this;
  }

  public Packet string(String text) {
    return bytes(text.getBytes(UTF_8)).uint8(0);
  }

  /** Tagged values, and the tag 0 that ends them. */
  public Packet list(List<Value> values) {
    values.forEach(value -> uint8(value.tag().code()).untagged(value));
    return uint8(0);
  }

  private void untagged(Value value) {
    if (value instanceof Value.Scalar number) {
      integer(number.tag().width(), number.bits());
    } else if (value instanceof Value.Text text) {
      string(text.text());
    } else if (value instanceof Value.Raw raw) {
      sizedBytes(raw.bytes().toArray());
    } else if (value.tag() == Tag.LIST || value.tag() == Tag.MAP) {
      list(((Value.Group) value).items());
    } else {
      ((Value.Group) value).items().forEach(this::untagged);
    }
  }

  public byte[] toArray() {
    return out.toByteArray();
  }
}
