package hafensim.internal.replay.cli;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.diff.Comparison;
import hafensim.internal.replay.diff.ReplaySide;
import hafensim.internal.replay.diff.Side;
import hafensim.internal.replay.diff.TraceSide;
import hafensim.internal.replay.run.Conditions;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.text.FieldPatterns;
import hafensim.internal.sim.view.Field;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Find the first frame in which two traces, logs or scenarios differ, and how far each field"
            + " strays.",
    sortOptions = false)
final class DiffCommand extends Task {
  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "A trace (CSV or JSON Lines), a log or a scenario.")
  Path first;

  @Parameters(index = "1", paramLabel = "B", description = "Another, of any of those kinds.")
  Path second;

  @Option(
      names = "--fields",
      paramLabel = "FIELD",
      split = ",",
      description = "Compare only these. Default: all that both have.")
  List<String> fields = new ArrayList<>();

  @Mixin ConditionOptions conditions;
  @Mixin ReadOptions reading;

  @Override
  int run(Console console) throws IOException {
    List<Field> wanted = FieldPatterns.matchOrAll(fields);
    Conditions given = conditions.conditions();
    try (Side a = open(first, given, console);
        Side b = open(second, given, console)) {
      Comparison comparison = new Comparison(a, b, wanted);
      console.out().write(comparison.describe());
      int status = comparison.differs() ? Console.FINDING : Console.FINE;
      for (Side side : List.of(a, b)) {
        if (side instanceof ReplaySide replay) {
          status = Math.max(status, console.about(side == a ? "A" : "B").report(replay.finish()));
        }
      }
      // A replay has every field, so only what a trace brings, or the user asks for, can be missed.
      Stream<Field> expected =
          fields.isEmpty()
              ? Stream.of(a, b)
                  .filter(side -> !side.complete())
                  .flatMap(side -> side.fields().stream())
              : wanted.stream();
      String missed =
          expected
              .filter(field -> !comparison.fields().contains(field))
              .map(Field::toString)
              .collect(joining(", "));
      if (!missed.isEmpty()) {
        console.warn("not compared, since only one side has them: " + missed);
      }
      return status;
    }
  }

  private Side open(Path file, Conditions given, Console console) {
    return !Scenario.isScenario(file) && TraceSide.isTrace(file)
        ? new TraceSide(file)
        : new ReplaySide(reading.source(file, console).with(given));
  }
}
