package hafensim.internal.replay.cli;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.trace.AlignedRows;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "List each field of a trace, with its type and meaning.")
final class FieldsCommand extends Task {
  @Parameters(paramLabel = "PATTERN", description = "Only these, such as 'clock.*'.")
  List<String> patterns = new ArrayList<>();

  @Mixin ClientOptions engine;

  @Override
  int run(Console console) throws IOException {
    List<List<String>> lines = new ArrayList<>();
    ClientBuild client = engine.build();
    // The model's refusal of a my. name says what to add.
    patterns.stream()
        .filter(pattern -> pattern.startsWith(OwnField.PREFIX))
        .forEach(pattern -> FieldPatterns.match(List.of(pattern), engine.schema()));
    for (Field field : FieldPatterns.matchOrAll(patterns, engine.schema().and(Schema.ANY_CLIENT))) {
      String meaning =
          field instanceof BuiltInField builtIn
              ? builtIn.meaning()
              : requireNonNull(requireNonNull(client).profile().fields().get(field)).text();
      lines.add(List.of(field.toString(), field.type().toString(), Plain.line(meaning)));
    }
    console.out().write(AlignedRows.align(lines));
    return Console.FINE;
  }
}
