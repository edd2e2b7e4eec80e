package hafensim.internal.replay.client.guest.drive;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.StackText;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.client.guest.outside.Outside;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Starts a client by its own {@code main}, as a launcher does that already has a login. It runs
 * until its session has begun and its loop stands before the first frame.
 */
final class StartUp {
  /** The first that has a {@code main} is the one that players start. */
  private static final List<String> MAIN_CLASSES = List.of("haven.MainFrame", "haven.Client");

  /** The older builds take the server from {@code defserv}. */
  private static final Map<String, String> PROPERTIES =
      Map.of(
          "haven.authuser",
          Login.NAME,
          "haven.authck",
          "00",
          "haven.server",
          "127.0.0.1",
          "haven.defserv",
          "127.0.0.1",
          "haven.nopreload",
          "true",
          // The display of the server's status dies with no address.
          "haven.srvmon",
          "http://127.0.0.1/",
          // The other way of lighting fills a table for the graphics card, in most of a frame's
          // time.
          "haven.prefs.gconf/lighting",
          "SIMPLE");

  /** What a client does on its way in, as the user is told of it. */
  private enum Stage {
    WINDOW("starting and opening its window"),
    LOGIN("showing its login screen"),
    SET_UP("running the profile's `setup:`"),
    SESSION("making its session"),
    INTERFACE("making the session's interface");

    private final String words;

    Stage(String words) {
      this.words = words;
    }
  }

  final List<String> notes = new ArrayList<>();
  private final LoadedClient client;
  private final Outside outside;
  private final ClientReader reader;
  private Stage stage = Stage.WINDOW;
  private @Nullable Object session;
  private @Nullable Object ui;

  StartUp(LoadedClient client, Outside outside, ClientReader reader) {
    this.client = client;
    this.outside = outside;
    this.reader = reader;
  }

  void run() {
    Executable main =
        MAIN_CLASSES.stream()
            .map(name -> client.find(name, "main(String[])"))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow(
                () -> new Undrivable("it has no main in " + String.join(" or ", MAIN_CLASSES)));
    PROPERTIES.forEach(System.getProperties()::putIfAbsent);
    outside.threads.startMain(
        () -> LoadedClient.invoke(main, null, (Object) new String[0]), client.loader);
    if (!outside.threads.settleUntil(() -> ui != null && outside.renderer.isBetweenFrames())) {
      List<String> stack = StackText.lines(outside.threads.stackOf(ui != null));
      throw new Undrivable(
          "it waits for ever while "
              + stage()
              + (stack.isEmpty() ? "" : ", " + stack.get(0))
              + "; a profile's `jvm:` or `setup:` can give it what it waits for");
    }
    outside.threads.settle();
  }

  /** Words that can follow "while". */
  String stage() {
    return stage.words;
  }

  /** A real connection takes a while, in which the login screen is built. */
  void connecting() {
    if (session == null) {
      outside.pools.run();
      stage = Stage.SET_UP;
      reader.setUp().forEach(line -> notes.add("the set-up " + line.text()));
      stage = Stage.SESSION;
    }
  }

  void sessionMade(Object made) {
    if (session == null) {
      session = made;
      stage = Stage.INTERFACE;
      if (client.eras.readerThread()) {
        // The login waits for the reader's word that the server has answered.
        Peek.set(made, "state", "");
      }
    }
  }

  void interfaceMade(Object made) {
    if (session != null && session.equals(Peek.orNull(made, "sess"))) {
      ui = made;
    } else if (stage == Stage.WINDOW) {
      stage = Stage.LOGIN;
    }
  }

  Object session() {
    return requireNonNull(session);
  }

  Object ui() {
    return requireNonNull(ui);
  }
}
