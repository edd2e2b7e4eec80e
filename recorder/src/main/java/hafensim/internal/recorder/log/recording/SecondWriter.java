package hafensim.internal.recorder.log.recording;

/**
 * Detects that a bad line was caused by two sessions writing one file. Each login empties the file
 * and then writes whole blocks from the start. So two sessions at once leave a mix of blocks, and
 * zero bytes where the second emptied the file.
 */
final class SecondWriter {
  static final String ADVICE =
      "It looks as if two sessions wrote this file, as they do when a second login has the same"
          + " -Dhaven.record. Give each its own file, or use `hafensim record`";

  /** That of Java's buffered writers. A recording is ASCII in most locales, so a byte is a char. */
  private static final int BLOCK = 8192;

  /** More than any line of a recording has, or text in any encoding. */
  private static final int HOLE = 16;

  private SecondWriter() {}

  /** Whether a line that cannot be read lies where one session's block met the other's. */
  static boolean explains(Lines lines, boolean first) {
    int zeros = lines.longestRunOfZeros();
    if (first) {
      // Other kinds of file have zero bytes too, but do not start with whole blocks of them.
      return zeros >= BLOCK && zeros % BLOCK == 0 && lines.words().take('\0');
    }
    return zeros >= HOLE
        || (lines.finished() && (lines.start() - 1) / BLOCK != (lines.end() - 1) / BLOCK);
  }
}
