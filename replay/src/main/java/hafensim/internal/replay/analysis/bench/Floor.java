package hafensim.internal.replay.analysis.bench;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;

/** The least that any Java program must do to read a recording. It is run alone, out of the jar. */
public final class Floor {
  private Floor() {}

  public static void main(String[] arguments) throws IOException {
    try (InputStream in = new GZIPInputStream(new FileInputStream(arguments[0]), 1 << 16)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
  }
}
