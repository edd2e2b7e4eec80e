package hafensim.internal.replay.cli;

import hafensim.internal.replay.run.Source;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;

/**
 * All the options of a command that replays: the conditions, the engine, and how to read the log.
 */
final class SessionOptions {
  @Mixin ConditionOptions conditions = new ConditionOptions();
  @Mixin ClientOptions engine = new ClientOptions();
  @Mixin ReadOptions reading = new ReadOptions();

  Source source(Path file, Console console) {
    return reading.source(file, console).with(conditions.conditions()).through(engine.build());
  }
}
