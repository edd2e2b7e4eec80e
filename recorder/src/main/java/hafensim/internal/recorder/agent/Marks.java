package hafensim.internal.recorder.agent;

import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Notices when a player marks a moment, by pressing a key or by making an empty file. */
final class Marks {
  private static final int MODIFIERS = InputEvent.CTRL_DOWN_MASK | InputEvent.SHIFT_DOWN_MASK;

  /** A held key repeats, and under AWT each press is seen twice. */
  private static final long SAME_PRESS_NANOS = 1_000_000_000;

  private final List<Path> files;
  private final AtomicBoolean pressed = new AtomicBoolean();
  private final AtomicLong pressedAt = new AtomicLong(System.nanoTime() - SAME_PRESS_NANOS);
  private boolean listening;

  Marks(Path folder) {
    files = List.of(folder.resolve("mark"), folder.resolve("mark.txt"));
  }

  /** Whether the player has asked for a mark since the last call. */
  boolean take() {
    // Asking for the toolkit would start it, so wait until the client has.
    if (!listening && hasEventThread()) {
      listening = true;
      Toolkit.getDefaultToolkit().addAWTEventListener(this::see, AWTEvent.KEY_EVENT_MASK);
    }
    boolean asked = pressed.getAndSet(false);
    for (Path path : files) {
      File file = path.toFile();
      asked |= file.isFile() && file.length() == 0 && file.delete();
    }
    return asked;
  }

  private static boolean hasEventThread() {
    Thread[] threads = new Thread[Thread.activeCount() + 16];
    return Stream.of(threads)
        .limit(Thread.enumerate(threads))
        .anyMatch(thread -> thread.getName().startsWith("AWT-EventQueue"));
  }

  /**
   * Takes a key from AWT, or from the client, which makes AWT's kind of event under every toolkit.
   * No other key is looked at or kept, and these still reach the game. No known client binds
   * Ctrl+Shift+End, and it has no character, which the client would send to the server.
   */
  void see(Object event) {
    if (event instanceof KeyEvent key
        && key.getID() == KeyEvent.KEY_PRESSED
        && (key.getKeyCode() == KeyEvent.VK_END || key.getKeyCode() == KeyEvent.VK_F12)
        && (key.getModifiersEx() & MODIFIERS) == MODIFIERS) {
      long now = System.nanoTime();
      if (now - pressedAt.getAndSet(now) >= SAME_PRESS_NANOS) {
        pressed.set(true);
      }
    }
  }
}
