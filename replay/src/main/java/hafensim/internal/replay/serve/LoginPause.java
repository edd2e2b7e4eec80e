package hafensim.internal.replay.serve;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/**
 * The agent that {@link LoginAgent} packs. It runs in the client's JVM, and so uses no other class
 * of ours.
 */
public final class LoginPause implements ClassFileTransformer {
  static final String BOOTSTRAP = "haven/Bootstrap";
  static final String PATCHED = "hafensim-bootstrap";

  private static final int MOST_LOOKS = 600;

  private final byte[] patched;

  private LoginPause(byte[] patched) {
    this.patched = patched;
  }

  public static void premain(String unused, Instrumentation instrumentation) throws IOException {
    try (InputStream in = ClassLoader.getSystemResourceAsStream(PATCHED)) {
      instrumentation.addTransformer(new LoginPause(in.readAllBytes()));
    }
  }

  @Override
  public byte @Nullable [] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    return BOOTSTRAP.equals(name) ? patched : null;
  }

  /** The login screen is the first widget, and a loader builds it. */
  public static void awaitLoginScreen(Object ui)
      throws ReflectiveOperationException, InterruptedException {
    for (int i = 0; i < MOST_LOOKS && !hasLoginScreen(ui); i++) {
      Thread.sleep(50);
    }
  }

  /** A widget is added under this lock. */
  private static boolean hasLoginScreen(Object ui) throws ReflectiveOperationException {
    synchronized (ui) {
      Object screen = ui.getClass().getMethod("getwidget", int.class).invoke(ui, 1);
      return screen != null && screen.getClass().getField("parent").get(screen) != null;
    }
  }
}
