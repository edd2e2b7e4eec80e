package hafensim.internal.replay.analysis.report;

import hafensim.internal.replay.analysis.explain.Holdup;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.output.trace.Json;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes a run's samples. Each sample has the number of a stack, and a stack is a list of line
 * numbers with commas between them. A stack's first line says what the frame waits for.
 */
record StacksJson(PageRun pageRun) implements Json.Members {
  @Override
  public void write(Json json) throws IOException {
    Map<String, Integer> lines = new LinkedHashMap<>();
    Map<String, Integer> stacks = new LinkedHashMap<>();
    json.objects(
        "samples",
        pageRun.data().samples(),
        taken ->
            members -> {
              String stack =
                  lines(taken.sample()).stream()
                      .map(line -> String.valueOf(number(Plain.line(line), lines)))
                      .collect(Collectors.joining(","));
              members
                  .put("at", pageRun.seconds(taken.nanos() / 1000 * 1000))
                  .put("stack", number(stack, stacks));
            });
    json.put("stacks", new Datum.Names(List.copyOf(stacks.keySet())));
    json.put("lines", new Datum.Names(List.copyOf(lines.keySet())));
  }

  private static int number(String text, Map<String, Integer> numbers) {
    return numbers.computeIfAbsent(text, key -> numbers.size());
  }

  private static List<String> lines(Observed.Sample sample) {
    List<String> lines = new ArrayList<>(List.of(Holdup.describe(sample)));
    for (Observed.Doing thread : sample.threads()) {
      if (lines.size() > 1) {
        lines.add("The owner of its lock:");
      }
      thread.calls().stream().map(Call::name).forEach(lines::add);
    }
    return lines;
  }
}
