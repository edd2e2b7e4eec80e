package hafensim.internal.recorder.log.recording;

import hafensim.internal.recorder.wire.Malformed;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;

/** Splits text into lines of bounded length, and knows whether the last one was finished. */
final class Lines {
  /** The longest message, 64 KiB with every byte escaped, takes a fifth of this. */
  static final int MAX_LENGTH = 1_000_000;

  private final Reader in;
  private final char[] buffer = new char[1 << 15];
  private int at;
  private int limit;
  private boolean afterReturn;

  private char[] line = new char[256];
  private int length;
  private long number;
  private long read;
  private boolean finished;

  Lines(Reader in) {
    this.in = in;
  }

  /** Moves to the next line, which ends in LF, CRLF or CR. Returns false if there is none. */
  boolean next() throws IOException, Malformed {
    length = 0;
    number++;
    while (at < limit || fill()) {
      char c = buffer[at++];
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (c != '\n' && c != '\r') {
        append(c);
      } else if (!secondHalf) {
        finished = true;
        return true;
      }
    }
    finished = false;
    return length > 0;
  }

  private void append(char c) throws Malformed {
    if (length == line.length) {
      if (length == MAX_LENGTH) {
        throw new Malformed("it is longer than the limit of " + MAX_LENGTH + " characters");
      }
      line = Arrays.copyOf(line, Math.min(length * 2, MAX_LENGTH));
    }
    line[length++] = c;
  }

  private boolean fill() throws IOException {
    read += Math.max(limit, 0);
    at = 0;
    limit = in.read(buffer);
    return limit > 0;
  }

  Words words() {
    return new Words(line, length);
  }

  /** How many characters come before this line. */
  long start() {
    return end() - length - (finished ? 1 : 0);
  }

  /** How many have been read. */
  long end() {
    return read + at;
  }

  int longestRunOfZeros() {
    int longest = 0;
    for (int i = 0, run = 0; i < length; i++) {
      run = line[i] == 0 ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  long number() {
    return number;
  }

  /** Whether this line had its line end. */
  boolean finished() {
    return finished;
  }
}
