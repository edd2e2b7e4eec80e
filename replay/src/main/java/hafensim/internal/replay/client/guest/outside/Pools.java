package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.recorder.probe.HookSite;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Does the work of the client's own pools. A {@code Loader}'s tasks run oldest first, on the thread
 * whose turn it is. A {@code Defer} task runs as soon as its result is asked for, so nothing waits
 * a frame for one. Otherwise it gets a thread, since forks run whole bots in that pool. {@link
 * HeldTasks} has the exceptions to this order.
 */
public final class Pools {
  static final String WORKER = "Defer's worker";

  public final HeldTasks held = new HeldTasks();
  private final LoadedClient client;

  /** Each loader that has been given work. */
  private final Deque<Object> loaders = new ArrayDeque<>();

  private final Set<Object> deferred = Collections.newSetFromMap(new WeakHashMap<>());

  /** One that has to wait queues itself again, from inside its own run. */
  private final Set<Object> underWay = Collections.newSetFromMap(new IdentityHashMap<>());

  Pools(LoadedClient client) {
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
    type.methods.forEach(
        HookSite.calling(
                Pools.class, method, HookSite.ENTRY, hook, new VarInsnNode(Opcodes.ALOAD, 0))
            ::insertInto);
  }

  public static void loaderHasWork(Object loader) {
    Pools pools = Outside.scheduler().pools;
    pools.held.queued(
        () -> Peek.items(loader, "queue").stream().reduce((older, newer) -> newer).orElseThrow());
    pools.wake(loader);
  }

  private void wake(Object loader) {
    if (!loader.equals(loaders.peekLast())) {
      loaders.add(loader);
    }
  }

  /** The map's meshes are slow to build and most are never looked at, so they get no thread. */
  private static boolean isAMesh(Object task) {
    return Peek.get(task, "task").getClass().getName().startsWith("haven.MCache$");
  }

  public static void defer(Object pool, Object task) {
    Pools pools = Outside.scheduler().pools;
    // This pool has two threads or more, so one task can always be overtaken.
    if (!isAMesh(task) && pools.held.threadsTaken(pool) == 0) {
      pools.held.queued(() -> task);
    }
    if (!pools.held.holds(pool, task, () -> pools.start(task))) {
      pools.start(task);
    }
  }

  private void start(Object task) {
    if (deferred.add(task) && !isAMesh(task)) {
      boolean again = underWay.contains(task);
      new ClientThread(() -> work(task, again), WORKER).start();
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

  /** Runs the loaders' tasks until there are none, or no thread is free for them. */
  public void run() {
    while (!loaders.isEmpty()) {
      Object loader = loaders.element();
      Object task = hasAFreeThread(loader) ? ((Queue<?>) Peek.get(loader, "queue")).poll() : null;
      if (task == null) {
        loaders.remove();
      } else if (!held.holds(loader, task, () -> runLate(loader, task))) {
        client.call(RequiredMethod.RUN_TASK, task);
      }
    }
  }

  private void runLate(Object loader, Object task) {
    wake(loader);
    client.call(RequiredMethod.RUN_TASK, task);
  }

  /** A loader that does not say how many it has is taken to have one. */
  private boolean hasAFreeThread(Object loader) {
    int taken = held.threadsTaken(loader);
    return taken == 0
        || (Peek.has(loader, "maxthreads") && taken < Peek.number(loader, "maxthreads").intValue());
  }
}
