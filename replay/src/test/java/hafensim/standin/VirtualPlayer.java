package hafensim.standin;

import haven.Coord3f;
import haven.MapView;
import haven.Session;
import haven.Utils;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.Random;
import java.util.function.LongSupplier;

/**
 * Plays a recording through the stand-in client on one thread, at 60 uneven frames a second of a
 * virtual clock.
 */
public final class VirtualPlayer implements LongSupplier {
  static final int FRAMES_A_TURN = 60;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Random random = new Random(1);
  private final Queue<Runnable> loader = new ArrayDeque<>();
  private final Session session;
  private final MapView view;
  private final Iterator<Script.Line> lines;
  private Script.Line line;
  private long frameNanos;

  public VirtualPlayer(String recording) throws IOException {
    Utils.VIRTUAL_NANOS.set(0);
    session = new Session(loader::add);
    view = new MapView(session.glob);
    lines = Script.read(Path.of(recording));
    line = lines.next();
  }

  /**
   * Plays a turn, and gives the processor time of its frames alone in nanoseconds; -1 at the end.
   */
  @Override
  public long getAsLong() {
    long spent = 0;
    for (int i = 0; i < FRAMES_A_TURN; i++) {
      frameNanos += 15_666_667 + random.nextInt(2_000_000);
      for (; line.nanos() <= frameNanos; line = lines.next()) {
        if (!lines.hasNext()) {
          return -1;
        }
        Utils.VIRTUAL_NANOS.set(line.nanos());
        StandIn.deliver(session, line);
        while (!loader.isEmpty()) {
          loader.remove().run();
        }
      }
      Utils.VIRTUAL_NANOS.set(frameNanos);
      long before = threads.getCurrentThreadCpuTime();
      session.glob.ctick();
      // A player walks, so the camera is new in every frame.
      view.centre = new Coord3f((float) frameNanos / 1e8f, 0, 0);
      view.tick();
      spent += threads.getCurrentThreadCpuTime() - before;
    }
    return spent;
  }
}
