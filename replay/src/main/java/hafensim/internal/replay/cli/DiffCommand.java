package hafensim.internal.replay.cli;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.replay.align.Alignment;
import hafensim.internal.replay.client.ClientBuild;
import hafensim.internal.replay.diff.Comparison;
import hafensim.internal.replay.diff.ReplaySide;
import hafensim.internal.replay.diff.Side;
import hafensim.internal.replay.diff.TraceSide;
import hafensim.internal.replay.guest.Undrivable;
import hafensim.internal.replay.run.Outcome;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.text.FieldPatterns;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Field;
import java.io.IOException;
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
      "Find the first frame in which two traces, logs or scenarios differ, and how far each field"
          + " strays.",
      "With --against, it compares one session under two clients."
    },
    sortOptions = false)
final class DiffCommand extends Task {
  /** To {@code git bisect run}, these mean "skip this commit" and "stop". */
  private static final int SKIP = 125;

  static final int ABORT = 128;

  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "A trace (CSV or JSON Lines), a log or a scenario.")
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
      split = ",",
      description = "Compare only these. Default: all that both have.")
  List<String> fields = new ArrayList<>();

  @Option(
      names = "--against",
      paramLabel = "JAR|model",
      description = "Replay A through this too, as side B. Side A is --client, or else the model.")
  @Nullable String against;

  @Option(
      names = "--bisect",
      description =
          "For git bisect run: exit 0 if they agree, 1 if not, 125 if --client cannot be driven,"
              + " and 128 on any other error.")
  boolean bisect;

  @Option(
      names = "--align",
      description =
          "A and B are two sessions in one world: line them up by the server's clock, and say where"
              + " their clocks, light and weather were apart, and why.")
  boolean align;

  @Mixin SessionOptions session;

  @Override
  int run(Console console) throws IOException {
    try {
      return align ? align(console) : compare(console);
    } catch (BadInput e) {
      if (!bisect) {
        throw e;
      }
      console.say(String.valueOf(e.getMessage()));
      return e instanceof Undrivable undrivable && undrivable.concerns(session.engine.client)
          ? SKIP
          : ABORT;
    }
  }

  private int align(Console console) throws IOException {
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
    console.out().write(alignment.toString());
    int status = alignment.differs() ? Console.FINDING : Console.FINE;
    status =
        Math.max(status, console.about("A").report(alignment.outcomes().get(0), Alignment.FIELDS));
    return Math.max(
        status, console.about("B").report(alignment.outcomes().get(1), Alignment.FIELDS));
  }

  private static boolean isTrace(Path file) {
    return !Scenario.isScenario(file) && TraceSide.isTrace(file);
  }

  private int compare(Console console) throws IOException {
    if ((second == null) == (against == null)) {
      throw new BadInput("diff takes two files, or one file and --against");
    }
    List<Field> wanted = FieldPatterns.matchOrAll(fields);
    // B starts first, so that a reference that cannot be driven stops a bisection at once.
    try (Side b =
            second == null
                ? open(first, session.engine.build(against), console)
                : open(second, session.engine.build(), console);
        Side a = open(first, session.engine.build(), console)) {
      Comparison comparison = new Comparison(a, b, wanted);
      console.out().write(comparison.describe());
      int status = comparison.differs() ? Console.FINDING : Console.FINE;
      Set<Optional<Long>> crashes = new HashSet<>();
      for (Side side : List.of(a, b)) {
        if (side instanceof ReplaySide replay) {
          Outcome outcome = replay.finish();
          status =
              Math.max(
                  status,
                  console.about(side == a ? "A" : "B").report(outcome, comparison.fields()));
          crashes.add(Optional.ofNullable(outcome.crash()).map(Outcome.Crash::nanos));
        }
      }
      warnOfMissed(a, b, wanted, comparison, console);
      if (!bisect) {
        return status;
      }
      // A crash that both have is not the merge's doing.
      return status == Console.BAD_INPUT
          ? ABORT
          : comparison.differs() || crashes.size() > 1 ? Console.FINDING : Console.FINE;
    }
  }

  private void warnOfMissed(
      Side a, Side b, List<Field> wanted, Comparison comparison, Console console) {
    // A trace may leave out any of a replay's fields.
    Stream<Field> expected =
        fields.isEmpty()
            ? Stream.of(a, b)
                .filter(side -> !side.complete() || against != null)
                .flatMap(side -> side.fields().stream())
            : wanted.stream();
    List<Field> missed =
        expected.filter(field -> !comparison.fields().contains(field)).distinct().toList();
    if (!missed.isEmpty()) {
      console.warn("not compared, since only one side has them: " + FieldPatterns.shorten(missed));
    }
  }

  private Side open(Path file, @Nullable ClientBuild client, Console console) {
    if (!isTrace(file)) {
      return new ReplaySide(session.source(file, console).through(client));
    } else if (against != null) {
      throw new BadInput(file + " is a trace, and --against needs a log or a scenario to replay");
    }
    return new TraceSide(file);
  }
}
