package hafensim.internal.replay.cli;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Source;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/**
 * All the options of a command that replays: the conditions, the engine, and how to read the log.
 */
final class SessionOptions {
  @Mixin ConditionOptions conditions = new ConditionOptions();
  @Mixin ClientOptions engine = new ClientOptions();
  @Mixin ReadOptions reading = new ReadOptions();

  /** The file and these options, for another command on the same replay. */
  String words(Path file) {
    return words(file, engine.build());
  }

  /** The same through another client; null for the model. */
  String words(Path file, @Nullable ClientBuild client) {
    return reading.words(file)
        + conditions.conditions().options()
        + (client == null ? "" : client.options());
  }

  Source source(Path file, Console console) {
    return source(file, engine.build(), console);
  }

  Source source(Path file, @Nullable ClientBuild client, Console console) {
    return reading.source(file, console).with(conditions.conditions()).through(client);
  }
}
