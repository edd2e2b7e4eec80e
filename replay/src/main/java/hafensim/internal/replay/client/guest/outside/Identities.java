package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a client's objects, classes and lambdas the same identity hashes in every run, so that its
 * hash maps keep their order.
 *
 * <p>The JVM draws such a hash when it is first asked for, and keeps it in the object's header. We
 * write one there as the object is made. No other way reaches {@code Class} and enum keys, or an
 * {@code IdentityHashMap}.
 */
public final class Identities {
  private static final long HASH_BITS = 0x7fffffff;
  private static final long LOCK_BITS = 3;
  private static final long UNLOCKED = 1;
  private static final int NOT_FOUND = -1;

  private static final MethodHandle READ =
      LoadedClient.unsafe("getLong", long.class, Object.class, long.class);
  private static final MethodHandle SWAP =
      LoadedClient.unsafe(
          "compareAndSwapLong", boolean.class, Object.class, long.class, long.class, long.class);

  /** Where the hash is in the header, which differs from one JDK to the next. */
  private static final int SHIFT = findShift();

  private Identities() {}

  private static int findShift() {
    Object sample = new Object();
    int hash = sample.hashCode();
    try {
      for (int shift = 2; shift <= Integer.SIZE; shift++) {
        if (((header(sample) >>> shift) & HASH_BITS) == hash) {
          Object trial = new Object();
          write(trial, header(trial), 1L << shift);
          return trial.hashCode() == 1 ? shift : NOT_FOUND;
        }
      }
      return NOT_FOUND;
    } catch (UnsupportedOperationException forbidden) {
      return NOT_FOUND;
    }
  }

  /** False on a JVM whose headers are unlike HotSpot's. */
  static boolean areFixed() {
    return SHIFT != NOT_FOUND;
  }

  static void patch(ClassNode type, Ancestry ancestry) {
    // The hashes have series of their own, apart from the class's random numbers.
    LdcInsnNode series = new LdcInsnNode(~type.name.hashCode());
    MethodInsnNode fix = Edits.call(Identities.class, "fix");
    boolean byIdentity =
        type.superName != null
            && type.superName.matches("(javax?|hafensim)/.*")
            && type.methods.stream().noneMatch(each -> each.name.equals("hashCode"));
    for (MethodNode method : type.methods) {
      InsnList code = method.instructions;
      Edits.constructions(
          method,
          (call, object, ofThis) -> {
            if (ofThis
                ? byIdentity && call.owner.equals(type.superName)
                : call.owner.equals("java/lang/Object") || call.owner.startsWith("hafensim/")) {
              code.insert(call, Edits.code(object, series, fix));
            }
          });
      for (AbstractInsnNode each : code.toArray()) {
        if (each instanceof InvokeDynamicInsnNode lambda
            && lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
          code.insert(each, Edits.code(new InsnNode(Opcodes.DUP), series, fix));
        } else if (each instanceof MethodInsnNode call) {
          patch(code, call);
        }
      }
    }
  }

  private static void patch(InsnList code, MethodInsnNode call) {
    if (call.name.equals("defineClass") && call.desc.endsWith(")Ljava/lang/Class;")) {
      code.insert(
          call, Edits.code(new InsnNode(Opcodes.DUP), Edits.call(Identities.class, "fixClass")));
    } else if (call.getOpcode() == Opcodes.INVOKESTATIC && call.owner.equals("java/util/Set")) {
      code.insert(call, Edits.call(Identities.class, "orderedSet"));
    } else if (call.getOpcode() == Opcodes.INVOKESTATIC
        && call.owner.equals("java/util/Map")
        && call.desc.endsWith(")Ljava/util/Map;")) {
      code.insert(call, Edits.call(Identities.class, "orderedMap"));
    }
  }

  /** Takes an object that has just been made. One that already has a hash keeps it. */
  public static void fix(Object made, int series) {
    if (SHIFT != NOT_FOUND) {
      long header = header(made);
      if (takesAHash(header)) {
        write(made, header, inPlace(SeededRandom.next(series)));
      }
    }
  }

  /** Its hash comes from its name alone, whenever it is loaded. */
  public static void fixClass(Class<?> type) {
    if (SHIFT != NOT_FOUND && takesAHash(header(type))) {
      write(type, header(type), inPlace(type.getName().hashCode()));
    }
  }

  private static boolean takesAHash(long header) {
    return (header & LOCK_BITS) == UNLOCKED && ((header >>> SHIFT) & HASH_BITS) == 0;
  }

  private static long header(Object object) {
    try {
      return (long) READ.invokeExact(object, 0L);
    } catch (Throwable e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  /** The collector changes other bits of the header, and may just have done so. */
  private static void write(Object object, long header, long hash) {
    try {
      long old = header;
      while (!(boolean) SWAP.invokeExact(object, 0L, old, old | hash)) {
        old = header(object);
      }
    } catch (Throwable e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  /** A hash of 0 would mean that there is none. */
  private static long inPlace(long bits) {
    return Math.max(bits & HASH_BITS, 1) << SHIFT;
  }

  /** The JDK gives {@code Set.of} another order in each JVM. */
  public static <T> Set<T> orderedSet(Set<T> set) {
    List<T> items = new ArrayList<>(set);
    items.sort(Comparator.comparingInt(Object::hashCode));
    return Collections.unmodifiableSet(new LinkedHashSet<>(items));
  }

  public static <K, V> Map<K, V> orderedMap(Map<K, V> map) {
    Map<K, V> ordered = new LinkedHashMap<>();
    orderedSet(map.keySet()).forEach(key -> ordered.put(key, map.get(key)));
    return Collections.unmodifiableMap(ordered);
  }
}
