package haven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads as much of the protocol as the fixtures use. */
public class Message {
  final byte[] rbuf;
  final int rt;
  int rh;

  Message(byte[] bytes) {
    rbuf = bytes;
    rt = bytes.length;
  }

  long read(int width) {
    long value = 0;
    for (int i = 0; i < width; i++) {
      value |= (rbuf[rh++] & 0xffL) << (8 * i);
    }
    return value;
  }

  public int small(int width) {
    return (int) read(width);
  }

  private float real() {
    return Float.intBitsToFloat(small(4));
  }

  byte[] bytes(int count) {
    rh += count;
    return Arrays.copyOfRange(rbuf, rh - count, rh);
  }

  String string() {
    int start = rh;
    while (rbuf[rh] != 0) {
      rh++;
    }
    return new String(rbuf, start, rh++ - start, UTF_8);
  }

  Object[] list() {
    List<Object> values = new ArrayList<>();
    for (int tag = small(1); tag != 0; tag = rh < rt ? small(1) : 0) {
      values.add(
          switch (tag) {
            case 1 -> (Object) small(4);
            case 2 -> string();
            case 3 -> new Coord(small(4), small(4));
            case 4 -> (Object) small(1);
            case 5, 35 -> (Object) small(2);
            case 6 -> new Color(small(1), small(1), small(1), small(1));
            case 7 -> new FColor(real(), real(), real(), real());
            case 8 -> list();
            case 9 -> (Object) (int) (byte) small(1);
            case 10 -> (Object) (int) (short) small(2);
            case 12 -> null;
            case 15 -> (Object) real();
            case 16 -> (Object) Double.longBitsToDouble(read(8));
            default -> throw new IllegalArgumentException("tag " + tag);
          });
    }
    return values.toArray();
  }
}
