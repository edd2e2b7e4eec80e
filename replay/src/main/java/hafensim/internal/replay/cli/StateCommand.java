package hafensim.internal.replay.cli;

import hafensim.internal.recorder.Log;
import hafensim.internal.replay.run.Conditions;
import hafensim.internal.replay.run.Outcome;
import hafensim.internal.replay.run.Replay;
import hafensim.internal.replay.text.Suggestions;
import hafensim.internal.replay.trace.Format;
import hafensim.internal.replay.trace.Snapshot;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show everything held at one frame.", sortOptions = false)
final class StateCommand extends Task {
  @Parameters(paramLabel = "LOG", description = "A .hlog, or the client's recording.")
  Path file;

  @Option(
      names = "--at",
      required = true,
      paramLabel = "TIME|end",
      description = "The last frame at or before this time, such as 1m30s.")
  String at;

  @Option(
      names = "--table",
      paramLabel = "NAME",
      description = "Only this table: overlays, sprouts, gobs or weather.")
  @Nullable String table;

  @Option(names = "--format", paramLabel = "text|csv|jsonl", description = "Default: text.")
  String format = "text";

  @Mixin ConditionOptions conditions;
  @Mixin ReadOptions reading;

  @Override
  int run(Console console) throws IOException {
    Conditions given = conditions.conditions();
    long until = at.equals("end") ? Long.MAX_VALUE : Times.parse(at);
    Snapshot snapshot =
        new Snapshot(
            table == null ? null : Suggestions.choose("table", table, List.of(Table.values())),
            Suggestions.choose("format", format, List.of(Format.values())));
    Outcome outcome = replay(given, until, snapshot, console);
    if (outcome.crash() != null) {
      // The crash left the state half-way into a frame, so go again as far as the last whole one.
      replay(given, outcome.lastFrameNanos(), snapshot, console);
    } else if (until != Long.MAX_VALUE && until > outcome.ending().nanos()) {
      console.report(outcome.ending());
      throw new BadInput(
          "--at "
              + at
              + " is past the log's end at "
              + Times.format(outcome.ending().nanos())
              + "; use --at end");
    } else if (outcome.frames() == 0) {
      console.report(outcome.ending());
      throw new BadInput("no frame has run by " + (at.equals("end") ? "the end" : at));
    }
    console.out().write(snapshot.text());
    return console.report(outcome);
  }

  private Outcome replay(Conditions given, long until, Snapshot snapshot, Console console) {
    try (Log log = reading.open(file, console)) {
      return new Replay(log, given).run(until, snapshot);
    }
  }
}
