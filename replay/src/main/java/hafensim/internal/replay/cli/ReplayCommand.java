package hafensim.internal.replay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hafensim.internal.recorder.Log;
import hafensim.internal.recorder.io.WholeFile;
import hafensim.internal.replay.run.Conditions;
import hafensim.internal.replay.run.Outcome;
import hafensim.internal.replay.run.Replay;
import hafensim.internal.replay.summary.Account;
import hafensim.internal.replay.summary.Inventory;
import hafensim.internal.replay.text.FieldPatterns;
import hafensim.internal.replay.text.Suggestions;
import hafensim.internal.replay.trace.Format;
import hafensim.internal.replay.trace.TraceWriter;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Field;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Replay a session, and write a trace or an account of it.",
      "With none of --every, --fields and --format, it prints a short account."
    },
    sortOptions = false)
final class ReplayCommand extends Task {
  @Parameters(paramLabel = "LOG", description = "A .hlog, or the client's recording.")
  Path file;

  @Option(names = "--every", paramLabel = "N", description = "Print every N-th frame. Default: 1.")
  @Nullable Long every;

  @Option(
      names = "--fields",
      paramLabel = "FIELD",
      split = ",",
      description = "Names, or patterns such as 'clock.*'. Default: all. See `hafensim fields`.")
  List<String> fields = new ArrayList<>();

  @Option(names = "--format", paramLabel = "csv|jsonl", description = "Default: csv.")
  @Nullable String format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write here, whole or not at all. A name in .csv or .jsonl sets the format.")
  @Nullable Path output;

  @Mixin ConditionOptions conditions;
  @Mixin ReadOptions reading;

  @Override
  int run(Console console) throws IOException {
    if (output == null) {
      return console.report(write(console.out(), console));
    }
    WholeFile.Content<Outcome> content =
        bytes -> {
          Writer out = new OutputStreamWriter(bytes, UTF_8);
          Outcome outcome = write(out, console);
          out.flush();
          return outcome;
        };
    return console.report(WholeFile.write(output, reading.inputs(file), content));
  }

  private Outcome write(Writer out, Console console) throws IOException {
    Conditions given = conditions.conditions();
    Format chosen = format();
    List<Field> columns = fields.isEmpty() ? List.of(Field.values()) : FieldPatterns.match(fields);
    if (every != null && every < 1) {
      throw new BadInput("--every must be at least 1, not " + every);
    }
    try (Log log = reading.open(file, console)) {
      if (chosen == null) {
        Inventory inventory = new Inventory(log);
        Account account = new Account();
        Outcome outcome = new Replay(inventory, given).run(account);
        out.write(account.tell(inventory, given, outcome));
        return outcome;
      }
      Replay replay = new Replay(log, given);
      try (TraceWriter trace = new TraceWriter(out, chosen, columns, every == null ? 1 : every)) {
        return replay.run(trace);
      }
    }
  }

  /** Null for an account. */
  private @Nullable Format format() {
    List<Format> formats = List.of(Format.CSV, Format.JSONL);
    if (format != null) {
      return Suggestions.choose("format", format, formats);
    }
    for (Format implied : formats) {
      if (output != null && output.toString().endsWith("." + implied)) {
        return implied;
      }
    }
    return every == null && fields.isEmpty() ? null : Format.CSV;
  }
}
