package hafensim.internal.replay.cli;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Cut;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Until;
import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.trim.Scrubbing;
import hafensim.internal.replay.output.trim.Survey;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write a smaller log that replays the same, for what it keeps.",
    sortOptions = false)
final class TrimCommand extends Task {
  @Parameters(paramLabel = "LOG", description = ReadOptions.LOG)
  Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "LOG",
      description = "The .hlog to write.")
  Path output;

  @Option(
      names = "--until",
      paramLabel = "TIME",
      description = "Keep up to and including this time.")
  String until = "end";

  @Option(
      names = "--keep",
      paramLabel = "TOPIC",
      split = ",",
      description =
          "Any of clock, sky, weather, objects and map; weather keeps the map too. The"
              + " fields of the others become unknown.")
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--scrub",
      description =
          "Replace positions, and the state bytes that no rule reads, with serial"
              + " numbers. Equal values stay equal. Of a grid, keep only whether half is void.")
  boolean scrub;

  @Mixin ReadOptions reading;

  @Override
  int run(Console console) throws IOException {
    long untilNanos = Frame.parseTime(until);
    Set<Topic> topics = EnumSet.complementOf(EnumSet.of(Topic.INTERFACE));
    if (!keep.isEmpty()) {
      topics.retainAll(
          keep.stream()
              .map(topic -> Suggestions.choose("topic", topic.strip(), List.copyOf(topics)))
              .toList());
    }
    Inputs.requireRereadable(file, "trim");
    Source source = reading.source(file, console);
    // The privacy filter drops the interface, and counts it.
    topics.add(Topic.INTERFACE);
    Source cut = source.edited(() -> new Until(untilNanos).then(new Cut(topics)));
    Survey survey;
    try (Log log = cut.open()) {
      survey = new Survey(log);
    }
    Source kept = cut.edited(survey::usedResources);
    return ImportCommand.write(
        (scrub ? kept.edited(() -> Scrubbing.of(survey)) : kept)::open,
        ObjectState.SHORT_ONLY,
        output,
        source,
        console);
  }
}
