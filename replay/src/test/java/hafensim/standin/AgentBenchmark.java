package hafensim.standin;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.LongSupplier;

/**
 * What the agent adds to a frame, and how much it writes. A real client's frame takes milliseconds,
 * and the machine's speed drifts, both by more than the agent costs. So two copies of the stand-in
 * client play a recording in one JVM, a second at a time in turn, and only one copy is recorded.
 */
public final class AgentBenchmark {
  private AgentBenchmark() {}

  /** Takes a recording. The agent's jar must be on {@code -Xbootclasspath/a}. */
  public static void main(String[] arguments) throws Exception {
    Path logs = Files.createTempDirectory("hafensim-bench");
    System.setProperty("hafensim.agent", "out=" + logs);
    ClassLoader usual = ClassLoader.getSystemClassLoader();
    URL[] classes = {AgentBenchmark.class.getProtectionDomain().getCodeSource().getLocation()};
    LongSupplier plain = player(new URLClassLoader(classes, usual.getParent()), arguments[0]);
    LongSupplier recorded =
        player(
            Class.forName("hafensim.agent.Loader")
                .asSubclass(ClassLoader.class)
                .getConstructor(ClassLoader.class)
                .newInstance(usual),
            arguments[0]);
    double without = 0;
    double with = 0;
    long frames = 0;
    for (long nanos = plain.getAsLong(); nanos >= 0; nanos = plain.getAsLong()) {
      without += (double) nanos / 1000;
      with += (double) recorded.getAsLong() / 1000;
      frames += VirtualPlayer.FRAMES_A_TURN;
    }
    Thread.sleep(2000);
    double count = (double) frames;
    System.out.printf(
        Locale.ROOT,
        "%d frames: %.1f us each without the agent, %.1f us with it, so it adds %.1f us%n",
        frames,
        without / count,
        with / count,
        (with - without) / count);
    System.out.println("its log is " + logs.toFile().listFiles()[0].length() + " bytes");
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
