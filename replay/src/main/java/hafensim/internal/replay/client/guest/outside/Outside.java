package hafensim.internal.replay.client.guest.outside;

import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.Patch;
import hafensim.internal.replay.client.guest.boot.Redirects;
import hafensim.internal.replay.client.guest.boot.Substitutes;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.client.guest.outside.StepExecutor.OnThrow;
import hafensim.internal.sim.Gap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * All that is outside one client: its threads, renderer, window, clocks and random numbers. The
 * patched client finds them here, since a guest has one client at a time.
 */
public final class Outside {
  /** Every change that takes the outside away from a client's code. */
  public static final Patch PATCH =
      Patch.all(
          VirtualWindow::patch,
          Renderer::patch,
          NoNetwork::patch,
          Pools::patch,
          new Substitutes(
              ClientThread.class,
              StepTimer.class,
              StepTimer.Task.class,
              KeptReferences.Weak.class,
              KeptReferences.Soft.class),
          new Redirects(
              Time.class,
              Waiting.class,
              Concurrency.class,
              VirtualWindow.class,
              VirtualWindow.Swing.class),
          Time::patch,
          SeededRandom::patch,
          Concurrency::patch,
          Guards::patch,
          LastingCalls::patch,
          Identities::patch);

  private static final int MOST_REFUSALS = 5;

  @SuppressWarnings("NonFinalStaticField")
  private static volatile @Nullable Outside current;

  public final Scheduler threads;
  public final Renderer renderer;
  public final Pools pools;
  final LoadedClient client;
  final Executor commonPool =
      new StepExecutor(Integer.MAX_VALUE, "the common pool", OnThrow.CARRY_ON);
  final Executor eventQueue = new StepExecutor(1, "the event queue", OnThrow.CARRY_ON);

  /** What the client's connection has been asked to tell of each message. */
  public final List<Object> listeners = new ArrayList<>();

  /** Null until the client listens to its window. */
  @Nullable Devices devices;

  private final StuckThreads stalls;
  private final Set<Gap> refusals = Collections.synchronizedSet(new LinkedHashSet<>());

  private Outside(LoadedClient client) {
    this.client = client;
    pools = new Pools(client);
    threads = new Scheduler(pools);
    renderer = new Renderer(client, threads);
    stalls = new StuckThreads(threads);
  }

  /** Before any of the client's code runs. */
  public static Outside around(LoadedClient client, long nanos) {
    SeededRandom.reset();
    Time.set(nanos);
    current = new Outside(client);
    return current();
  }

  static Outside current() {
    return requireNonNull(current);
  }

  static Scheduler scheduler() {
    return current().threads;
  }

  /** The thread whose turn it is, or null while there is no client. */
  public static @Nullable Thread working() {
    Outside outside = current;
    return outside == null ? null : outside.threads.working();
  }

  /** Another thread calls this now and then, while the client works. */
  public static void lookForStalls() {
    Outside outside = current;
    if (outside != null) {
      outside.stalls.look();
    }
  }

  /** The client may catch the failure and go on, so the verdict has to tell of it. */
  void noteRefusal(String attempt, String why) {
    if (refusals.size() < MOST_REFUSALS) {
      refusals.add(Gap.of("what the client would do after " + attempt, why));
    }
  }

  public List<Gap> gaps() {
    List<Gap> gaps = new ArrayList<>(refusals);
    threads.lookForOthers();
    threads
        .notes
        .missed()
        .forEach((label, why) -> gaps.add(Gap.of("the client's thread " + label, why)));
    if (!Identities.areFixed()) {
      gaps.add(
          Gap.of(
                  "the order of the client's hash maps",
                  "this JVM does not let hafensim fix identity hashes, so another replay may"
                      + " differ")
              .remedy("use a HotSpot JVM"));
    }
    return gaps;
  }

  public Devices devices() {
    if (devices == null) {
      throw new Undrivable(
          "it does not listen to its window, so it cannot be given keys or clicks");
    }
    return devices;
  }

  public ThreadNotes threadNotes() {
    return threads.notes;
  }

  /** Ends the client's threads. Gives false if one would not end. */
  public boolean end() {
    try {
      return threads.end();
    } catch (InterruptedException e) {
      return false;
    }
  }
}
