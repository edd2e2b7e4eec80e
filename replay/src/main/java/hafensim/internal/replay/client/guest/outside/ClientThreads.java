package hafensim.internal.replay.client.guest.outside;

import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Tells the search for leaks what our substitutes hold in place of the JDK's threads and timers.
 */
public final class ClientThreads {
  /**
   * A thread that has started and not ended.
   *
   * @param thread what the client knows it as
   * @param real the one that runs its code, and so has the values of its {@code ThreadLocal}s
   */
  public record Live(String label, Thread thread, Thread real) {}

  private ClientThreads() {}

  public static List<Live> live() {
    Scheduler scheduler = Outside.scheduler();
    return Stream.concat(
            scheduler.runners().stream()
                .filter(each -> !each.finished)
                .map(each -> new Live(each.label, each.thread, each)),
            scheduler.startedByTheJdk().stream()
                .map(each -> new Live(ThreadNotes.label(each), each, each))
                .sorted(Comparator.comparing(Live::label)))
        .toList();
  }

  /** Takes a field of ours. A real timer or pool holds its tasks, and its threads hold it. */
  public static boolean isAlsoInTheJdk(Field field) {
    Class<?> owner = field.getDeclaringClass();
    if (owner.isHidden()) {
      return owner.getNestHost() == StepExecutor.class || owner.getNestHost() == Pools.class;
    }
    return (owner == StepExecutor.class && field.getType() == Queue.class)
        || (owner == StepTimer.class && field.getType() == StepExecutor.class);
  }
}
