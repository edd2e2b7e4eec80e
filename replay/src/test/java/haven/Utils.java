package haven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** The stand-in client's clock, and the switch for its planted faults. */
public final class Utils {
  /** Negative for real time. */
  public static final AtomicLong VIRTUAL_NANOS = new AtomicLong(-1);

  private static final long START = System.nanoTime();
  static final String FAULT = System.getProperty("fault", faultOnClasspath());
  private static final Set<String> FAULTS = Set.of(FAULT.split(",", -1));

  private Utils() {}

  public static double rtime() {
    long virtual = VIRTUAL_NANOS.get();
    return (double) (virtual < 0 ? System.nanoTime() - START : virtual) / 1e9;
  }

  /** So that two builds in one command can differ. */
  private static String faultOnClasspath() {
    try (InputStream in = Utils.class.getResourceAsStream("/fault")) {
      return in == null ? "" : new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the system property {@code fault}, or a file of that name, lists this one. */
  public static boolean faulty(String group) {
    return FAULTS.contains(group);
  }
}
