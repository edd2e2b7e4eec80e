package hafensim.standin;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * One trial of the {@link AgentBenchmark}. A real client's frame takes milliseconds, and the
 * machine's speed drifts, both by more than the agent costs. So two copies of the stand-in client
 * play a recording in one JVM, a second at a time in turn, and only one copy is recorded.
 */
public final class AgentTrial {
  private AgentTrial() {}

  /**
   * Takes a recording, and whether the recorded copy goes first. Prints a frame's microseconds
   * without the agent and with it, and the log's size.
   */
  public static void main(String[] arguments) throws Exception {
    Path logs = Files.createTempDirectory("hafensim-bench");
    logs.toFile().deleteOnExit();
    System.setProperty("hafensim.agent", "out=" + logs);
    ClassLoader usual = ClassLoader.getSystemClassLoader();
    URL[] classes = {AgentTrial.class.getProtectionDomain().getCodeSource().getLocation()};
    ClassLoader plain = new URLClassLoader(classes, usual.getParent());
    ClassLoader recorded =
        Class.forName("hafensim.agent.Loader")
            .asSubclass(ClassLoader.class)
            .getConstructor(ClassLoader.class)
            .newInstance(usual);
    int with = Boolean.parseBoolean(arguments[1]) ? 0 : 1;
    List<LongSupplier> players =
        List.of(
            player(with == 0 ? recorded : plain, arguments[0]),
            player(with == 0 ? plain : recorded, arguments[0]));
    double[] micros = new double[2];
    double frames = 0;
    for (long nanos = players.get(0).getAsLong(); nanos >= 0; nanos = players.get(0).getAsLong()) {
      micros[0] += (double) nanos / 1000;
      micros[1] += (double) players.get(1).getAsLong() / 1000;
      frames += VirtualPlayer.FRAMES_A_TURN;
    }
    // The recorder flushes within this time.
    Thread.sleep(2000);
    File log = logs.toFile().listFiles()[0];
    System.out.println(
        micros[1 - with] / frames + " " + micros[with] / frames + " " + log.length());
    log.deleteOnExit();
  }

  private static LongSupplier player(ClassLoader client, String recording)
      throws ReflectiveOperationException {
    return client
        .loadClass("hafensim.standin.VirtualPlayer")
        .asSubclass(LongSupplier.class)
        .getConstructor(String.class)
        .newInstance(recording);
  }
}
