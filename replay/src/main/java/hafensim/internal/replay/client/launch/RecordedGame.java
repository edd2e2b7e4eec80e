package hafensim.internal.replay.client.launch;

import hafensim.internal.recorder.agent.JvmList;
import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A recorded game that has ended. The game may outlast the command that started it.
 *
 * @param status the command's
 * @param agentRan whether any JVM started the agent
 * @param logs those that are new in the logs' folder
 */
public record RecordedGame(int status, boolean agentRan, List<Path> logs) {
  private static final long PAUSE_NANOS = 100_000_000;

  /** How long a JVM has to show itself, if a script started it and did not wait. */
  private static final int PAUSES_TO_START = 30;

  public static RecordedGame play(GameCommand command, AgentFlags flags) throws IOException {
    Path folder = flags.options().folder();
    Set<String> earlier = logsIn(folder);
    JvmList jvms = new JvmList(Files.createTempFile("hafensim-jvms", ".txt"));
    jvms.file().toFile().deleteOnExit();

    int status = start(command, flags, jvms).onExit().join().exitValue();
    for (int idle = 0; ; idle++) {
      if (jvms.anyRuns()) {
        idle = 0;
      } else if (status != 0 || idle > PAUSES_TO_START || !earlier.containsAll(logsIn(folder))) {
        break;
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    Stream<String> added = logsIn(folder).stream().filter(name -> !earlier.contains(name));
    return new RecordedGame(status, !jvms.isEmpty(), added.sorted().map(folder::resolve).toList());
  }

  private static Process start(GameCommand command, AgentFlags flags, JvmList jvms) {
    ProcessBuilder game =
        new ProcessBuilder(command.words()).directory(command.folder().toFile()).inheritIO();
    flags.addTo(game.environment());
    game.environment().put(JvmList.VARIABLE, jvms.file().toAbsolutePath().toString());
    try {
      return game.start();
    } catch (IOException e) {
      String why = Objects.requireNonNullElse(e.getCause(), e).getMessage();
      throw new BadInput("cannot start " + command.words().get(0) + ": " + why, e);
    }
  }

  private static Set<String> logsIn(Path folder) {
    String[] names = folder.toFile().list((unused, name) -> name.endsWith(".hlog"));
    return names == null ? Set.of() : Set.of(names);
  }
}
