package hafensim.internal.recorder.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/**
 * Inflates a gzip stream as far as it goes. It does not throw if the stream is cut short, since
 * that would lose the bytes that are already buffered.
 */
public final class Gunzip extends GZIPInputStream {
  /** A recording inflates to about ten times its size. */
  private static final int MAX_RATIO = 200;

  private static final int ALWAYS_ALLOWED = 16 << 20;

  private long deflated;
  private long inflated;
  private boolean cutShort;

  public Gunzip(InputStream in, int bufferSize) throws IOException {
    super(in, bufferSize);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      int count = cutShort ? -1 : super.read(buffer, offset, length);
      inflated += Math.max(count, 0);
      if (inflated > ALWAYS_ALLOWED && inflated > MAX_RATIO * deflated) {
        throw new IOException("it inflates past the limit of " + MAX_RATIO + " times its size");
      }
      return count;
    } catch (EOFException e) {
      cutShort = true;
      return -1;
    }
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    deflated += len;
  }

  public boolean cutShort() {
    return cutShort;
  }
}
