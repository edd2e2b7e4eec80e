package hafensim.internal.sim.view;

import hafensim.internal.sim.input.Value;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The value of a field or of a table's cell. Equal values have equal bits, and NaN equals NaN. */
public sealed interface Datum {
  Datum ABSENT = Absent.INSTANCE;

  static boolean numeric(Datum datum) {
    return datum instanceof Real || datum instanceof Count;
  }

  /** The value of one that is {@link #numeric}. */
  static double number(Datum datum) {
    return datum instanceof Count count ? (double) count.value() : ((Real) datum).value();
  }

  /** There is no such value now, or it depends on something that we do not have. */
  enum Absent implements Datum {
    INSTANCE
  }

  record Real(double value) implements Datum {}

  record Count(long value) implements Datum {}

  record Flag(boolean value) implements Datum {}

  /** 0xRRGGBBAA. */
  record Colour(int rgba) implements Datum {
    /** Of four channels from 0 to 1, each to the nearest byte. */
    public static Colour of(float[] channels) {
      int rgba = 0;
      for (int i = 0; i < 4; i++) {
        rgba = (rgba << 8) | Math.max(0, Math.min(Math.round(channels[i] * 255), 255));
      }
      return new Colour(rgba);
    }

    /** The other's less this one's, in the channel where they differ most. */
    public int furthestChannelTo(Colour other) {
      return IntStream.of(24, 16, 8, 0)
          .mapToObj(shift -> ((other.rgba >>> shift) & 0xff) - ((rgba >>> shift) & 0xff))
          .max(Comparator.comparingInt(Math::abs))
          .orElseThrow();
    }
  }

  /** Resource names, sorted. */
  record Names(List<String> names) implements Datum {}

  record Text(String text) implements Datum {}

  /** Tagged values as they were sent. */
  record Values(List<Value> values) implements Datum {}
}
