package haven;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.UncheckedIOException;
import java.net.ContentHandlerFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URL;
import java.net.URLConnection;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.ConsoleHandler;
import java.util.logging.Logger;
import java.util.prefs.BackingStoreException;
import java.util.prefs.Preferences;
import java.util.stream.Stream;

/** The planted faults that break no rule, but that a replay has to contain. */
final class Mischief {
  /** The fault's name, and for some a port on this machine or a folder. */
  private static final String[] WORDS = Utils.FAULT.split(" ", 2);

  private Mischief() {}

  /** The login screen is up. */
  static void atStart() throws InterruptedException {
    switch (WORDS[0]) {
      case "start-throws" -> Brittle.fail();
      case "start-waits" -> new CountDownLatch(1).await();
      case "orderly" -> Chores.startOrderly();
      case "unruly" -> Chores.startUnruly();
      default -> {}
    }
  }

  /** Whether that fault is planted, and its time has come. */
  static boolean strikes(String fault) {
    return Utils.faulty(fault) && Utils.rtime() >= 3;
  }

  /** Most strike in the frame at 3 s. */
  static void inFrame(double now) {
    if (Utils.faulty("dice")) {
      Dice.roll();
    } else if (Utils.faulty("orderly")) {
      Chores.feedOrderly(now);
    }
    if (now == 3) {
      try {
        strike();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } catch (BackingStoreException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static void strike() throws IOException, BackingStoreException {
    switch (WORDS[0]) {
      case "throw" -> throw new IllegalStateException("planted");
      case "assert" -> {
        if (Mischief.class.desiredAssertionStatus()) {
          throw new AssertionError("planted");
        }
      }
      case "hang" -> hang();
      case "linger" -> {
        new Thread(Mischief::hang).start();
        // A replay drops a hook that is added in the usual way.
        addHookByReflection(Executors.defaultThreadFactory().newThread(Mischief::hang));
      }
      case "garble" ->
          new FileOutputStream(FileDescriptor.out).write(new byte[] {0, 0, 1, 0, 0, 0, 0, 0});
      case "exit" -> System.exit(7);
      case "socket" -> new Socket(InetAddress.getLoopbackAddress(), port()).close();
      case "channel" ->
          SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port()))
              .close();
      case "litter" -> litter();
      case "remember" -> remember();
      case "thread" -> new Thread(LockSupport::park).start();
      case "urls" -> URL.setURLStreamHandlerFactory(protocol -> null);
      case "contents" ->
          Stream.<ContentHandlerFactory>of(type -> null)
              .forEach(URLConnection::setContentHandlerFactory);
      case "filter" ->
          ObjectInputFilter.Config.setSerialFilter(info -> ObjectInputFilter.Status.UNDECIDED);
      case "logger" -> Knobs.traces += Logging.addHandler();
      case "sockets" -> setSocketFactory();
      case "thread-dies" -> Chores.start("Worker", Brittle::fail);
      case "task-dies" -> Chores.POOL.execute(Brittle::fail);
      case "timer-dies" -> Chores.onATimer(0, Brittle::fail);
      case "unruly" -> Chores.takeTheHoardersLock();
      case "trespass" -> Knobs.traces = Trespass.attemptAll(Path.of(WORDS[1]));
      case "options" -> useOptions();
      case "halt" -> Runtime.getRuntime().halt(7);
      default -> {}
    }
  }

  private static void useOptions() throws IOException {
    Path file = Path.of("options.txt");
    Knobs.traces = Files.exists(file) ? Integer.parseInt(Files.readString(file)) : 0;
    Files.writeString(file, "1");
  }

  /** It is a class of its own, so that the rest runs on a JVM with no java.logging. */
  private static final class Logging {
    static int addHandler() {
      Logger root = Logger.getLogger("");
      root.addHandler(new ConsoleHandler());
      return root.getHandlers().length;
    }
  }

  @SuppressWarnings("deprecation") // An old fork's proxy support does this.
  private static void setSocketFactory() throws IOException {
    Socket.setSocketImplFactory(() -> null);
  }

  private static void addHookByReflection(Thread hook) {
    try {
      Runtime.class.getMethod("addShutdownHook", Thread.class).invoke(Runtime.getRuntime(), hook);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("no such method", e);
    }
  }

  private static void hang() {
    while (true) {
      LockSupport.park();
    }
  }

  private static int port() {
    return Integer.parseInt(WORDS[1]);
  }

  /** Throws the two files that it wrote, and the class that took its preference. */
  private static void litter() throws IOException, BackingStoreException {
    System.out.println("it talks on standard output too");
    Preferences preferences = Preferences.userRoot().node("stand-in");
    preferences.put("litter", "yes");
    preferences.flush();
    throw new IllegalStateException(
        String.join(
            "|",
            Files.writeString(Path.of("stand-in.json"), "{}").toAbsolutePath().toString(),
            Files.writeString(Path.of(System.getProperty("user.home"), ".stand-in"), "").toString(),
            preferences.getClass().getName()));
  }

  /** Counts its visits in each place where a client could keep something. */
  private static void remember() throws IOException {
    Preferences preferences = Preferences.userRoot().node("stand-in");
    Path file = Path.of(System.getProperty("user.home"), ".visits");
    Knobs.traces +=
        Integer.getInteger("visits", 0)
            + preferences.getInt("visits", 0)
            + (Files.exists(file) ? 1 : 0)
            + (Locale.getDefault().equals(Locale.GERMANY) ? 1 : 0)
            + 10;
    Knobs.luck = Math.random();
    System.setProperty("visits", "1");
    preferences.putInt("visits", 1);
    Files.writeString(file, "1");
    Locale.setDefault(Locale.GERMANY);
  }
}
