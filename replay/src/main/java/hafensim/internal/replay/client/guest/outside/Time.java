package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.InPlaceOf;
import hafensim.internal.sim.Times;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Calendar;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replaces every clock that a client can read. They all show the replay's time. */
public final class Time {
  /** The date at which every client seems to have started. */
  private static final Instant START = Instant.parse("2026-01-01T12:00:00Z");

  private static final long START_MILLIS = START.toEpochMilli();
  private static final long NANOS_IN_A_MILLI = 1_000_000;

  @SuppressWarnings("NonFinalStaticField") // A guest has one client at a time.
  private static long nanos;

  private Time() {}

  /** Takes the time since the client started. */
  public static void set(long clientNanos) {
    nanos = clientNanos;
  }

  public static long now() {
    return nanos;
  }

  static void patch(ClassNode type, Ancestry ancestry) {
    if (type.name.equals("haven/Utils")) {
      Edits.replace(type, "rtime\\(\\)D", Time.class, "seconds");
    }
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode call) {
          patch(method.instructions, call);
        }
      }
    }
  }

  /** Each of these has a twin that is told the time. */
  private static void patch(InsnList code, MethodInsnNode call) {
    if (call.name.equals("<init>")
        && call.desc.equals("()V")
        && call.owner.equals("java/util/Date")) {
      code.insertBefore(call, Edits.call(Time.class, "currentTimeMillis"));
      call.desc = "(J)V";
    } else if (call.name.equals("now") && call.owner.startsWith("java/time/")) {
      if (call.desc.startsWith("()")) {
        code.insertBefore(call, Edits.call(Time.class, "systemDefaultZone"));
      } else if (call.desc.startsWith("(Ljava/time/ZoneId;)")) {
        code.insertBefore(call, Edits.call(Time.class, "system"));
      }
      call.desc = "(Ljava/time/Clock;" + call.desc.substring(call.desc.indexOf(')'));
    } else if ((call.name.equals("getInstance") && call.desc.endsWith(")Ljava/util/Calendar;"))) {
      code.insert(call, Edits.call(Time.class, "today"));
    }
  }

  /** The client's {@code Utils.rtime}. */
  public static double seconds() {
    return (double) nanos / 1e9;
  }

  @InPlaceOf(System.class)
  public static long currentTimeMillis() {
    return START_MILLIS + nanos / NANOS_IN_A_MILLI;
  }

  /** Some code takes 0 for a time that it has not read yet. */
  @InPlaceOf(System.class)
  public static long nanoTime() {
    return Times.SECOND + nanos;
  }

  @InPlaceOf(Clock.class)
  public static Clock system(ZoneId zone) {
    return new Clock() {
      @Override
      public ZoneId getZone() {
        return zone;
      }

      @Override
      public Clock withZone(ZoneId other) {
        return system(other);
      }

      @Override
      public Instant instant() {
        return START.plusNanos(nanos);
      }
    };
  }

  /** The guest's zone is UTC. */
  @InPlaceOf(Clock.class)
  public static Clock systemDefaultZone() {
    return systemUTC();
  }

  @InPlaceOf(Clock.class)
  public static Clock systemUTC() {
    return system(java.time.ZoneOffset.UTC);
  }

  public static Calendar today(Calendar calendar) {
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }
}
