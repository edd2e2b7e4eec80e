package hafensim.internal.replay.cli;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.text.CellNames;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.analysis.align.Alignment;
import hafensim.internal.replay.analysis.diff.Comparison;
import hafensim.internal.replay.analysis.diff.ReplaySide;
import hafensim.internal.replay.analysis.diff.Side;
import hafensim.internal.replay.analysis.diff.TraceSide;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Answer;
import hafensim.internal.replay.engine.Conclusion;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Find the first frame where two traces, logs or scenarios differ, in a field or"
          + " an object, and by how much each field differs.",
      "With --against, it compares one session, or each in a folder, under two clients."
    },
    sortOptions = false)
final class DiffCommand extends VerdictTask {
  @Parameters(
      index = "0",
      paramLabel = "A",
      description =
          "A trace (CSV or JSON Lines), a log or a scenario. With --against, also a folder of"
              + " logs and scenarios.")
  Path first;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "B",
      description = "Another, of any of those kinds.")
  @Nullable Path second;

  @Option(
      names = "--fields",
      paramLabel = "FIELD",
      split = CellNames.SEPARATOR,
      splitSynopsisLabel = ",",
      description = "Compare only these. Default: all that both have, and the tables.")
  List<String> fields = new ArrayList<>();

  @Option(
      names = "--against",
      paramLabel = "JAR|model",
      description = "Replay A through this too, as side B. Side A is --client, or else the model.")
  @Nullable String against;

  @Option(
      names = "--bisect",
      description =
          "For git bisect run: exit 0 if they agree, 1 if not, 125 if --client cannot be"
              + " run or gives no answer, and 128 on any other error.")
  boolean bisect;

  @Option(
      names = "--align",
      description =
          "A and B are two sessions in one world: line them up by the server's clock, and"
              + " say where their clocks, light, weather and objects differed, and why.")
  boolean align;

  @Mixin SessionOptions session;

  /** Whether B was replayed as it was asked, so that a bisection has something to go by. */
  private boolean soundReference = true;

  @Override
  Conclusion judge(Console console) {
    if (align) {
      return align(console);
    } else if ((second == null) == (against == null)) {
      throw new BadInput("diff takes two files, or a file or a folder and --against");
    }
    ClientBuild ofB = second == null ? session.engine.reference(against) : session.engine.build();
    if (second == null && Files.isDirectory(first)) {
      // A mistake in the options is told once, and not for each file.
      FieldPatterns.matchOrAll(
          fields, session.engine.schema().and(ofB == null ? Schema.MODEL : ofB.schema()));
      session.conditions.conditions();
      return FolderDiff.run(first, (file, own) -> compare(file, file, ofB, own), console);
    }
    Compared compared = compare(first, second == null ? first : second, ofB, console);
    console.print(compared.details());
    return compared.conclusion();
  }

  @Override
  int refuse(BadInput why, Console console) {
    if (!bisect) {
      throw why;
    }
    return Bisect.refuse(why, session.engine.client, console);
  }

  @Override
  int status(Answer answer) {
    if (!bisect || answer != Answer.CANNOT_TELL) {
      return answer.status();
    }
    return soundReference && against != null && session.engine.client != null
        ? Bisect.SKIP
        : Bisect.ABORT;
  }

  private Conclusion align(Console console) {
    if (second == null || against != null || bisect || !fields.isEmpty()) {
      throw new BadInput("--align takes two logs, and none of --against, --bisect and --fields");
    }
    for (Path file : List.of(first, second)) {
      Inputs.requireRereadable(file, "--align");
      if (isTrace(file)) {
        throw new BadInput(file + " is a trace, and --align needs the server's messages");
      }
    }
    Alignment alignment =
        new Alignment(session.source(first, console), session.source(second, console));
    console.print(alignment.toString());
    Outcome a = alignment.outcomes().get(0);
    Outcome b = alignment.outcomes().get(1);
    console.describe(a, b, Alignment.FIELDS, false);
    return alignment.conclusion(
        Gaps.ofBoth(Gaps.of(a, Alignment.FIELDS), Gaps.of(b, Alignment.FIELDS)));
  }

  private static boolean isTrace(Path file) {
    return !Scenario.isScenario(file) && TraceSide.isTrace(file);
  }

  private Compared compare(Path fileA, Path fileB, @Nullable ClientBuild ofB, Console console) {
    // B starts first, so that a reference that cannot be driven stops a bisection at once.
    try (Side b = open(fileB, ofB, console);
        Side a = open(fileA, session.engine.build(), console)) {
      // A trace may have columns of single things too.
      List<Field> wanted =
          Stream.concat(
                  FieldPatterns.matchOrAll(fields, a.schema().and(b.schema())).stream(),
                  Stream.of(a, b)
                      .flatMap(side -> side.fields().stream())
                      .filter(field -> fields.isEmpty() && field instanceof CellField))
              .distinct()
              .toList();
      Comparison comparison = new Comparison(a, b, wanted, fields.isEmpty());
      console.describe(outcome(a), outcome(b), comparison.fields(), against != null);
      Set<Optional<Long>> crashes = new HashSet<>();
      for (Side side : List.of(a, b)) {
        if (side instanceof ReplaySide replay) {

          crashes.add(Optional.ofNullable(replay.outcome().crash()).map(Outcome.Crash::nanos));
        }
      }
      soundReference &= b.gaps(wanted).best() != Answer.CANNOT_TELL;
      Gaps gaps = Gaps.ofBoth(a.gaps(wanted), b.gaps(wanted));
      // A crash that both have is not the merge's doing.
      return new Compared(
          comparison.details(),
          comparison.conclusion(
              bisect && crashes.size() < 2 ? gaps.excusing(Gap.Kind.CRASH) : gaps));
    }
  }

  private static @Nullable Outcome outcome(Side side) {
    return side instanceof ReplaySide replay ? replay.outcome() : null;
  }

  private Side open(Path file, @Nullable ClientBuild client, Console console) {
    if (!isTrace(file)) {
      return new ReplaySide(session.source(file, client, console));
    } else if (against != null) {
      throw new BadInput(file + " is a trace, and --against needs a log or a scenario to replay");
    }
    return new TraceSide(file);
  }
}
