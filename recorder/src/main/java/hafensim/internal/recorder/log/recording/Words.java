package hafensim.internal.recorder.log.recording;

import hafensim.internal.recorder.wire.Malformed;
import hafensim.internal.sim.Times;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Reads the words of a recording's line. The client formats numbers in the player's locale, so
 * digits may be of any script, and the decimal mark a point, a comma or the Arabic one.
 */
final class Words {
  private static final String DECIMAL_MARKS = ".,\u066b";

  private final char[] line;
  private final int length;
  private int at;

  Words(char[] line, int length) {
    this.line = line;
    this.length = length;
  }

  /** Moves to the next word. Returns false if there is none. */
  boolean more() {
    while (at < length && !inWord()) {
      at++;
    }
    return at < length;
  }

  private boolean inWord() {
    return at < length && line[at] != ' ' && line[at] != '\t';
  }

  /** Takes the character if it comes next. */
  boolean take(char wanted) {
    boolean found = at < length && line[at] == wanted;
    at += found ? 1 : 0;
    return found;
  }

  /** The next word, or an empty one. */
  String word() {
    more();
    int start = at;
    while (inWord()) {
      at++;
    }
    return new String(line, start, at - start);
  }

  long nanos() throws Malformed {
    more();
    long seconds = digits("the time");
    if (seconds > Times.MAX_NANOS / Times.SECOND) {
      throw new Malformed("its time " + Times.PAST_MAX);
    }
    long nanos = seconds * Times.SECOND;
    if (at < length && DECIMAL_MARKS.indexOf(line[at]) >= 0) {
      at++;
      for (long worth = Times.SECOND / 10; worth > 0 && digit() >= 0; worth /= 10, at++) {
        nanos += digit() * worth;
      }
    }
    endOfWord("the time");
    return Math.min(nanos, Times.MAX_NANOS);
  }

  long integer(String what) throws Malformed {
    more();
    long value = take('-') ? -digits(what) : digits(what);
    endOfWord(what);
    return value;
  }

  int int32(String what) throws Malformed {
    long value = integer(what);
    if (value != (int) value) {
      throw new Malformed(what + " does not fit in 32 bits");
    }
    return (int) value;
  }

  /** The number before an attribute's colon. */
  int attributeType() throws Malformed {
    long type = digits("an attribute's type");
    if (type > 255 || !take(':')) {
      throw expected("an attribute, as TYPE:BYTES");
    }
    return (int) type;
  }

  private long digits(String what) throws Malformed {
    if (digit() < 0) {
      throw expected(what);
    }
    long value = 0;
    for (; digit() >= 0; at++) {
      if (value > (Long.MAX_VALUE - digit()) / 10) {
        throw new Malformed(what + " is too large");
      }
      value = value * 10 + digit();
    }
    return value;
  }

  private int digit() {
    return at < length ? Character.digit(line[at], 10) : -1;
  }

  private void endOfWord(String what) throws Malformed {
    if (inWord()) {
      throw expected("a space after " + what);
    }
  }

  /**
   * The rest of this word as bytes: characters 33 to 126 stand for themselves, two backslashes for
   * one, and a backslash and two hex digits for any byte.
   */
  byte[] bytes() throws Malformed {
    int end = at;
    while (end < length && line[end] != ' ' && line[end] != '\t') {
      end++;
    }
    byte[] bytes = new byte[end - at];
    int count = 0;
    while (at < end) {
      char c = line[at];
      if (c < 33 || c > 126) {
        throw expected("printable ASCII; was the file changed by an editor or a mail program?");
      }
      at++;
      bytes[count++] = (byte) (c != '\\' || take('\\') ? c : (hexDigit() << 4) | hexDigit());
    }
    return Arrays.copyOf(bytes, count);
  }

  private int hexDigit() throws Malformed {
    if (at == length || !HexFormat.isHexDigit(line[at])) {
      throw expected("two hex digits after a backslash");
    }
    return HexFormat.fromHexDigit(line[at++]);
  }

  Malformed expected(String what) {
    return new Malformed("at column " + (at + 1) + ", expected " + what);
  }
}
