package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.text.CellNames;
import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.analysis.summary.Inventory;
import hafensim.internal.replay.analysis.summary.ReplaySummary;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.trace.Format;
import hafensim.internal.replay.output.trace.TraceWriter;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Replay a session, and write a trace or a summary of it.",
      "With none of --every, --fields and --format, it prints a short summary."
    },
    sortOptions = false)
final class ReplayCommand extends Task {
  @Parameters(paramLabel = "LOG", description = ReadOptions.LOG)
  Path file;

  @Option(names = "--every", paramLabel = "N", description = "Print every N-th frame. Default: 1.")
  @Nullable String every;

  @Option(
      names = "--fields",
      paramLabel = "FIELD",
      split = CellNames.SEPARATOR,
      splitSynopsisLabel = ",",
      description =
          "Names, patterns such as 'clock.*', or single things such as 'position(7).x'. Default:"
              + " all. See `hafensim fields`.")
  List<String> fields = new ArrayList<>();

  @Option(names = "--format", paramLabel = "csv|jsonl", description = "Default: csv.")
  @Nullable String format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write. A name that ends in .csv or .jsonl sets the format.")
  @Nullable Path output;

  @Mixin SessionOptions session;

  @Override
  int run(Console console) throws IOException {
    Source source = session.source(file, console);
    if (output == null || output.toString().equals("-")) {
      return report(write(source, console.out()), console);
    }

    WholeFile.Content<Outcome> content =
        bytes -> {
          WholeFile.spareSessions(requireNonNull(output));
          Writer out = new OutputStreamWriter(bytes, UTF_8);
          Outcome outcome = write(source, out);
          if (outcome.ending().damaged()) {
            console.report(outcome.ending());
            throw new BadInput(
                output + " was not written; leave out -o for the trace up to the damage");
          }
          out.flush();
          return outcome;
        };
    return report(WholeFile.write(output, source.files(), content), console);
  }

  private int report(Outcome outcome, Console console) {
    List<Field> shown = FieldPatterns.matchOrAll(fields, session.engine.schema());
    return console.reportData(outcome, shown, Topic.of(shown));
  }

  private Outcome write(Source source, Writer out) throws IOException {
    Format chosen = format();
    List<Field> columns = FieldPatterns.matchOrAll(fields, session.engine.schema());
    if (every != null && !every.matches("0*[1-9][0-9]{0,17}")) {
      throw new BadInput(
          "--every counts frames, so it is a whole number of at least 1, not " + every);
    }
    try (Log log = source.open()) {
      if (chosen == null) {
        Inventory inventory = new Inventory(log);
        ReplaySummary summary = new ReplaySummary();
        Outcome outcome = source.start(inventory).run(summary);
        out.write(summary.tell(inventory, source.conditions(), outcome));
        return outcome;
      }
      // A client that cannot start leaves no header behind.
      try (Replay replay = source.start(log);
          TraceWriter trace =
              new TraceWriter(out, chosen, columns, every == null ? 1 : Long.parseLong(every))) {
        return replay.run(trace);
      }
    }
  }

  /** Null for an account. */
  private @Nullable Format format() {
    String name = String.valueOf(output).toLowerCase(Locale.ROOT);
    if (format != null) {
      return Suggestions.choose("format", format, List.of(Format.CSV, Format.JSONL));
    } else if (name.endsWith(".jsonl") || name.endsWith(".json")) {
      return Format.JSONL;
    }
    return every == null && fields.isEmpty() && !name.endsWith(".csv") ? null : Format.CSV;
  }
}
