package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Action;
import hafensim.internal.sim.input.Input;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands a session's widget messages and the player's actions to the client. They may come from a
 * stranger, so the console stays shut: in forks it runs scripts and writes files.
 */
final class InterfaceDriver {
  final WidgetFeed feed;
  final MapClicks map;
  private final PlayerInput playerInput;
  private final Consumer<Input.PlayerAction> calls;

  /** Where the last input of the interface came from, or null before the first. */
  private @Nullable String lastLine;

  private boolean triedTheConsole;
  private boolean inTheProfile;

  /** Takes the way to run one of the profile's actions. */
  InterfaceDriver(
      WidgetFeed feed, MapClicks map, PlayerInput playerInput, Consumer<Input.PlayerAction> calls) {
    this.feed = feed;
    this.map = map;
    this.playerInput = playerInput;
    this.calls = calls;
  }

  void take(Input.Message message) {
    lastLine = message.line();
    feed.take(message);
    requireShutConsole();
  }

  void take(Input.PlayerAction done) {
    Action action = done.action();
    if (action instanceof Action.Call) {
      ofTheProfile(() -> calls.accept(done));
      return;
    }
    lastLine = done.line();
    if (action instanceof Action.Key key) {
      playerInput.press(key);
    } else if (action instanceof Action.Typing typing) {
      playerInput.type(typing.text());
    } else {
      playerInput.click((Action.Click) action, done.line());
    }
  }

  /** The profile is the user's own, so its lines may use the console. */
  void ofTheProfile(Runnable lines) {
    inTheProfile = true;
    try {
      lines.run();
    } finally {
      inTheProfile = false;
    }
  }

  void frameEnded() {
    map.frameEnded();
    playerInput.release();
    requireShutConsole();
  }

  /** The client is about to open its console or to run a command. Gives whether it may not. */
  boolean refusesConsole() {
    boolean refused = lastLine != null && !inTheProfile;
    triedTheConsole |= refused;
    return refused;
  }

  /** The client would catch an exception from inside its console. */
  private void requireShutConsole() {
    if (triedTheConsole) {
      throw new BadInput(
          (lastLine == null || lastLine.isEmpty() ? "" : lastLine + ": ")
              + "this or an earlier input makes the client use its console, which a scenario may"
              + " not do; put the command into one of the profile's `actions:`");
    }
  }

  List<Gap> gaps() {
    return Stream.concat(feed.gaps().stream(), map.gaps().stream()).toList();
  }
}
