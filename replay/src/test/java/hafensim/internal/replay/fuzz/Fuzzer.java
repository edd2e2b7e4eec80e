package hafensim.internal.replay.fuzz;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * Gives a subject the input of one seed after another, and keeps the first of each kind of fault.
 */
final class Fuzzer {
  static final List<String> PARSERS =
      List.of(
          "recording",
          "wire",
          "movement",
          "profile",
          "path",
          "resource",
          "grid",
          "log",
          "scenario",
          "expression",
          "datagram",
          "interface",
          "whole",
          "observed");

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Fault(long seed, byte[] input, Throwable cause) {}

  private final Subject subject;
  private final Duration patience;
  private final Map<String, Fault> faults = new ConcurrentHashMap<>();
  private final AtomicLong cases = new AtomicLong();
  private final AtomicLong refused = new AtomicLong();
  private volatile byte[] input = new byte[0];
  private volatile long cpuNanos;

  /**
   * A case hangs if it takes more CPU time than {@code patience}, or waits thirty times as long.
   */
  Fuzzer(Subject subject, Duration patience) {
    this.subject = subject;
    this.patience = patience;
  }

  static Subject subject(String name, Path scratch) throws IOException {
    return switch (name) {
      case "recording" -> new RecordingSubject();
      case "wire" -> WireSubject.ofAll();
      case "movement" -> WireSubject.ofMovement();
      case "profile" -> ProfileSubject.ofFiles(scratch);
      case "path" -> ProfileSubject.ofPaths(scratch);
      case "resource" -> new ResourceSubject(scratch);
      case "grid" -> new GridSubject();
      case "log" -> new LogSubject();
      case "scenario" -> new ScenarioSubject();
      case "expression" -> new ExpressionSubject();
      case "datagram" -> new DatagramSubject();
      case "interface" -> new InterfaceSubject();
      case "whole" -> new WholeRecordingSubject();
      case "observed" -> new ObservedSubject(scratch);
      case "damage" -> new DamageSubject(scratch);
      default -> throw new IllegalArgumentException(name + " is not damage, or one of " + PARSERS);
    };
  }

  /** Stops after so many cases, or so much of its thread's CPU time, or at a hang. */
  Collection<Fault> run(long firstSeed, long mostCases, Duration mostCpu)
      throws InterruptedException {
    Thread worker =
        new Thread(
            () -> {
              while (cases.get() < mostCases && cpuNanos < mostCpu.toNanos()) {
                attempt(firstSeed + cases.get());
                cpuNanos = THREADS.getCurrentThreadCpuTime();
                cases.incrementAndGet();
              }
            });
    worker.setDaemon(true);
    worker.start();
    for (long seen = 0, since = System.nanoTime(); worker.isAlive(); worker.join(100)) {
      if (cases.get() != seen) {
        seen = cases.get();
        since = System.nanoTime();
      } else if (THREADS.getThreadCpuTime(worker.getId()) - cpuNanos > patience.toNanos()
          || System.nanoTime() - since > 30 * patience.toNanos()) {
        Throwable hang = new AssertionError("it hangs");
        hang.setStackTrace(worker.getStackTrace());
        faults.put("hang", new Fault(firstSeed + seen, input, hang));
        break;
      }
    }
    return List.copyOf(faults.values());
  }

  private void attempt(long seed) {
    try {
      Luck luck = new Luck(seed);
      input = subject.make(luck);
      subject.take(input, luck);
    } catch (BadInput e) {
      refused.incrementAndGet();
    } catch (IOException | RuntimeException | Error e) {
      List<StackTraceElement> ours =
          Stream.of(e.getStackTrace())
              .filter(each -> each.getClassName().startsWith("hafensim"))
              .limit(2)
              .toList();
      faults.putIfAbsent(e.getClass() + " " + ours, new Fault(seed, input, e));
    }
  }

  long refused() {
    return refused.get();
  }

  /** Takes a subject, CPU seconds, and if wanted the first seed and the most cases. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.exit(report(arguments).isEmpty() ? 0 : 1);
  }

  static Collection<Fault> report(String[] arguments) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("hafensim-fuzz");
    long first = arguments.length > 2 ? Long.parseLong(arguments[2]) : 0;
    long most = arguments.length > 3 ? Long.parseLong(arguments[3]) : Long.MAX_VALUE;
    Fuzzer fuzzer = new Fuzzer(subject(arguments[0], scratch), Duration.ofSeconds(20));
    Collection<Fault> faults =
        fuzzer.run(first, most, Duration.ofSeconds(Long.parseLong(arguments[1])));
    for (Fault fault : faults) {
      System.out.println(
          "FAULT " + Files.write(scratch.resolve("seed-" + fault.seed()), fault.input()));
      fault.cause().printStackTrace(System.out);
    }
    System.out.println(
        arguments[0]
            + ": "
            + fuzzer.cases
            + " cases from seed "
            + first
            + ", "
            + fuzzer.refused
            + " refused, "
            + fuzzer.cpuNanos / Times.SECOND
            + " s of CPU, "
            + faults.size()
            + " kinds of fault");
    return faults;
  }
}
