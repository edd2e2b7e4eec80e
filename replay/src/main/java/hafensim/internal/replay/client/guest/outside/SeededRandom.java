package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Replaces a client's random numbers with seeded ones. Each of the client's classes has its own
 * series, so an extra draw in a new build changes nothing for any other class.
 */
public final class SeededRandom {
  private static final String RANDOM = "java/util/Random";
  private static final String LOCAL_RANDOM = "java/util/concurrent/ThreadLocalRandom";

  /** How far each series has got. Two that share an entry only skip each other's numbers. */
  private static final int[] DRAWN = new int[1 << 14];

  @SuppressWarnings("NonFinalStaticField") // A guest has one client at a time.
  private static int step = 1;

  private SeededRandom() {}

  static void reset() {
    Arrays.fill(DRAWN, 0);
  }

  /** Runs code that only looks at the client, and leaves every series where it was. */
  public static <T> T unchangedBy(Supplier<T> reading) {
    int before = step;
    step = 0;
    try {
      return reading.get();
    } finally {
      step = before;
    }
  }

  static void patch(ClassNode type, Ancestry ancestry) {
    LdcInsnNode series = new LdcInsnNode(type.name.hashCode());
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions.toArray()) {
        if (each instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
          patch(method, call, series);
        }
      }
    }
  }

  private static void patch(MethodNode method, MethodInsnNode call, LdcInsnNode series) {
    InsnList code = method.instructions;
    switch (call.name) {
      case "<init>" -> {
        if (call.desc.equals("()V")
            && (call.owner.equals(RANDOM) || call.owner.equals("java/util/SplittableRandom"))) {
          code.insertBefore(call, Edits.code(series, Edits.call(SeededRandom.class, "next")));
          call.desc = "(J)V";
        }
      }
      case "random", "randomUUID" -> {
        if (call.owner.matches("java/lang/(Strict)?Math|java/util/UUID")) {
          code.insertBefore(call, Edits.code(series));
          code.set(call, Edits.call(SeededRandom.class, call.name));
        }
      }
      case "shuffle" -> {
        if (call.desc.equals("(Ljava/util/List;)V")) {
          code.insertBefore(call, Edits.code(series, Edits.call(SeededRandom.class, "generator")));
          call.desc = "(Ljava/util/List;L" + RANDOM + ";)V";
        }
      }
      default -> {
        if (call.owner.equals(LOCAL_RANDOM) && call.getOpcode() == Opcodes.INVOKEVIRTUAL) {
          Edits.underArguments(
              method,
              call,
              loads ->
                  Edits.code(
                      new InsnNode(Opcodes.POP),
                      series,
                      Edits.call(SeededRandom.class, "generator")));
          call.owner = RANDOM;
        }
      }
    }
  }

  /** The next of a series, by the SplitMix64 mix of its name and its count. */
  public static long next(int series) {
    int entry = series & (DRAWN.length - 1);
    long bits = ((long) series << 32) + DRAWN[entry] * 0x9e3779b97f4a7c15L;
    DRAWN[entry] += step;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  public static double random(int series) {
    return (double) (next(series) >>> 11) * 0x1.0p-53;
  }

  public static UUID randomUUID(int series) {
    return UUID.nameUUIDFromBytes(ByteBuffer.allocate(Long.BYTES).putLong(next(series)).array());
  }

  public static Random generator(int series) {
    return new Random(next(series));
  }
}
