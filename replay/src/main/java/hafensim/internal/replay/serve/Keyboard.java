package hafensim.internal.replay.serve;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The user's keys, and Ctrl-C, which counts as {@link Key#QUIT}: the JVM then waits until this is
 * closed. Where there is no {@code stty}, a key needs Enter after it.
 */
public final class Keyboard implements AutoCloseable {
  private static final int MOST_SECONDS_TO_END = 30;

  private final Queue<Key> pressed = new ConcurrentLinkedQueue<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final boolean unbuffered = stty("-icanon", "-echo");

  public Keyboard(InputStream in) {
    Thread reader = new Thread(() -> read(in), "hafensim keys");
    reader.setDaemon(true);
    reader.start();
    Runtime.getRuntime().addShutdownHook(new Thread(this::quit, "hafensim quit"));
  }

  private void read(InputStream in) {
    try {
      for (int typed = in.read(); typed >= 0; typed = in.read()) {
        Optional.ofNullable(Key.of(typed)).ifPresent(pressed::add);
      }
    } catch (IOException noKeys) {
      // As at the end of the input, the server goes on without them.
    }
  }

  private void quit() {
    pressed.add(Key.QUIT);
    try {
      if (!closed.await(MOST_SECONDS_TO_END, TimeUnit.SECONDS)) {
        close();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** It fails if the input is no terminal. */
  private static boolean stty(String lines, String echo) {
    try {
      ProcessBuilder stty =
          new ProcessBuilder("stty", lines, echo)
              .redirectInput(ProcessBuilder.Redirect.INHERIT)
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      return stty.start().onExit().join().exitValue() == 0;
    } catch (IOException none) {
      return false;
    }
  }

  @Nullable Key poll() {
    return pressed.poll();
  }

  public String help() {
    return Key.HELP + (unbuffered ? "" : "; press Enter after each");
  }

  @Override
  public void close() {
    if (unbuffered) {
      stty("icanon", "echo");
    }
    closed.countDown();
  }
}
