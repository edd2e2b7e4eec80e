package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.profile.Screen;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.replay.client.guest.boot.Client;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a profile's paths the client's interface. */
final class GameScreen implements Screen {
  private static final Map<String, Integer> IDS =
      Map.of("root", 0, "gameui", Login.GAME_UI, "mapview", Login.MAP_VIEW);

  private final Client client;
  private final boolean leftOut;
  private final Supplier<@Nullable Object> ui;

  GameScreen(Client client, boolean leftOut, Supplier<@Nullable Object> ui) {
    this.client = client;
    this.leftOut = leftOut;
    this.ui = ui;
  }

  @Override
  public boolean isLeftOut() {
    return leftOut;
  }

  @Override
  public @Nullable Object ui() {
    return ui.get();
  }

  @Override
  public @Nullable Object widget(String name) {
    Integer id = name.matches("[0-9]{1,9}") ? Integer.valueOf(name) : IDS.get(name);
    Object owner = ui();
    return id == null || owner == null ? null : client.call(RequiredMethod.FIND_WIDGET, owner, id);
  }
}
