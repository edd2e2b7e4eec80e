package hafensim.internal.replay.scenario.sweep;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.LateTask;
import hafensim.internal.replay.engine.QueuedTask;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.TaskName;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Picks the tasks that a seed makes late, from those that the client queues with no fault added.
 */
final class Races {
  private static final long MILLISECOND = Times.SECOND / 1000;
  private static final long LONGEST_NANOS = 2 * Times.SECOND;

  /** As many as a loader has threads. */
  private static final int MOST_TASKS = 4;

  /** A task waits for up to this many frames, or instants with messages. */
  private static final int MOST_STEPS = 3;

  /** By the method that queues them, so that a rare kind is picked as often as a common one. */
  private final List<List<QueuedTask>> kinds;

  private final NavigableSet<Long> instants = new TreeSet<>();
  private final ActionTimes actionTimes;
  private final long frameNanos;
  private final long lastNanos;

  /** Takes the stored session as the source replays it on a client. */
  Races(Source source, StoredSession stored, ActionTimes actionTimes) {
    this.actionTimes = actionTimes;
    Conditions conditions = source.conditions();
    frameNanos = Times.SECOND / Objects.requireNonNullElse(conditions.fps(), Conditions.USUAL_FPS);
    lastNanos = stored.endNanos() - frameNanos;
    stored.events().stream()
        .filter(event -> !(event.input() instanceof Input.PlayerAction))
        .forEach(event -> instants.add(event.nanos()));
    Map<String, List<QueuedTask>> byMethod = new TreeMap<>();
    try (Log log = source.open()) {
      for (QueuedTask task : source.start(log).listTasks()) {
        // The player may be answering what a message of the same instant shows.
        if (task.nanos() <= lastNanos
            && !(actionTimes.actsAt(task.nanos()) && instants.contains(task.nanos()))) {
          byMethod.computeIfAbsent(task.name().method(), key -> new ArrayList<>()).add(task);
        }
      }
    }
    kinds = List.copyOf(byMethod.values());
    conditions.settings().forEach(setting -> instants.add(setting.nanos()));
  }

  boolean any() {
    return !kinds.isEmpty();
  }

  List<LateTask> draw(Random random) {
    List<LateTask> picked = new ArrayList<>();
    // One late task often keeps the next for that object from being queued, so few seeds have both.
    boolean apart = random.nextInt(4) > 0;
    for (int left = 1 + random.nextInt(MOST_TASKS); left > 0; left--) {
      List<QueuedTask> kind = kinds.get(random.nextInt(kinds.size()));
      QueuedTask task = kind.get(random.nextInt(kind.size()));
      if (picked.stream()
          .noneMatch(
              each ->
                  each.covers(task.name(), task.nanos())
                      || (apart && sameThing(each.name(), task.name())))) {
        picked.add(late(task, random));
      }
    }
    picked.sort(Comparator.comparingLong(LateTask::fromNanos));
    return picked;
  }

  private static boolean sameThing(TaskName a, TaskName b) {
    return (a.gob() != null && a.gob().equals(b.gob()))
        || (a.widget() != null && a.widget().equals(b.widget()));
  }

  private LateTask late(QueuedTask task, Random random) {
    long nanos = task.nanos();
    int steps = random.nextInt(MOST_STEPS + 1);
    long wished = nanos + steps * frameNanos;
    if (random.nextInt(3) > 0) {
      // Most races are with a message. The task runs just after it, or after the next frame too.
      List<Long> next =
          instants.subSet(nanos, false, nanos + LONGEST_NANOS, true).stream()
              .limit(MOST_STEPS)
              .toList();
      wished =
          next.isEmpty()
              ? wished
              : next.get(random.nextInt(next.size())) + random.nextInt(2) * frameNanos;
    }
    long rounded = (wished + MILLISECOND - 1) / MILLISECOND * MILLISECOND;
    long due = actionTimes.due(nanos + 1, Math.min(rounded, lastNanos));
    return new LateTask(
        task.name(), nanos / MILLISECOND * MILLISECOND, due == nanos + 1 ? nanos : due);
  }
}
