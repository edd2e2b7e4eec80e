package hafensim.internal.replay.scenario;

import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.Times;
import java.util.List;
import java.util.Map;

/**
 * Says how long a resource takes to load, and whether it fails.
 *
 * @param nanos how long after its name it ends
 */
public record Load(long nanos, boolean fails) {
  public static final Load USUAL = new Load(0, false);
  static final List<String> KEYS = List.of("loadTime", "fails");

  /** The time of one that does not end. */
  static final long NEVER = Long.MAX_VALUE;

  private static final String NEVER_WORD = "never";

  static Load read(Keys keys) {
    return new Load(keys.find("loadTime").map(Load::time).orElse(0L), keys.flag("fails", false));
  }

  private static long time(Yaml yaml) {
    return yaml.text().equals(NEVER_WORD) ? NEVER : yaml.time();
  }

  void write(Map<String, Object> keys) {
    if (slow()) {
      keys.put("loadTime", nanos == NEVER ? NEVER_WORD : Times.format(nanos));
    }
    GivenWriter.unless(false, "fails", fails, keys);
  }

  boolean slow() {
    return nanos > 0;
  }

  boolean succeeds() {
    return !fails && nanos != NEVER;
  }

  /** When it ends, if it starts then. */
  long end(long startNanos) {
    return nanos == NEVER ? NEVER : startNanos + nanos;
  }
}
