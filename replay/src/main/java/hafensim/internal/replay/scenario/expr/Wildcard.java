package hafensim.internal.replay.scenario.expr;

/** The pattern after {@code like}, in which a star stands for any text. */
final class Wildcard {
  private final String[] pieces;

  Wildcard(String pattern) {
    pieces = pattern.split("\\*", -1);
  }

  /** A regular expression could take for ever over a stranger's pattern. */
  boolean matches(String text) {
    int last = pieces.length - 1;
    if (last == 0 || !text.startsWith(pieces[0])) {
      return last == 0 && text.equals(pieces[0]);
    }
    int at = pieces[0].length();
    for (int i = 1; i < last; i++) {
      int found = text.indexOf(pieces[i], at);
      if (found < 0) {
        return false;
      }
      at = found + pieces[i].length();
    }
    return text.length() - at >= pieces[last].length() && text.endsWith(pieces[last]);
  }
}
