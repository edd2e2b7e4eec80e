package hafensim.internal.recorder.agent;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Observed;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks the JVM about locks and the collector. Only this class needs {@code java.management}. */
final class Management {
  /** These count whole cycles, which run beside the game. */
  private static final Pattern CONCURRENT = Pattern.compile(".*Cycles");

  private static final Pattern OF_OLD_OBJECTS =
      Pattern.compile(".*(Old|MarkSweep).*|(?!.*Minor).*Cycles");

  private static final String G1_YOUNG = "G1 Young Generation";

  /** Short pauses are added up, so that a busy collector does not fill the log. */
  private static final long LEAST_PAUSE_MILLIS = 20;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final List<GarbageCollectorMXBean> collectors =
      ManagementFactory.getGarbageCollectorMXBeans();
  private final long[] counts =
      collectors.stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).toArray();
  private final OldObjects oldObjects = new OldObjects();
  private long toldMillis = pausedMillis();
  private long toldAt = System.nanoTime() - Times.SECOND;

  private long pausedMillis() {
    return collectors.stream()
        .filter(each -> !CONCURRENT.matcher(each.getName()).matches())
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }

  /** Null unless the collector has just run, and that is worth telling. */
  Observed.@Nullable Collection collection() {
    boolean ran = false;
    boolean whole = false;
    boolean young = false;
    for (int i = 0; i < counts.length; i++) {
      long count = collectors.get(i).getCollectionCount();
      ran |= count != counts[i];
      whole |= count != counts[i] && OF_OLD_OBJECTS.matcher(collectors.get(i).getName()).matches();
      young |= count != counts[i] && collectors.get(i).getName().equals(G1_YOUNG);
      counts[i] = count;
    }
    whole |= young && oldObjects.wereVisited();
    long millis = ran ? pausedMillis() - toldMillis : 0;
    if (!ran
        || (!whole && millis < LEAST_PAUSE_MILLIS && System.nanoTime() - toldAt < Times.SECOND)) {
      return null;
    }
    toldMillis += millis;
    toldAt = System.nanoTime();
    Runtime heap = Runtime.getRuntime();
    return new Observed.Collection(
        millis * 1_000_000, heap.totalMemory() - heap.freeMemory(), heap.maxMemory(), whole);
  }

  /** A thread, and then the owner of the lock that each waits for. */
  List<ThreadLook> withOwners(Thread first) {
    List<Long> ids = new ArrayList<>(List.of(first.getId()));
    while (true) {
      // One call sees them all at one moment, so a ring among them is a true deadlock.
      ThreadInfo[] infos =
          threads.getThreadInfo(
              ids.stream().mapToLong(id -> id).toArray(), 2 * Observed.MOST_CALLS);
      List<ThreadLook> looks = new ArrayList<>();
      long owner = ids.get(0);
      for (int i = 0;
          i < infos.length && infos[i] != null && infos[i].getThreadId() == owner;
          i++) {
        owner = infos[i].getLockOwnerId();
        looks.add(look(infos[i], owner >= 0 && (i == infos.length - 1 || ids.get(i + 1) == owner)));
      }
      if (looks.size() < ids.size()
          || owner < 0
          || ids.contains(owner)
          || ids.size() == Observed.MOST_STACKS) {
        return looks;
      }
      ids.add(owner);
    }
  }

  private static ThreadLook look(ThreadInfo info, boolean waitsForOwner) {
    LockInfo lock = info.getLockInfo();
    return new ThreadLook(
        info.getThreadState(),
        lock == null ? "" : lock.getClassName(),
        waitsForOwner,
        List.of(info.getStackTrace()));
  }
}
