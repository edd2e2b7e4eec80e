package hafensim.internal.replay.client.guest.outside;

import org.jspecify.annotations.Nullable;

/**
 * What a client gets when it makes a {@code Thread}. It never starts by itself: {@link Scheduler}
 * runs its code on a {@link Runner}, in turn with the others.
 */
public class ClientThread extends Thread {
  private static final String UNNAMED = "Thread";

  /** Null until it is started. */
  @Nullable Runner runner;

  boolean interrupted;

  public ClientThread() {
    super(UNNAMED);
  }

  public ClientThread(Runnable code) {
    super(code, UNNAMED);
  }

  public ClientThread(String name) {
    super(name);
  }

  public ClientThread(Runnable code, String name) {
    super(code, name);
  }

  public ClientThread(ThreadGroup group, Runnable code) {
    super(group, code, UNNAMED);
  }

  public ClientThread(ThreadGroup group, String name) {
    super(group, name);
  }

  public ClientThread(ThreadGroup group, Runnable code, String name) {
    super(group, code, name);
  }

  public ClientThread(ThreadGroup group, Runnable code, String name, long stackSize) {
    super(group, code, name, stackSize);
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Only one thread runs at a time.
  public void start() {
    if (runner != null) {
      throw new IllegalThreadStateException();
    }
    runner = Outside.scheduler().add(this);
  }

  /** It calls nothing that the client can override. */
  public final boolean hasEndedInReplay() {
    return runner != null && runner.finished;
  }

  @Override
  public void interrupt() {
    interrupted = true;
  }

  @Override
  public boolean isInterrupted() {
    return interrupted;
  }

  @Override
  public State getState() {
    return runner == null ? State.NEW : runner.finished ? State.TERMINATED : State.RUNNABLE;
  }
}
