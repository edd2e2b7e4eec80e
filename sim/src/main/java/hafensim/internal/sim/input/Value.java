package hafensim.internal.sim.input;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A tagged value as it was sent. Its type decides how it rounds, and whether a cast throws. */
public sealed interface Value {
  Tag tag();

  /**
   * A number of any type.
   *
   * @param bits what was on the wire, sign-extended if the type is {@link Tag#signed}
   */
  record Scalar(Tag tag, long bits) implements Value {
    public static Scalar of(int value) {
      return new Scalar(Tag.INT32, value);
    }

    public static Scalar of(float value) {
      return new Scalar(Tag.FLOAT32, Integer.toUnsignedLong(Float.floatToRawIntBits(value)));
    }

    public static Scalar of(double value) {
      return new Scalar(Tag.FLOAT64, Double.doubleToRawLongBits(value));
    }

    public double asDouble() {
      return switch (tag) {
        case FLOAT8 -> smallFloat(4, 3);
        case FLOAT16 -> smallFloat(5, 10);
        case FLOAT32 -> Float.intBitsToFloat((int) bits);
        case FLOAT64 -> Double.longBitsToDouble(bits);
        default -> whole() ? (double) bits : (double) numerator() * (1.0 / (double) denominator());
      };
    }

    public float asFloat() {
      if (whole()) {
        return (float) bits;
      }
      // The narrow fractions are multiplied out in floats, which rounds differently.
      boolean narrowFraction = denominator() != 0 && tag.width() <= 2;
      return narrowFraction
          ? (float) numerator() * (1f / (float) denominator())
          : (float) asDouble();
    }

    public int asInt() {
      if (whole()) {
        return (int) bits;
      }
      return denominator() != 0 ? (int) (numerator() / denominator()) : (int) asDouble();
    }

    /** Whether the type is an integer of some width. */
    public boolean whole() {
      return denominator() == 0
          && tag != Tag.FLOAT8
          && tag != Tag.FLOAT16
          && tag != Tag.FLOAT32
          && tag != Tag.FLOAT64;
    }

    private long numerator() {
      return Math.max(bits, -denominator());
    }

    /** What stands for 1 in a fraction; 0 in any other type. */
    private long denominator() {
      int size = 8 * tag.width();
      return switch (tag) {
        case SNORM8, SNORM16, SNORM32 -> (1L << (size - 1)) - 1;
        case UNORM8, UNORM16, UNORM32 -> (1L << size) - 1;
        case MNORM8, MNORM16, MNORM32 -> 1L << size;
        default -> 0;
      };
    }

    private double smallFloat(int exponentBits, int mantissaBits) {
      int top = (1 << exponentBits) - 1;
      int exponent = (int) (bits >> mantissaBits) & top;
      int mantissa = (int) bits & ((1 << mantissaBits) - 1);
      double size;
      if (exponent == top) {
        size = mantissa == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
      } else {
        double digits = exponent == 0 ? mantissa : mantissa + (1 << mantissaBits);
        size = Math.scalb(digits, Math.max(exponent, 1) - top / 2 - mantissaBits);
      }
      return bits >> (exponentBits + mantissaBits) == 0 ? size : -size;
    }
  }

  record Text(String text) implements Value {
    @Override
    public Tag tag() {
      return Tag.STRING;
    }
  }

  record Raw(Bytes bytes) implements Value {
    @Override
    public Tag tag() {
      return Tag.BYTES;
    }
  }

  /** A list, a map as its keys and values in turn, the {@link Tag#parts} of a type, or nil. */
  record Group(Tag tag, List<Value> items) implements Value {
    public static final Group NIL = new Group(Tag.NIL, List.of());

    /** A colour's four channels, from 0 to 1; null for any other type. */
    public float @Nullable [] channels() {
      if (tag != Tag.COLOUR && tag != Tag.FLOAT_COLOUR) {
        return null;
      }
      float[] channels = new float[4];
      for (int i = 0; i < channels.length; i++) {
        channels[i] = ((Scalar) items.get(i)).asFloat() / (tag == Tag.COLOUR ? 255 : 1);
      }
      return channels;
    }

    /** Makes a colour from 0xRRGGBBAA. */
    public static Group colour(int rgba) {
      return new Group(
          Tag.COLOUR,
          IntStream.of(24, 16, 8, 0)
              .<Value>mapToObj(shift -> new Scalar(Tag.UINT8, (rgba >>> shift) & 0xff))
              .toList());
    }
  }
}
