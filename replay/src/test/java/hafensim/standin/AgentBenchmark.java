package hafensim.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/**
 * What the agent adds to a frame, and how much it writes. Where a JVM happens to put a client's
 * objects changes a frame by as much as the agent does, so this takes the mean of several {@link
 * AgentTrial}s, each in a new JVM, and the recorded copy goes first in every other one.
 */
public final class AgentBenchmark {
  /**
   * A real client's is too large for the JIT to merge into the loop over the objects. The
   * stand-in's is so small that the hook alone decides it.
   */
  private static final List<String> AS_IN_A_REAL_CLIENT =
      List.of("-XX:CompileCommand=quiet", "-XX:CompileCommand=dontinline,haven.Gob::ctick");

  private AgentBenchmark() {}

  /**
   * Takes a recording, and optionally a number of trials. The agent's jar must be on {@code
   * -Xbootclasspath/a}.
   */
  public static void main(String[] arguments) throws IOException {
    int trials = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 8;
    DoubleSummaryStatistics added = new DoubleSummaryStatistics();
    for (int trial = 0; trial < trials; trial++) {
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
      command.addAll(AS_IN_A_REAL_CLIENT);
      command.addAll(List.of("-cp", System.getProperty("java.class.path")));
      command.addAll(List.of(AgentTrial.class.getName(), arguments[0], "" + (trial % 2 == 1)));
      Process jvm =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      String[] result = new String(jvm.getInputStream().readAllBytes(), UTF_8).split("\\s", -1);
      double without = Double.parseDouble(result[0]);
      double with = Double.parseDouble(result[1]);
      added.accept(with - without);
      System.out.printf(
          Locale.ROOT,
          "%.1f us a frame without the agent, %.1f us with it; a log of %s bytes%n",
          without,
          with,
          result[2]);
    }
    System.out.printf(
        Locale.ROOT,
        "it adds %.1f us on average (from %.1f to %.1f)%n",
        added.getAverage(),
        added.getMin(),
        added.getMax());
  }
}
