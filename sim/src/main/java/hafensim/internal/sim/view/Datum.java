package hafensim.internal.sim.view;

import hafensim.internal.sim.input.Value;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The value of a field or of a table's cell. Equal values have equal bits, and NaN equals NaN. */
public sealed interface Datum {
  /** It is known that there is no such value now. */
  Datum ABSENT = Absent.KNOWN;

  /**
   * There may be a value, but it depends on what we lack: a resource, a topic that was trimmed
   * away, or a field that the client does not support. Nothing can be concluded from it.
   */
  Datum UNKNOWN = Absent.UNKNOWN;

  static boolean numeric(Datum datum) {
    return datum instanceof Real || datum instanceof Count;
  }

  /** The value of one that is {@link #numeric}. */
  static double number(Datum datum) {
    return datum instanceof Count count ? (double) count.value() : ((Real) datum).value();
  }

  /** No value to show: {@link Datum#ABSENT} or {@link Datum#UNKNOWN}. A trace spells both alike. */
  enum Absent implements Datum {
    KNOWN,
    UNKNOWN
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
