package hafensim.internal.replay.cli;

import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import java.io.IOException;

/**
 * A command that gives a verdict. Its last line and its exit status both come from one conclusion.
 */
abstract class VerdictTask extends Task {
  /** Prints all that comes before the verdict. */
  abstract Conclusion judge(Console console) throws IOException;

  /** Whether standard output holds data, so that the verdict goes to standard error. */
  boolean printsData() {
    return false;
  }

  /** Whole lines that follow the verdict on standard output. */
  String footnote() {
    return "";
  }

  /** Gives the status for input that cannot be used, or leaves that to the caller by throwing. */
  int refuse(BadInput why, Console console) {
    throw why;
  }

  /** For a caller that has statuses of its own, as {@code git bisect run} does. */
  int status(Answer answer) {
    return answer.status();
  }

  /** An error, such as a damaged log, goes to standard error. The verdict only points to it. */
  private static Conclusion reportErrors(Conclusion conclusion, Console console) {
    Gaps errors = conclusion.gaps().only(Gap.Kind.BLOCKED);
    console.report(errors);
    Gap pointer = Gap.of("the rest of the session", "see the error above").as(Gap.Kind.BLOCKED);
    return errors.isEmpty()
        ? conclusion
        : new Conclusion(
            conclusion.found(),
            conclusion.words(),
            conclusion.gaps().without(Gap.Kind.BLOCKED).and(pointer));
  }

  @Override
  final int run(Console console) throws IOException {
    Conclusion conclusion;
    try {
      conclusion = judge(console);
    } catch (BadInput e) {
      return refuse(e, console);
    }
    if (!printsData()) {
      conclusion = reportErrors(conclusion, console);
    }
    String line = conclusion.toString();
    if (printsData() && !conclusion.gaps().isEmpty()) {
      console.flush();
      console.say(line);
    } else if (!printsData() && !line.isEmpty()) {
      console.print(line + "\n" + footnote());
    }
    return status(conclusion.answer());
  }
}
