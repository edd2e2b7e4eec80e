package hafensim.internal.replay.analysis.bench;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.client.host.BareCommand;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lists the processes that time a real client, and computes results from their times. */
final class ClientBench {
  private static final int FEW_OBJECTS = 100;

  /** By then the objects of a login have all come. */
  private static final long LOGIN_NANOS = 3 * Times.SECOND;

  private static final long FEW_NANOS = 60 * Times.SECOND;

  /** A crowded session takes a client longer to replay than it took to play. */
  private static final long ALL_NANOS = 8 * Times.SECOND;

  /** Two runs of one scene. Their difference leaves out the client's start and the login. */
  private record Pace(Stretch stretch, TimedCommand login, TimedCommand whole) {
    @Override
    public String toString() {
      double played = (double) (stretch.nanos() - LOGIN_NANOS) / 1e9;
      double took = whole.medianSeconds() - login.medianSeconds();
      return "With "
          + Numbers.count(stretch.objects(), "object")
          + (played <= 0 || took <= 0
              ? ", the replay is too short to tell its speed.\n"
              : ", a whole frame takes "
                  + Numbers.rounded(took * 1e3 / (played * Conditions.USUAL_FPS), 2)
                  + " ms, so the replay runs at "
                  + Numbers.rounded(played / took, 2)
                  + " times the speed of real time.\n");
    }
  }

  final List<TimedCommand> commands = new ArrayList<>();
  private final List<Pace> paces = new ArrayList<>();
  private final String launcher;
  private final ClientBuild build;
  private final TimedCommand floor;
  private final List<String> through = new ArrayList<>();

  ClientBench(String launcher, Path log, ClientBuild build, TimedCommand floor) throws IOException {
    this.launcher = launcher;
    this.build = build;
    this.floor = floor;
    Collections.addAll(through, "--client", build.classpath());
    build.setup().jvmArgs().forEach(flag -> through.add("--jvm-arg=" + flag));
    replay("client, first frame", floor, Stretch.of(log, Times.SECOND / Conditions.USUAL_FPS, 0));
    add("client, --only clock", floor, "replay", log, "--only", "clock", through);
    scene(log, FEW_NANOS, FEW_OBJECTS);
    scene(log, ALL_NANOS, Integer.MAX_VALUE);
    Path library = Path.of(launcher).resolveSibling("scenarios");
    TimedCommand onModel = add("the scenario library, on the model", floor, "check", library);
    add(
        "the scenario library, on the client",
        onModel,
        "check",
        library,
        "--accept-skip",
        "model-only",
        through);
  }

  private void scene(Path log, long nanos, int mostObjects) throws IOException {
    Stretch stretch = Stretch.of(log, nanos, mostObjects);
    Stretch login = Stretch.of(log, LOGIN_NANOS, mostObjects);
    Path file = stretch.file();
    Source source =
        new Source(
            () -> Logs.open(file, Logs.Options.DEFAULT),
            Conditions.NONE,
            List.of(file),
            List.of(),
            null);
    String objects = Numbers.count(stretch.objects(), "object") + ", ";
    String scene = objects + Times.format(stretch.nanos());
    Path homes = Files.createDirectories(log.resolveSibling("homes"));
    TimedCommand bare =
        new TimedCommand(
            "bare loop, " + scene,
            floor,
            () -> BareCommand.of(build, source, Files.createTempDirectory(homes, "home")));
    TimedCommand start = replay("client, " + objects + Times.format(login.nanos()), floor, login);
    commands.add(bare);
    paces.add(new Pace(stretch, start, replay("client, " + scene, bare, stretch)));
  }

  private TimedCommand replay(String name, TimedCommand against, Stretch stretch) {
    return add(name, against, "replay", stretch.file(), through);
  }

  private TimedCommand add(String name, TimedCommand against, Object... words) {
    List<Object> all = new ArrayList<>(List.of(launcher));
    Collections.addAll(all, words);
    TimedCommand command = TimedCommand.of(name, against, all.toArray());
    commands.add(command);
    return command;
  }

  /** A sentence for each scene, once the commands have run. */
  String speeds() {
    return paces.stream().map(Pace::toString).collect(joining());
  }
}
