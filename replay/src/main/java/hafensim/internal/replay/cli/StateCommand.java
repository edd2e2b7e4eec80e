package hafensim.internal.replay.cli;

import hafensim.internal.recorder.text.OwnNames;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.trace.Format;
import hafensim.internal.replay.output.trace.Snapshot;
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

@Command(description = "Show the client's state at one frame.", sortOptions = false)
final class StateCommand extends Task {
  @Parameters(paramLabel = "LOG", description = ReadOptions.LOG)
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
      description =
          "Only this table: overlays, sprouts, gobs, positions, weather, particles, wth, arguments,"
              + " undrawn, unshown, grids, moves, or under --client parts.")
  @Nullable String table;

  @Option(names = "--format", paramLabel = "text|csv|jsonl", description = "Default: text.")
  String format = "text";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For the particles' random numbers. Default: 0.")
  long seed;

  @Mixin SessionOptions session;

  @Override
  int run(Console console) throws IOException {
    long until = Frame.parseTime(at);
    Source source = session.source(file, console);
    Snapshot snapshot = snapshot(until);
    Outcome outcome = source.replay(until, snapshot);
    if (outcome.crash() != null) {
      // The crash left the state half-way into a frame, so go again as far as the last whole one.
      snapshot = snapshot(outcome.lastFrameNanos());
      source.replay(outcome.lastFrameNanos(), snapshot);
    } else if (until != Frame.END && until > outcome.ending().nanos()) {
      console.report(outcome.ending());
      throw new BadInput(
          "--at "
              + at
              + " is past the log's end at "
              + Times.format(outcome.ending().nanos())
              + "; use --at end");
    } else if (snapshot.text().isEmpty()
        && (outcome.frames() == 0 || outcome.lastFrameNanos() > until)) {
      console.report(outcome.ending());
      throw new BadInput("no frame has run by " + (until == Frame.END ? "the end" : at));
    }
    console.out().write(snapshot.text());
    return console.reportData(outcome, snapshot.fields(), snapshot.topics());
  }

  private Snapshot snapshot(long nanos) {
    Table chosen =
        table == null ? null : Suggestions.choose("table", table, List.of(Table.values()));
    if (chosen != null) {
      OwnNames.require(chosen, session.engine.schema());
    }
    if (seed != 0 && session.engine.build() != null) {
      throw new BadInput("--seed is for the model; under --client the particles are the run's own");
    }
    return new Snapshot(
        nanos,
        chosen,
        Suggestions.choose("format", format, List.of(Format.values())),
        seed,
        session.engine.schema());
  }
}
