package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.OwnLogin;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.outside.VirtualWindow;
import hafensim.internal.replay.client.guest.read.ViewReadings;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.input.Input;
import java.lang.reflect.Executable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Opens and closes the game's interface and its map view, with the messages that a server sends.
 */
final class GameView {
  private final LoadedClient client;
  private final Outside outside;
  private final GameSession session;
  private final WidgetFeed feed;
  private final ViewReadings readings;
  private final Widgets widgets;
  private final boolean ownLogin;
  private Login login;
  private @Nullable Object view;

  GameView(
      LoadedClient client,
      Outside outside,
      GameSession session,
      WidgetFeed feed,
      ViewReadings readings,
      Widgets widgets,
      SessionStart start) {
    this.feed = feed;
    this.client = client;
    this.outside = outside;
    this.session = session;
    this.readings = readings;
    this.widgets = widgets;
    this.login = start.login();
    this.ownLogin = start.ownLogin();
  }

  /** The client's {@code MapView}, or null while there is none. */
  @Nullable Object widget() {
    return view;
  }

  /** A player first sees the list of characters, and a fork may set itself up in a tick of that. */
  void tickEmpty() {
    Executable tick = client.find("haven.UI", "tick()");
    if (tick != null) {
      LoadedClient.invoke(tick, session.ui);
    }
  }

  void open() {
    login.wholeInterface(VirtualWindow.WIDTH, VirtualWindow.HEIGHT).forEach(feed::post);
    if (!outside.threads.settleUntil(this::isAttached)) {
      throw new Undrivable("it never adds the map view that it is sent to its interface");
    }
    view = find();
    readings.follow(view);
  }

  /** A session that logs in by itself opens and closes its map view at its own times. */
  void findOwn() {
    if (ownLogin) {
      Object found = isAttached() ? find() : null;
      if (!Objects.equals(found, view)) {
        view = found;
        readings.follow(view);
      }
    }
  }

  private @Nullable Object find() {
    return ownLogin
        ? widgets.find(OwnLogin.MAP_VIEW)
        : client.call(RequiredMethod.FIND_WIDGET, session.ui, Login.MAP_VIEW);
  }

  private boolean isAttached() {
    Object found = find();
    return found != null && Peek.inherited(found, "parent") != null;
  }

  /** As when the player goes back to the list of characters. */
  void close() {
    feed.post(Login.closeInterface());
    outside.threads.settle();
    view = null;
    readings.follow(null);
  }

  /** Gives whether a message is now waiting for the client's main thread. */
  boolean follow(Input.Player player) {
    boolean changes = !ownLogin && player.gob() != login.player();
    login = login.withPlayer(player.gob());
    if (changes && view != null) {
      feed.post(login.follow());
    }
    return changes && view != null;
  }

  /** For a replay that leaves the rest of the interface out. */
  void tickAlone(double seconds) {
    if (view != null) {
      client.call(RequiredMethod.TICK_WIDGET, view, seconds);
    }
  }
}
