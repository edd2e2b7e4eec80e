package hafensim.internal.replay.cli;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.sim.Times;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.apache.commons.io.input.ProxyInputStream;

/** A file that shows how much of it has been read, once the reading has gone on for a second. */
final class Progress extends ProxyInputStream {
  private static final long PATIENCE_NANOS = Times.SECOND;
  private static final long REFRESH_NANOS = Times.SECOND / 5;

  private final PrintWriter terminal;
  private final long size;
  private long read;
  private long nextShowing = System.nanoTime() + PATIENCE_NANOS;
  private boolean showing;

  private Progress(InputStream in, long size, PrintWriter terminal) {
    super(in);
    this.size = size;
    this.terminal = terminal;
  }

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  static InputStream open(Path file, Console console) {
    InputStream in = Inputs.open(file);
    long size = file.toFile().length();
    return Boolean.getBoolean("hafensim.progress") && size > 0
        ? new Progress(in, size, console.err())
        : in;
  }

  @Override
  protected void afterRead(int count) {
    read += Math.max(count, 0);
    if (count < 0) {
      clear();
    } else if (System.nanoTime() - nextShowing >= 0) {
      nextShowing = System.nanoTime() + REFRESH_NANOS;
      showing = true;
      terminal.append("\rreading: " + 100 * read / size + "%").flush();
    }
  }

  private void clear() {
    if (showing) {
      terminal.append("\r             \r").flush();
      showing = false;
    }
  }

  @Override
  public void close() throws IOException {
    clear();
    super.close();
  }
}
