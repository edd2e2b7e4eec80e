package hafensim.internal.replay.client.guest.outside;

import java.io.File;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import org.apache.commons.io.FileUtils;

/**
 * Undoes the changes that a client can make to its JVM, so that the next session starts as in a new
 * JVM. The client's own static fields are discarded with its class loader.
 */
public final class JvmReset {
  /** A client that registers itself with the JDK is never unloaded. */
  private static final int MOST_SESSIONS = 100;

  private final Map<Object, Object> properties = new HashMap<>();
  private final Locale locale = Locale.getDefault();
  private final TimeZone zone = TimeZone.getDefault();
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private Set<Thread> threads = Set.of();
  private Set<File> files = Set.of();
  private int sessions;

  /** Before the first client runs. */
  public void note() {
    properties.putAll(System.getProperties());
    threads = Scheduler.allInOurGroup();
    files = files();
  }

  /**
   * Gives false if something of the client's remains, such as a thread, so that this JVM must go.
   */
  public boolean restore() {
    if (++sessions == MOST_SESSIONS
        || LastingCalls.anyMade()
        || !threads.containsAll(Scheduler.allInOurGroup())) {
      return false;
    }
    System.getProperties().clear();
    System.getProperties().putAll(properties);
    Locale.setDefault(locale);
    TimeZone.setDefault(zone);
    System.setOut(out);
    System.setErr(err);
    Thread.setDefaultUncaughtExceptionHandler(null);
    files().stream().filter(file -> !files.contains(file)).forEach(FileUtils::deleteQuietly);
    try {
      Preferences root = Preferences.userRoot();
      root.clear();
      for (String child : root.childrenNames()) {
        root.node(child).removeNode();
      }
    } catch (BackingStoreException e) {
      return false;
    }
    return files.equals(files());
  }

  /** The working folder is also the home, and holds the temporary files. */
  private static Set<File> files() {
    return Set.of(Objects.requireNonNullElse(new File(".").listFiles(), new File[0]));
  }
}
