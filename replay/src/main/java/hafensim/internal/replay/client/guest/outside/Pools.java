package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Client;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Does the work of the client's own pools, {@code Loader} and {@code Defer}, on the thread whose
 * turn it is. Tasks run oldest first. A {@code Defer} task also runs as soon as its result is asked
 * for, so nothing ever waits a frame for one.
 */
public final class Pools {
  private final Client client;

  /** The queue of each loader that has been given work. */
  private final Deque<Queue<?>> loaders = new ArrayDeque<>();

  private final Set<Object> deferred = new LinkedHashSet<>();

 /** The map's meshes are slow to build, and most are never looked at. So each waits to be asked for. */
 private final Set<Object> meshes = Collections.newSetFromMap(new WeakHashMap<>());

  /** One that has to wait queues itself again, from inside its own run. */
  private final Set<Object> underWay = Collections.newSetFromMap(new IdentityHashMap<>());

  Pools(Client client) {
    this.client = client;
  }

  static void patch(ClassNode type, Ancestry ancestry) {
    switch (type.name) {
      case "haven/Loader" ->
          Edits.methods(type, "check\\(\\)V")
              .forEach(each -> Edits.replace(each, Pools.class, "loaderHasWork"));
      case "haven/Defer" ->
          Edits.methods(type, "defer\\(Lhaven/Defer\\$Future;\\)V")
              .forEach(each -> Edits.replace(each, Pools.class, "defer"));
      case "haven/Defer$Future" ->
          Edits.methods(type, "(get|done)\\(I\\).*")
              .forEach(
                  each ->
                      each.instructions.insert(
                          Edits.code(
                              new VarInsnNode(Opcodes.ALOAD, 0),
                              Edits.call(Pools.class, "resultWanted"))));
      default -> {}
    }
  }

  public static void loaderHasWork(Object loader) {
    Deque<Queue<?>> loaders = Outside.scheduler().pools.loaders;
    Queue<?> queue = (Queue<?>) Peek.get(loader, "queue");
    if (!isSame(loaders.peekLast(), queue)) {
      loaders.add(queue);
    }
  }

  @SuppressWarnings("ReferenceEquality") // Two empty lists are equal.
  private static boolean isSame(@Nullable Object a, Object b) {
    return a == b;
  }

  public static void defer(Object pool, Object task) {
    Pools pools = Outside.scheduler().pools;
 boolean mesh = Peek.get(task, "task").getClass().getName().startsWith("haven.MCache$");
 (mesh ? pools.meshes : pools.deferred).add(task);
  }

  public static void resultWanted(Object task) {
    Outside.scheduler().pools.runDeferred(task);
  }

  private void runDeferred(Object task) {
    if (!underWay.contains(task) && (deferred.remove(task) || meshes.remove(task))) {
      underWay.add(task);
      try {
        ((Runnable) task).run();
      } finally {
        underWay.remove(task);
      }
    }
  }

  /** A {@code Defer} task that queues itself again waits for the next call. */
  public void run() {
    runLoaders();
    if (!deferred.isEmpty()) {
      List.copyOf(deferred).forEach(this::runDeferred);
      runLoaders();
    }
  }

  private void runLoaders() {
    for (Queue<?> queue = loaders.peek(); queue != null; queue = loaders.peek()) {
      Object task = queue.poll();
      if (task == null) {
        loaders.remove();
      } else {
        client.call(RequiredMethod.RUN_TASK, task);
      }
    }
  }
}
