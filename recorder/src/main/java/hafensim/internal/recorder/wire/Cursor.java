package hafensim.internal.recorder.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Tag;
import hafensim.internal.sim.input.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the protocol's little-endian integers, strings and tagged values. */
public final class Cursor {
  /** The server's lists go two or three deep. */
  public static final int MAX_NESTING = 32;

  /** More than the longest message has bytes. */
  private static final int MAX_VALUES = 100_000;

  private final byte[] bytes;
  private int at;
  private int valuesRead;

  public Cursor(byte[] bytes) {
    this.bytes = bytes;
  }

  public boolean atEnd() {
    return at == bytes.length;
  }

  public int uint8() throws Malformed {
    return (int) integer(1, false);
  }

  public int uint16() throws Malformed {
    return (int) integer(2, false);
  }

  public int int16() throws Malformed {
    return (int) integer(2, true);
  }

  public int int32() throws Malformed {
    return (int) integer(4, true);
  }

  private long integer(int width, boolean signed) throws Malformed {
    int start = take(width);
    long value = 0;
    for (int i = 0; i < width; i++) {
      value |= (bytes[start + i] & 0xffL) << (8 * i);
    }
    int spare = 64 - 8 * width;
    return signed ? value << spare >> spare : value;
  }

  public byte[] bytes(int length) throws Malformed {
    int start = take(length);
    return Arrays.copyOfRange(bytes, start, at);
  }

  /** After their length, which is a byte, or if its top bit is set the four after it. */
  public byte[] sizedBytes() throws Malformed {
    int length = uint8();
    return bytes(length < 128 ? length : int32());
  }

  public byte[] rest() throws Malformed {
    return bytes(bytes.length - at);
  }

  public String string() throws Malformed {
    int end = at;
    while (end < bytes.length && bytes[end] != 0) {
      end++;
    }
    if (end == bytes.length) {
      throw new Malformed("it ends inside a string");
    }
    String text = new String(bytes, at, end - at, UTF_8);
    at = end + 1;
    return text;
  }

  private int take(int length) throws Malformed {
    if (length < 0 || length > bytes.length - at) {
      throw new Malformed(
          "it needs " + length + " bytes at byte " + at + ", and has " + (bytes.length - at));
    }
    at += length;
    return at - length;
  }

  /** Tagged values, up to tag 0 or the end of the bytes. */
  public List<Value> list() throws Malformed {
    return list(1);
  }

  private List<Value> list(int depth) throws Malformed {
    if (depth > MAX_NESTING) {
      throw new Malformed("its lists nest deeper than the limit of " + MAX_NESTING);
    }
    List<Value> values = new ArrayList<>();
    while (!atEnd()) {
      int code = uint8();
      if (code == 0) {
        break;
      }
      Tag tag = Tag.of(code);
      if (tag == null) {
        throw new Malformed("byte " + (at - 1) + " is not the tag of any type");
      }
      if (++valuesRead > MAX_VALUES) {
        throw new Malformed("it has more than the limit of " + MAX_VALUES + " values");
      }
      values.add(value(tag, depth));
    }
    return List.copyOf(values);
  }

  private Value value(Tag tag, int depth) throws Malformed {
    if (tag.width() > 0) {
      long bits = integer(tag.width(), tag.signed());
      if (tag == Tag.SNORM32 && bits == Integer.MIN_VALUE) {
        throw new Malformed("the client refuses a signed fraction of -2^31");
      }
      return tag == Tag.RESOURCE_ID && bits == 0xffff
          ? Value.Group.NIL
          : new Value.Scalar(tag, bits);
    }
    return switch (tag) {
      case STRING -> new Value.Text(string());
      case BYTES -> new Value.Raw(Bytes.wrap(sizedBytes()));
      case LIST, MAP -> {
        List<Value> items = list(depth + 1);
        if (tag == Tag.MAP && items.size() % 2 != 0) {
          throw new Malformed("a map has a key with no value");
        }
        yield new Value.Group(tag, items);
      }
      default -> {
        List<Value> parts = new ArrayList<>();
        for (Tag part : tag.parts()) {
          parts.add(value(part, depth));
        }
        yield new Value.Group(tag, List.copyOf(parts));
      }
    };
  }
}
