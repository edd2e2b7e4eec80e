package hafensim.internal.replay.cli;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.check.Library;
import hafensim.internal.sim.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Compares each log and scenario of a folder under two clients, and sums them up. */
final class FolderDiff {
  private static final String LOG_NAME = "(?i).*\\.(hlog|rec|rec\\.gz)";

  private FolderDiff() {}

  /** Takes a way to compare one file, whose messages go to the console that it is given. */
  static Conclusion run(Path folder, BiFunction<Path, Console, Compared> compare, Console console) {
    List<Path> files =
        Library.under(
            folder, file -> Scenario.isScenario(file) || file.toString().matches(LOG_NAME));
    if (files.isEmpty()) {
      throw new BadInput(
          "there is no log (*.hlog, *.rec or *.rec.gz) or scenario (*.yaml or *.yml) in " + folder);
    }
    List<Conclusion> all = new ArrayList<>();
    for (Path file : files) {
      String name = Plain.line(new Place(file, 1, 1).path());
      Compared compared = attempt(() -> compare.apply(file, console.about(name)));
      Conclusion conclusion = compared.conclusion();
      console.print(name + ": " + conclusion + "\n" + compared.details().indent(2));
      all.add(conclusion);
    }
    return sum(all);
  }

  /** A file that cannot be used does not stop the others, but a client that cannot be run does. */
  private static Compared attempt(Supplier<Compared> compare) {
    try {
      return compare.get();
    } catch (Undrivable e) {
      throw e;
    } catch (BadInput e) {
      String words = "Cannot be compared: " + Plain.line(String.valueOf(e.getMessage()));
      return new Compared("", new Conclusion(Answer.CANNOT_TELL, words, Gaps.NONE));
    }
  }

  private static Conclusion sum(List<Conclusion> all) {
    List<Answer> answers = all.stream().map(Conclusion::answer).toList();
    long partial = all.stream().filter(each -> !each.gaps().isEmpty()).count();
    return new Conclusion(
        Collections.max(answers),
        Numbers.count(all.size(), "file")
            + ": "
            + Collections.frequency(answers, Answer.FINE)
            + " with no difference, "
            + Collections.frequency(answers, Answer.FINDING)
            + " with a difference or a crash, "
            + Collections.frequency(answers, Answer.CANNOT_TELL)
            + " with no answer.",
        partial == 0
            ? Gaps.NONE
            : Gaps.NONE.and(
                "parts of " + Numbers.count(partial, "file"), "each one's line names them"));
  }
}
