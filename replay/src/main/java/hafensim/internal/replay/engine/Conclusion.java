package hafensim.internal.replay.engine;

/**
 * A command's verdict. It always carries its gaps, so neither its text nor its exit status can
 * leave them out.
 *
 * @param found what came of all that was looked at
 * @param words the verdict as it would stand with no gaps, in one line with no line end
 */
public record Conclusion(Answer found, String words, Gaps gaps) {
  public static Conclusion of(boolean finding, String words, Gaps gaps) {
    return new Conclusion(finding ? Answer.FINDING : Answer.FINE, words, gaps);
  }

  public Answer answer() {
    return found.orWorse(gaps.best());
  }

  /** One line. Where nothing was found and the question was not asked, it claims nothing. */
  @Override
  public String toString() {
    if (gaps.isEmpty()) {
      return words;
    } else if (found == Answer.FINE && answer() == Answer.CANNOT_TELL) {
      return "Cannot tell. " + gaps;
    }
    return words + (words.isEmpty() ? "" : words.endsWith(".") ? " " : ". ") + gaps;
  }
}
