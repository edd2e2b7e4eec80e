package hafensim.internal.replay.analysis.diff;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/**
 * A reader that refuses a line that is too long for a trace, before a parser holds all of it in
 * memory.
 */
final class ShortLines extends FilterReader {
  private static final int MAX_LENGTH = 1_000_000;

  private int length;

  ShortLines(Reader in) {
    super(in);
  }

  @Override
  public int read(char[] buffer, int offset, int wanted) throws IOException {
    int count = super.read(buffer, offset, wanted);
    for (int i = offset; i < offset + count; i++) {
      length = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : length + 1;
      if (length > MAX_LENGTH) {
        throw new IOException("a line is longer than the limit of " + MAX_LENGTH + " characters");
      }
    }
    return count;
  }
}
