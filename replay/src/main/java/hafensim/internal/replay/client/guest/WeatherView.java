package hafensim.internal.replay.client.guest;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.probe.Peek;
import java.lang.reflect.Executable;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Does a map view's part for the weather. The game's rain and snow tick only once they are in a
 * scene under a {@code MapView}, and ask it for the camera. Each gets one that was never
 * constructed, and that looks at the origin.
 */
final class WeatherView {
  private static final String VIEW = "haven.MapView";
  private static final String CONTEXT = "haven.PView$WidgetContext";

  /** A weather that is drawn. One that has no parts in the scene has no view and no slot. */
  private record Shown(@Nullable Object view, @Nullable Object slot) {}

  private final Client client;
  private final OfflineSession session;
  private final Object tree;
  private final IdentityHashMap<Object, Shown> shown = new IdentityHashMap<>();
  private final Set<Object> idleViews = new HashSet<>();

  WeatherView(Client client, OfflineSession session, Stage stage) {
    this.client = client;
    this.session = session;
    this.tree = stage.tree;
  }

  /** Whether this client can give a weather a view. It runs the view's static code. */
  static boolean possible(Client client) {
    try {
      return adder(client) != null
          && contextMaker(client) != null
          && Peek.has(client.unconstructed(VIEW), "ui");
    } catch (LinkageError | RuntimeException needsMoreOfAnInterface) {
      return false;
    }
  }

  private static @Nullable Executable adder(Client client) {
    return client.find("haven.render.RenderTree", "add(Node, Op)");
  }

  private static @Nullable Executable contextMaker(Client client) {
    return client.find(CONTEXT, "new(PView)");
  }

  /** Takes all that the client draws in this frame, and returns whether any of it is new. */
  boolean show(Collection<?> drawn) {
    int before = shown.size();
    for (Object weather : drawn) {
      if (!shown.containsKey(weather)) {
        add(weather);
      }
    }
    boolean added = shown.size() > before;
    if (added || shown.size() > drawn.size()) {
      shown.keySet().stream().filter(each -> !drawn.contains(each)).toList().forEach(this::remove);
    }
    return added;
  }

  /** One that waits for a resource is tried again in the next frame. */
  private void add(Object weather) {
    if (!client.type("haven.render.RenderTree$Node").isInstance(weather) || !possible(client)) {
      shown.put(weather, new Shown(null, null));
      return;
    }
    Object view = client.unconstructed(VIEW);
    Peek.set(view, "ui", session.ui());
    Peek.set(view, "glob", session.glob);
    Object context = Client.invoke(requireNonNull(contextMaker(client)), null, view);
    try {
      Object slot = Client.invoke(requireNonNull(adder(client)), tree, weather, context);
      shown.put(weather, new Shown(view, slot));
    } catch (RuntimeException e) {
      if (!client.isLoading(e)) {
        throw e;
      }
    }
  }

  private void remove(Object weather) {
    Object slot = requireNonNull(shown.remove(weather)).slot();
    if (slot != null) {
      client.call(RequiredMethod.REMOVE_NODE, slot);
    }
  }

  /** In its next tick the live one had no ground under the camera. */
  void idle(String resource) {
    for (HeldWeather held : HeldWeather.in(session.glob)) {
      Shown one = held.name().equals(resource) ? shown.get(held.built()) : null;
      if (one != null && one.view() != null) {
        idleViews.add(one.view());
      }
    }
  }

  void ticked() {
    idleViews.clear();
  }

  /** Answers {@code MapView.getcc}. */
  Object camera(Object view) {
    if (idleViews.contains(view)) {
      throw (RuntimeException) make("haven.Loading", "new()");
    }
    return make("haven.Coord3f", "new(float, float, float)", 0f, 0f, 0f);
  }

  private Object make(String type, String shape, Object... arguments) {
    return requireNonNull(Client.invoke(requireNonNull(client.find(type, shape)), null, arguments));
  }
}
