package hafensim.internal.recorder.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/**
 * Inflates all that there is of a gzip stream. If that is cut, a throw would lose what is buffered.
 */
public final class Gunzip extends GZIPInputStream {
  private boolean cutShort;

  public Gunzip(InputStream in, int bufferSize) throws IOException {
    super(in, bufferSize);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      return cutShort ? -1 : super.read(buffer, offset, length);
    } catch (EOFException e) {
      cutShort = true;
      return -1;
    }
  }

  public boolean cutShort() {
    return cutShort;
  }
}
