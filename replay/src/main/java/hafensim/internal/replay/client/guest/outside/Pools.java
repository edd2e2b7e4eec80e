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
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Does the work of the client's own pools. A {@code Loader}'s tasks run oldest first, on the thread
 * whose turn it is. A {@code Defer} task runs as soon as its result is asked for, so nothing waits
 * a frame for one. Otherwise it gets a thread, since forks run whole bots in that pool.
 */
public final class Pools {
  static final String WORKER = "Defer's worker";

  private final Client client;

  /** The queue of each loader that has been given work. */
  private final Deque<Queue<?>> loaders = new ArrayDeque<>();

  private final Set<Object> deferred = Collections.newSetFromMap(new WeakHashMap<>());

  /** One that has to wait queues itself again, from inside its own run. */
  private final Set<Object> underWay = Collections.newSetFromMap(new IdentityHashMap<>());

  Pools(Client client) {
    this.client = client;
  }

  static void patch(ClassNode type, Ancestry ancestry) {
    switch (type.name) {
      case "haven/Loader" -> Edits.replace(type, "check\\(\\)V", Pools.class, "loaderHasWork");
      case "haven/Defer" ->
          Edits.replace(type, "defer\\(Lhaven/Defer\\$Future;\\)V", Pools.class, "defer");
      case "haven/Defer$Future" -> {
        callFirst(type, "get\\(I\\).*", "resultWanted");
        callFirst(type, "done\\(I\\).*", "progressAsked");
      }
      default -> {}
    }
  }

  private static void callFirst(ClassNode type, String method, String hook) {
    for (MethodNode each : Edits.methods(type, method)) {
      each.instructions.insert(
          Edits.code(new VarInsnNode(Opcodes.ALOAD, 0), Edits.call(Pools.class, hook)));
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

  /** The map's meshes are slow to build and most are never looked at, so they get no thread. */
  private static boolean isAMesh(Object task) {
    return Peek.get(task, "task").getClass().getName().startsWith("haven.MCache$");
  }

  public static void defer(Object pool, Object task) {
    Pools pools = Outside.scheduler().pools;
    if (pools.deferred.add(task) && !isAMesh(task)) {
      boolean again = pools.underWay.contains(task);
      new ClientThread(() -> pools.work(task, again), WORKER).start();
    }
  }

  private void work(Object task, boolean again) {
    if (again) {
      // What it waits for cannot come before time has passed.
      Waiting.yield();
    }
    runDeferred(task);
  }

  public static void resultWanted(Object task) {
    Outside.scheduler().pools.runDeferred(task);
  }

  public static void progressAsked(Object task) {
    if (isAMesh(task)) {
      resultWanted(task);
    }
  }

  private void runDeferred(Object task) {
    if (!underWay.contains(task) && deferred.remove(task)) {
      underWay.add(task);
      try {
        ((Runnable) task).run();
      } finally {
        underWay.remove(task);
      }
    }
  }

  /** Runs the loaders' tasks until there are none. */
  public void run() {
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
