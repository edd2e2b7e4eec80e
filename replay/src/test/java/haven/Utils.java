package haven;

import java.util.concurrent.atomic.AtomicLong;

/** The stand-in client's clock, and the switch for its planted faults. */
public final class Utils {
  /** Negative for real time. */
  public static final AtomicLong VIRTUAL_NANOS = new AtomicLong(-1);

  private static final long START = System.nanoTime();
  private static final String FAULT = System.getProperty("fault", "");

  private Utils() {}

  public static double rtime() {
    long virtual = VIRTUAL_NANOS.get();
    return (double) (virtual < 0 ? System.nanoTime() - START : virtual) / 1e9;
  }

  /** Whether the system property {@code fault} asks for a fault in this group of fields. */
  public static boolean faulty(String group) {
    return FAULT.equals(group);
  }
}
