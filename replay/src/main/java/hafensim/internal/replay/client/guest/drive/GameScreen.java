package hafensim.internal.replay.client.guest.drive;

import hafensim.internal.recorder.profile.Screen;
import hafensim.internal.replay.client.guest.read.Widgets;
import org.jspecify.annotations.Nullable;

/** Gives a profile's paths the client's interface. */
record GameScreen(Widgets widgets, boolean isLeftOut) implements Screen {
  @Override
  public @Nullable Object ui() {
    return widgets.ui();
  }

  @Override
  public @Nullable Object widget(String name) {
    return widgets.find(name);
  }
}
