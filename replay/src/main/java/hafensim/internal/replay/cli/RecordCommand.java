package hafensim.internal.replay.cli;

import hafensim.internal.recorder.agent.AgentOptions;
import hafensim.internal.recorder.profile.Profiles;
import hafensim.internal.replay.client.launch.AgentFlags;
import hafensim.internal.replay.client.launch.GameCommand;
import hafensim.internal.replay.client.launch.RecordedGame;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Start a client with the recorder. It writes one .hlog for each session.",
    sortOptions = false)
final class RecordCommand extends Task {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where the logs go. Default: hafensim-logs.")
  Path folder = Path.of("hafensim-logs");

  @Option(
      names = "--in",
      paramLabel = "DIR",
      description =
          "The folder to start it in. Default: that of a jar, or of a script beside jars; else this"
              + " one.")
  @Nullable Path startIn;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "Record the client's own fields and settings too. See docs/profiles.md.")
  @Nullable Path profile;

  @Mixin PrivacyOptions privacy;

  @Option(
      names = "--no-instrument",
      description =
          "For a runtime that has no java.instrument, if record does not see that itself.")
  boolean noInstrument;

  @Parameters(
      arity = "1..*",
      paramLabel = "COMMAND",
      description =
          "What starts the client: its jar, its launcher's jar, its script, or any command.")
  List<String> command = new ArrayList<>();

  /** Gives the command's own status. */
  @Override
  int run(Console console) throws IOException {
    if (startIn != null && !Files.isDirectory(startIn)) {
      throw new BadInput("cannot start the client in " + startIn + ": there is no such folder");
    }
    GameCommand start = GameCommand.of(command, Path.of("").toAbsolutePath().normalize(), startIn);
    if (profile != null) {
      Profiles.check(profile);
    }
    AgentOptions options =
        new AgentOptions(
            folder.toAbsolutePath(),
            privacy.state(),
            profile == null ? null : profile.toAbsolutePath());
    RecordedGame game =
        RecordedGame.play(
            start, new AgentFlags(agentJar(), options, !noInstrument && !start.lacksInstrument()));
    game.logs().forEach(log -> console.say("recorded " + log));
    if (game.logs().isEmpty()) {
      console.warn("there is no new log in " + folder + whyNot(game));
    }
    return game.status();
  }

  private String whyNot(RecordedGame game) {
    if (game.status() != 0) {
      return ", and the command failed with status " + game.status();
    }
    return ". Unless the recorder has said why, "
        + (game.agentRan()
            ? "nothing was recorded since no session of a Haven & Hearth client began"
            : command.get(0)
                + " has so far started no JVM that reads JAVA_TOOL_OPTIONS; docs/recording.md has"
                + " the flags to give the client instead");
  }

  static Path agentJar() {
    Path launcher = Path.of(System.getProperty("hafensim.launcher", "hafensim")).toAbsolutePath();
    boolean checkout = Files.isDirectory(launcher.resolveSibling("recorder"));
    Path agent =
        launcher.resolveSibling((checkout ? "recorder/target/" : "") + "hafensim-agent.jar");
    if (!Files.isRegularFile(agent)) {
      throw new BadInput("there is no " + agent + "; `mvn package` builds it");
    }
    return agent;
  }
}
