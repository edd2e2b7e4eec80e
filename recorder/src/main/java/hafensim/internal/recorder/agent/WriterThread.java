package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.wire.Malformed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The recorder's own thread. It writes all of the logs, and prints all messages to the player. */
final class WriterThread {
  private static final String WHY_NOT = "not-recording.txt";
  private static final long PAUSE_MILLIS = 100;

  /**
   * How long a game that is ending waits for its log. A busy machine can leave this thread many
   * seconds behind, and the end of a log is what matters most.
   */
  static final long LAST_WAIT_MILLIS = 20_000;

  private final AgentOptions options;
  private final Queue<Tap> newcomers = new ConcurrentLinkedQueue<>();
  private final Map<Tap, SessionFile> sessionFiles = new LinkedHashMap<>();
  final Marks marks;

  /** Those that are being recorded, for any thread to read. */
  final Set<Tap> sessions = new CopyOnWriteArraySet<>();

  final Failures failures = new Failures();
  private final Thread thread = new Thread(this::run, "hafensim recorder");
  private final AtomicReference<@Nullable String> failure = new AtomicReference<>();
  private final CountDownLatch exiting = new CountDownLatch(1);
  private final Thread watcher = Watcher.unstarted(sessions, this::giveUp);
  private final AtomicBoolean watching = new AtomicBoolean();
  private boolean recorded;

  WriterThread(AgentOptions options) {
    this.options = options;
    this.marks = new Marks(options.folder());
  }

  static void say(String message) {
    System.err.println("hafensim: " + message);
  }

  /** Under {@code javaw} nobody sees standard error, so the folder of logs gets the reason too. */
  static void sayWhyNot(String message, Path folder) {
    say(message);
    try {
      Files.writeString(
          Files.createDirectories(folder).resolve(WHY_NOT), "hafensim: " + message + "\n");
    } catch (IOException e) {
      // That may be the very reason.
    }
  }

  void start() {
    JvmList.tellRecord(List.of(ProcessHandle.current()));
    thread.setDaemon(true);
    thread.start();
    Runtime.getRuntime().addShutdownHook(new Thread(this::exit, "hafensim exit"));
  }

  private void exit() {
    exiting.countDown();
    try {
      // A disk that has hung must not keep the game from closing.
      thread.join(LAST_WAIT_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  boolean working() {
    return failure.get() == null;
  }

  /** A game may crash at its login, before this thread has opened the log. */
  void add(Tap tap) {
    newcomers.add(tap);
    sessions.add(tap);
    Failures.standInFront();
    if (!watching.getAndSet(true)) {
      watcher.start();
    }
  }

  /** Ends every recording. Any thread may call it, and only the first reason is told. */
  void giveUp(String since) {
    failure.compareAndSet(null, since);
  }

  private void run() {
    try {
      boolean last = false;
      while (!last && working()) {
        last = exiting.await(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
        turn();
      }
    } catch (IOException e) {
      giveUp("it cannot write in " + options.folder() + ": " + Inputs.reason(e));
    } catch (Malformed e) {
      giveUp("it could not decode a message: " + e.why());
    } catch (InterruptedException | RuntimeException | Error e) {
      giveUp("it hit a bug of its own: " + e);
    }
    sessions.clear();
    String since = failure.get();
    // The reason may hold a path, so the log gets only the gist.
    sessionFiles
        .values()
        .forEach(sessionFile -> finishQuietly(sessionFile, since == null ? "" : "it had to stop"));
    if (since != null) {
      sayWhyNot(
          "not recording"
              + (recorded ? " any more" : "")
              + ", since "
              + since
              + ". The game goes on.",
          options.folder());
    } else if (!recorded) {
      handOver();
    }
  }

  /** This JVM may be only a launcher, and then it cannot know what will be recorded. */
  private static void handOver() {
    List<ProcessHandle> started = JvmList.startedFromHere();
    if (!JvmList.tellRecord(started) && started.isEmpty()) {
      say("nothing was recorded in this JVM, since no session of a Haven & Hearth client began");
    }
  }

  private void turn() throws IOException, Malformed {
    for (Tap tap = newcomers.poll(); tap != null; tap = newcomers.poll()) {
      if (sessionFiles.isEmpty()) {
        // A mark that was asked for before the session is none of its own.
        marks.take();
      }
      SessionFile sessionFile = new SessionFile(tap, options);
      sessionFiles.put(tap, sessionFile);
      recorded = true;
      say("recording to " + sessionFile.file);
      Files.deleteIfExists(options.folder().resolve(WHY_NOT));
    }
    if (!sessionFiles.isEmpty() && marks.take()) {
      sessionFiles.keySet().forEach(tap -> tap.add(new Note.Marked(tap.now())));
    }
    for (Iterator<Map.Entry<Tap, SessionFile>> each = sessionFiles.entrySet().iterator();
        each.hasNext(); ) {
      Map.Entry<Tap, SessionFile> entry = each.next();
      if (entry.getValue().writeNotes()) {
        boolean overrun = entry.getKey().stopped();
        entry.getValue().finish(overrun ? "it could not write as fast as the game ran" : "");
        entry.getValue().close();
        sessions.remove(entry.getKey());
        each.remove();
        if (overrun) {
          say(
              "not recording this session any more, since the disk could not keep up. The game goes"
                  + " on.");
        }
      }
    }
  }

  private static void finishQuietly(SessionFile sessionFile, String why) {
    try {
      sessionFile.finish(why);
    } catch (IOException | RuntimeException e) {
      // The log is then left with no end record, which says as much.
    } finally {
      sessionFile.close();
    }
  }
}
