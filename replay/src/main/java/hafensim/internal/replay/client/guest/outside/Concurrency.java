package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.InPlaceOf;
import hafensim.internal.replay.client.guest.outside.StepExecutor.OnThrow;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Replaces the JDK's executors and parallel streams for a client. */
public final class Concurrency {
  private static final String EXECUTOR = "Ljava/util/concurrent/Executor;";

  /** What a client is told that the machine has, since some size their work by it. */
  private static final int PROCESSORS = 4;

  private Concurrency() {}

  static void patch(ClassNode type, Ancestry ancestry) {
    for (MethodNode method : type.methods) {
      Edits.constructions(
          method,
          (call, object, ofThis) -> {
            if (call.owner.endsWith("ThreadPoolExecutor") && call.owner.startsWith("java/")) {
              method.instructions.insert(
                  call, Edits.code(object, Edits.call(Concurrency.class, "hold")));
            } else if (call.owner.equals("java/lang/ThreadGroup")) {
              method.instructions.insert(
                  call, Edits.code(object, Edits.call(Concurrency.class, "groupMade")));
            }
          });
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode call) {
          patch(method.instructions, call);
        }
      }
    }
  }

  private static void patch(InsnList code, MethodInsnNode call) {
    if (call.name.equals("parallelStream") && call.owner.startsWith("java/")) {
      call.name = "stream";
    } else if (call.name.equals("parallel") && call.owner.startsWith("java/util/stream/")) {
      call.name = "sequential";
    } else if (call.name.endsWith("Async")
        && call.owner.startsWith("java/util/concurrent/Complet")
        && !call.desc.contains(EXECUTOR)) {
      code.insertBefore(call, Edits.call(Concurrency.class, "commonPool"));
      call.desc = call.desc.replace(")", EXECUTOR + ")");
    }
  }

  /**
   * Its workers would wait inside the JDK, so it gets threads that end without working. From Java
   * 21 a pool does not call {@code start}, so overriding that would not hold them.
   */
  public static void hold(ThreadPoolExecutor pool) {
    String label = ThreadNotes.caller();
    pool.setThreadFactory(
        work -> {
          Outside.scheduler().notes.held(label);
          return new Thread(Scheduler.IDLE);
        });
  }

  public static void groupMade(ThreadGroup group) {
    Outside.scheduler().note(group);
  }

  public static Executor commonPool() {
    return Outside.current().commonPool;
  }

  @InPlaceOf(Runtime.class)
  public static int availableProcessors(Runtime runtime) {
    return PROCESSORS;
  }

  /** The client's session ends long before the JVM does. */
  @InPlaceOf(Runtime.class)
  public static void addShutdownHook(Runtime runtime, Thread hook) {}

  @InPlaceOf(Executors.class)
  public static ScheduledExecutorService newScheduledThreadPool(int workers) {
    return new StepExecutor(workers, ThreadNotes.caller(), OnThrow.CARRY_ON);
  }

  @InPlaceOf(Executors.class)
  public static ScheduledExecutorService newScheduledThreadPool(int workers, ThreadFactory unused) {
    return newScheduledThreadPool(workers);
  }

  @InPlaceOf(Executors.class)
  public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
    return newScheduledThreadPool(1);
  }

  @InPlaceOf(Executors.class)
  public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory unused) {
    return newScheduledThreadPool(1);
  }

  @InPlaceOf(Executors.class)
  public static ExecutorService newFixedThreadPool(int workers) {
    return new StepExecutor(workers, ThreadNotes.caller(), OnThrow.WORKER_DIES);
  }

  @InPlaceOf(Executors.class)
  public static ExecutorService newFixedThreadPool(int workers, ThreadFactory unused) {
    return newFixedThreadPool(workers);
  }

  @InPlaceOf(Executors.class)
  public static ExecutorService newSingleThreadExecutor() {
    return newFixedThreadPool(1);
  }

  @InPlaceOf(Executors.class)
  public static ExecutorService newSingleThreadExecutor(ThreadFactory unused) {
    return newFixedThreadPool(1);
  }

  @InPlaceOf(Executors.class)
  public static ExecutorService newCachedThreadPool() {
    return newFixedThreadPool(Integer.MAX_VALUE);
  }

  @InPlaceOf(Executors.class)
  public static ExecutorService newCachedThreadPool(ThreadFactory unused) {
    return newFixedThreadPool(Integer.MAX_VALUE);
  }
}
