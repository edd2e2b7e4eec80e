package hafensim.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import haven.Coord2d;
import haven.Coord3f;
import haven.Glob;
import haven.Knobs;
import haven.MapView;
import haven.OCache;
import haven.PMessage;
import haven.Session;
import haven.Troubles;
import haven.UI;
import haven.Utils;
import io.brodgar.ambience.Ambience;
import io.brodgar.perf.Performance;
import io.brodgar.session.Sessions;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Runs the stand-in client, which is the test package {@code haven}: our own code with the hooked
 * methods and the threads of a real one. It plays a recording, by default {@code session.rec}, in
 * about {@code seconds} of real time, with a storm of {@code tm} messages, uneven frames, and a
 * player who keeps changing the settings.
 *
 * <p>System properties: {@code seconds}, {@code sessions}, {@code fault} (see {@link
 * Utils#faulty}), {@code trouble} (see {@link Troubles}), {@code pressKey}, {@code nativeKey} (a
 * key code, held with Ctrl and Shift), {@code quiet}, {@code midFrame} for objects that come in the
 * middle of frames, {@code brighten} for a player who changes an option of the client's own, and
 * {@code wander} for a player who moves the camera and plays with the fork's own sky instead.
 */
public final class StandIn {
  /** However busy the machine is, so that the player gets round to everything. */
  private static final int LEAST_FRAMES = 200;

  private static final AtomicInteger FRAMES = new AtomicInteger();

  private StandIn() {}

  public static void main(String[] arguments) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, e) -> {
          System.err.println("stand-in crashed: " + e + " " + Arrays.toString(e.getStackTrace()));
          Runtime.getRuntime().halt(1);
        });
    List<Session> sessions = new ArrayList<>();
    List<Thread> networks = new ArrayList<>();
    // The client's clock starts well before its session does.
    double start = Utils.rtime();
    while (Utils.rtime() < start + 0.1) {
      LockSupport.parkNanos(1_000_000);
    }
    for (int i = 0; i < Integer.getInteger("sessions", 1); i++) {
      Session session = new Session(Executors.newFixedThreadPool(3));
      List<Script.Line> lines = new ArrayList<>();
      Script.read(Path.of(arguments.length == 0 ? "session.rec" : arguments[i % arguments.length]))
          .forEachRemaining(lines::add);
      sessions.add(session);
      Sessions.add(new UI(session));
      networks.add(new Thread(() -> serve(session, lines)));
    }
    networks.forEach(Thread::start);
    play(sessions, networks);
    if (!Boolean.getBoolean("quiet")) {
      System.out.println("the game ran to its end");
    }
    System.exit(0);
  }

  private static void serve(Session session, List<Script.Line> lines) {
    Random random = new Random(1);
    double start = Utils.rtime();
    double gameTime = 1000;
    for (Script.Line line : lines) {
      double share = (double) line.nanos() / (double) lines.get(lines.size() - 1).nanos();
      while (Utils.rtime() - start < share * Integer.getInteger("seconds", 2)
          || FRAMES.get() < share * LEAST_FRAMES) {
        gameTime += 1.5;
        ByteBuffer update = ByteBuffer.allocate(14).order(ByteOrder.LITTLE_ENDIAN);
        update
            .put((byte) Math.min(random.nextInt(10), 1))
            .put("tm\0\20".getBytes(UTF_8))
            .putDouble(gameTime);
        session.handlerel(new PMessage(4, update.array()));
        LockSupport.parkNanos(random.nextInt(3_000_000));
      }
      deliver(session, line);
    }
  }

  static void deliver(Session session, Script.Line line) {
    if (line.message() != null && line.message().type == Script.FRAGMENT) {
      session.glob.map.mapdata(line.message());
    } else if (line.message() != null) {
      session.handlerel(line.message());
    } else if (line.delta() != null) {
      session.glob.oc.receive(line.delta());
    } else {
      session.close();
    }
  }

  private static void play(List<Session> sessions, List<Thread> networks) {
    Random random = new Random(2);
    List<MapView> views = sessions.stream().map(session -> new MapView(session.glob)).toList();
    for (int frame = 0, last = 10; last > 0; frame++) {
      for (MapView view : views) {
        Glob glob = view.glob;
        glob.ctick();
        if (Boolean.getBoolean("midFrame") && random.nextBoolean()) {
          sendAnObject(glob, frame);
        }
        // At a login the map view comes a little later.
        if (frame > 3 && !glob.dormant) {
          view.tick();
        }
        if (Boolean.getBoolean("wander")) {
          wander(frame, view);
        } else if (frame % 20 == 19 && !Boolean.getBoolean("steady")) {
          changeASetting(random, sessions);
        }
      }
      FRAMES.incrementAndGet();
      Troubles.inFrame(frame, sessions.get(0));
      if (frame == 100 && Boolean.getBoolean("brighten")) {
        Knobs.BRIGHTNESS.set(0.5f);
      }
      if (frame == 30 && Boolean.getBoolean("pressKey")) {
        pressTheMarkKey();
      }
      // As under a native toolkit, with no AWT thread. It is held, so it repeats.
      if (frame >= 150 && frame < 153 && Integer.getInteger("nativeKey") != null) {
        new UI(null).keydown(withCtrlAndShift(Integer.getInteger("nativeKey")));
      }
      LockSupport.parkNanos(random.nextInt(8_000_000));
      last -= networks.stream().anyMatch(Thread::isAlive) ? 0 : 1;
    }
  }

  /** The pause lets a loader add it before the frame goes on. */
  private static void sendAnObject(Glob glob, int id) {
    OCache.ObjDelta delta = new OCache.ObjDelta(0, id, 1);
    delta.attrs.add(new OCache.AttrDelta(delta, 1, new byte[10]));
    glob.oc.receive(delta);
    LockSupport.parkNanos(2_000_000);
  }

  /** Each thing has a period of its own, in frames, so that they meet in every way. */
  private static void wander(int frame, MapView view) {
    view.centre = new Coord3f(frame / 5 % 3 * 1100 - 1, 1099.5f, 0);
    Ambience.cloudson = frame % 7 < 5;
    Ambience.precipon = frame % 11 == 5;
    Ambience.failed = frame % 17 == 16;
    Ambience.hour = frame % 13 < 6 ? -1 : frame % 13 / 2;
    Sessions.members().get(0).offset = frame % 19 < 8 ? null : new Coord2d(11, -22.5);
  }

  private static void changeASetting(Random random, List<Session> sessions) {
    switch (random.nextInt(5)) {
      case 0 -> Performance.smoke(!Performance.smoke);
      case 1 -> Performance.crops(1 + random.nextInt(100));
      case 2 -> Performance.rain(random.nextInt(4) > 0);
      case 3 -> Performance.treeEffects(random.nextInt(4) > 0);
      default -> sessions.forEach(session -> session.glob.setDormant(random.nextInt(4) == 0));
    }
  }

  private static KeyEvent withCtrlAndShift(int code) {
    int modifiers = InputEvent.CTRL_DOWN_MASK | InputEvent.SHIFT_DOWN_MASK;
    return new KeyEvent(
        new Component() {}, KeyEvent.KEY_PRESSED, 0, modifiers, code, KeyEvent.CHAR_UNDEFINED);
  }

  private static void pressTheMarkKey() {
    KeyEvent key = withCtrlAndShift(KeyEvent.VK_F12);
    EventQueue.invokeLater(
        () -> {
          // The agent starts to listen only once it has seen this thread.
          while (Toolkit.getDefaultToolkit().getAWTEventListeners().length == 0) {
            LockSupport.parkNanos(10_000_000);
          }
          // With no window there is no focus to route a key by, so it goes straight to the
          // listeners.
          Stream.of(Toolkit.getDefaultToolkit().getAWTEventListeners())
              .forEach(listener -> listener.eventDispatched(key));
        });
  }
}
