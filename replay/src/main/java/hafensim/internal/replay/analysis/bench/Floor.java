package hafensim.internal.replay.analysis.bench;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;

/**
 * Does the least work that any Java program needs to read a recording, as the benchmark's baseline.
 * It runs as a process of its own, from the jar.
 */
public final class Floor {
  private Floor() {}

  public static void main(String[] arguments) throws IOException {
    try (InputStream in = new GZIPInputStream(new FileInputStream(arguments[0]), 1 << 16)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
  }
}
