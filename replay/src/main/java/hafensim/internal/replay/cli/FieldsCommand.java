package hafensim.internal.replay.cli;

import hafensim.internal.replay.output.text.FieldPatterns;
import hafensim.internal.replay.output.trace.AlignedRows;
import hafensim.internal.sim.view.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "List each field of a trace, with its type and meaning.")
final class FieldsCommand extends Task {
  @Parameters(paramLabel = "PATTERN", description = "Only these, such as 'clock.*'.")
  List<String> patterns = new ArrayList<>();

  @Override
  int run(Console console) throws IOException {
    List<List<String>> lines = new ArrayList<>();
    for (Field field : FieldPatterns.matchOrAll(patterns)) {
      lines.add(List.of(field.toString(), field.type().toString(), field.meaning()));
    }
    console.out().write(AlignedRows.align(lines));
    return Console.FINE;
  }
}
