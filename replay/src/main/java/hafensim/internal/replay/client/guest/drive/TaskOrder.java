package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.replay.client.guest.outside.HeldTasks;
import hafensim.internal.replay.client.guest.outside.Time;
import hafensim.internal.replay.engine.LateTask;
import hafensim.internal.replay.engine.QueuedTask;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.engine.TaskName;
import hafensim.internal.sim.Gap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which of a client's tasks a scenario makes late, and lists them all for a sweep. */
final class TaskOrder {
  private final HeldTasks held;
  private final TaskNames names;
  private final long originNanos;
  private final List<LateTask> late;
  private final Set<LateTask> matched = new HashSet<>();

  /** Null until they are first asked for. */
  private @Nullable Set<QueuedTask> queued;

  TaskOrder(HeldTasks held, TaskNames names, SessionStart start) {
    this.held = held;
    this.names = names;
    this.originNanos = start.originNanos();
    this.late = start.late();
  }

  /** The tasks of our own login are over by now, and are never late. */
  void begin() {
    if (!late.isEmpty() || queued != null) {
      held.follow(this::dueNanos);
    }
  }

  private long dueNanos(Object task) {
    String method = TaskNames.method();
    if (method == null) {
      return HeldTasks.ON_TIME;
    }
    TaskName name = names.of(method, task);
    long nanos = Time.now() - originNanos;
    if (queued != null) {
      queued.add(new QueuedTask(name, nanos));
    }
    long due = HeldTasks.ON_TIME;
    for (LateTask each : late) {
      if (each.covers(name, nanos)) {
        matched.add(each);
        due = Math.max(due, originNanos + each.toNanos());
      }
    }
    return due;
  }

  /** Those since the last call. The first call has to come before the first input. */
  List<QueuedTask> takeQueued() {
    List<QueuedTask> taken = queued == null ? List.of() : List.copyOf(queued);
    queued = new LinkedHashSet<>();
    return taken;
  }

  List<Gap> gaps() {
    return late.stream()
        .filter(each -> !matched.contains(each) && each.fromNanos() <= Time.now() - originNanos)
        .map(
            each ->
                Gap.of(
                        each.toString(),
                        "the client queued no such task, so `late:` held nothing back")
                    .remedy("`sweep --faults race` searches anew"))
        .toList();
  }
}
