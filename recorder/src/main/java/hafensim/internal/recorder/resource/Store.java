package hafensim.internal.recorder.resource;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A place that holds resources. */
interface Store extends Closeable {
  /** Real ones stay under a few megabytes. */
  int MAX_BYTES = 32 << 20;

  /** Every file that it has under this name, of whatever version. */
  List<byte[]> read(String name) throws IOException;

  /** The names of all that it has. */
  List<String> names() throws IOException;

  @Override
  default void close() throws IOException {}

  /** Reads all that is left, and closes the stream. */
  static byte[] drain(InputStream stream) throws IOException {
    try (InputStream in = stream) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new IOException("it is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
      }
      return bytes;
    }
  }
}
