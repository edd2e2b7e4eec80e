package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.privacy.CodeNames;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.view.Topic;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.ref.WeakReference;
import java.util.EnumSet;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One session's queue of notes, between the game's threads and the one that writes. */
final class Tap {
  /**
   * Minutes of a busy village, and some 30 MB. Past it the recording ends, rather than the game
   * wait.
   */
  static final int MAX_WAITING = 250_000;

  private static final int BYTES_A_NOTE = 120;

  final NetworkTap network = new NetworkTap(this);
  final MapTap map = new MapTap(this);
  final FrameTap frames;
  final Header header;
  volatile boolean closed;

  /** Only the writing thread uses it. */
  final CodeNames names;

  final Failures.Tally failures = new Failures.Tally();

  private final Queue<Note> notes = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();
  private final WeakReference<Object> glob;
  private final MethodHandle clock;
  private volatile boolean stopped;

  Tap(Object glob, Build build, ClientReader client) {
    this.glob = new WeakReference<>(glob);
    long origin = Math.round(Peek.number(glob, "epoch").doubleValue() * 1e9);
    this.frames = new FrameTap(this, client, origin);
    this.header =
        new Header(
            0,
            origin,
            client.profile.rules(),
            true,
            build.description(),
            build.map() ? EnumSet.allOf(Topic.class) : EnumSet.complementOf(EnumSet.of(Topic.MAP)),
            true,
            client.profile.effects(),
            false,
            Watcher.means());
    this.names = new CodeNames(glob.getClass().getClassLoader());
    try {
      Class<?> utils = Class.forName("haven.Utils", false, glob.getClass().getClassLoader());
      this.clock =
          MethodHandles.publicLookup()
              .findStatic(utils, "rtime", MethodType.methodType(double.class));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * The time of the session that the client read. Its seconds are whole nanoseconds, so this is
   * exact.
   */
  long nanos(double seconds) {
    return Math.round(seconds * 1e9) - header.originNanos();
  }

  /** For an input that reads no time. Whole milliseconds are enough, and take less room. */
  long now() {
    try {
      return nanos((double) clock.invokeExact()) / 1_000_000 * 1_000_000;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  void add(Note note) {
    if (stopped) {
      return;
    }
    if (waiting.addAndGet(weight(note)) > MAX_WAITING) {
      stopped = true;
    } else {
      notes.add(note);
    }
  }

  void failed(Observed.Ended ended, Throwable thrown) {
    if (!closed && failures.allows(thrown)) {
      failures.unwritten.incrementAndGet();
      add(new Note.Failed(now(), ended, thrown));
    }
  }

  /** A grid's packet takes the room of many notes. */
  private static int weight(Note note) {
    return note instanceof Note.GridTaken grid ? 1 + grid.packet().length() / BYTES_A_NOTE : 1;
  }

  @Nullable Note poll() {
    Note note = notes.poll();
    if (note != null) {
      waiting.addAndGet(-weight(note));
    }
    return note;
  }

  /** Whether notes are being dropped. */
  boolean stopped() {
    return stopped;
  }

  void stop() {
    stopped = true;
    notes.clear();
  }

  /** Whether the client has let the session go without closing it, as after a failed login. */
  boolean abandoned() {
    return glob.refersTo(null);
  }
}
