package hafensim.internal.replay.fuzz;

import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.sim.Times;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices, with a taste for the values that break programs. */
final class Luck {
  private static final long[] EDGES = {
    0,
    1,
    -1,
    2,
    3,
    100,
    127,
    128,
    255,
    256,
    10_000,
    32_767,
    32_768,
    65_535,
    65_536,
    1_000_000,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE,
    1L << 32,
    Times.MAX_NANOS,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };
  private static final double[] REALS = {
    0,
    -0.0,
    1,
    -1,
    0.5,
    1e-9,
    1e-30,
    1e4,
    1e9,
    -1e9,
    1e19,
    3e38,
    1e308,
    Double.MIN_VALUE,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY
  };
  private static final List<String> NAMES =
      List.of(
          "",
          "gfx/fx/rain",
          "gfx/fx/snow",
          "gfx/fx/clouds",
          "gfx/fx/wet",
          "gfx/fx/ismoke",
          "gfx/fx/seasonmap",
          "gfx/fx/quake",
          "lib/svaj",
          "lib/plants",
          "gfx/tiles/nil",
          "gfx/terobjs/plants/hops",
          "mod",
          "spr",
          "camera",
          "sun",
          "clock.gtime",
          "../..",
          "=1+1",
          "a,\"b\"\r\n",
          "\033[2J\u009b\u202e\u061c\177",
          "\ud800",
          "long/".repeat(80));

  private final SplittableRandom random;

  Luck(long seed) {
    random = new SplittableRandom(seed);
  }

  int below(int bound) {
    return random.nextInt(Math.max(bound, 1));
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  /** From 1 to 8, and mostly low. */
  int few() {
    return 1 + below(1 << below(4));
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  long whole(long near) {
    return switch (below(5)) {
      case 0, 1 -> EDGES[below(EDGES.length)];
      case 2 -> near + below(9) - 4;
      case 3 -> below(12);
      default -> random.nextLong() >> below(64);
    };
  }

  double real() {
    return oneIn(3)
        ? Math.scalb(random.nextDouble() - 0.3, below(40) - 10)
        : REALS[below(REALS.length)];
  }

  String name() {
    return pick(NAMES);
  }

  /** Drops, repeats or moves an item. */
  <T> void disturb(List<T> items) {
    if (!items.isEmpty()) {
      int at = below(items.size());
      T item = oneIn(2) ? items.get(at) : items.remove(at);
      if (!oneIn(3)) {
        items.add(oneIn(2) ? at : below(items.size() + 1), item);
      }
    }
  }

  /** A copy with one change that knows nothing of the format. */
  byte[] mangle(byte[] bytes) {
    int at = below(bytes.length);
    int end = Math.min(bytes.length, at + few());
    byte[] number = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(whole(0)).array();
    byte[] middle =
        switch (below(5)) {
          case 0 -> new byte[0];
          case 1 -> Arrays.copyOfRange(bytes, Math.max(at - few(), 0), end);
          default -> Arrays.copyOf(number, end - at);
        };
    return new Packet()
        .bytes(Arrays.copyOf(bytes, at))
        .bytes(middle)
        .bytes(Arrays.copyOfRange(bytes, oneIn(12) ? bytes.length : end, bytes.length))
        .toArray();
  }
}
