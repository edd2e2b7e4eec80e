package hafensim.internal.replay.client.guest.outside;

import static java.util.stream.Collectors.joining;

import hafensim.internal.replay.client.guest.boot.StackText;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Records what has happened to the threads that a client started for itself. */
public final class ThreadNotes {
  private static final int MOST_NAMED = 20;

  private final SortedSet<String> inStep = new TreeSet<>();

  /** By thread, why what it does is not in the replay. */
  private final SortedMap<String, String> missed = new TreeMap<>();

  /** Its name with no serial number, or for one with no name, the code that starts it. */
  static String label(Thread thread) {
    String name = thread.getName().replaceAll("[ #-]*[0-9]+$", "");
    return name.equals("Thread") ? caller() : name;
  }

  /** The client's method that has called us. */
  static String caller() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(frame -> !frame.getClassName().matches("(hafensim|java|jdk)\\..*"))
                    .findFirst())
        .map(frame -> "started by " + frame.getClassName() + "." + frame.getMethodName())
        .orElse("with no name");
  }

  synchronized void ranInStep(String label) {
    if (inStep.size() < MOST_NAMED) {
      inStep.add(label);
    }
  }

  void held(String label) {
    miss(label, "it is one of a pool that cannot run in step, so it was held");
  }

  void died(String label, Throwable thrown, boolean wasRefused) {
    miss(
        label,
        "it died of "
            + thrown.getClass().getName()
            + StackText.lines(thrown.getStackTrace()).stream()
                .limit(1)
                .map(line -> " " + line)
                .collect(joining())
            + (wasRefused
                ? ", after it was refused the network, a file, a program or sound"
                : ", perhaps for want of something that a replay lacks"));
  }

  void ranLoose(String label, String why) {
    miss(label, why + ", so it ran out of step, and another replay may differ");
  }

  private synchronized void miss(String label, String why) {
    if (missed.size() < MOST_NAMED) {
      missed.putIfAbsent(label, why);
    }
  }

  public synchronized List<String> inStep() {
    return inStep.stream().filter(label -> !missed.containsKey(label)).toList();
  }

  /** By thread, why what it does is not in the replay. */
  public synchronized SortedMap<String, String> missed() {
    return new TreeMap<>(missed);
  }
}
