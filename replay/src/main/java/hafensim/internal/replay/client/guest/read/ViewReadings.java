package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** Reads what the client's own map view has put into its scene. */
public final class ViewReadings {
  /** The fields of the view's sun, a {@code DirLight}. */
  private static final Map<BuiltInField, String> COLOURS =
      Map.of(
          BuiltInField.DRAWN_AMB, "amb",
          BuiltInField.DRAWN_DIF, "dif",
          BuiltInField.DRAWN_SPC, "spc");

  public final Slots slots = new Slots();

  /** What each weather last gave the view to draw with. */
  private final IdentityHashMap<Object, @Nullable Object> states = new IdentityHashMap<>();

  private List<?> given = List.of();
  private @Nullable Object view;
  private long addedToEarlierViews;
  private boolean ticked;
  private boolean composed;
  private boolean ownLight;

  /** Takes the client's {@code MapView}, or null once there is none. */
  public void follow(@Nullable Object mapView) {
    if (view != null) {
      addedToEarlierViews += slots.addedTo(Peek.get(view, "tree"));
    }
    view = mapView;
  }

  public void frameBegins() {
    ticked = false;
    composed = false;
  }

  /**
   * The view has been through its tick, in a session that is on screen.
   *
   * @param fromTheSession false while the light is only the temporary one
   */
  public void viewTicked(boolean fromTheSession) {
    ticked = true;
    ownLight = fromTheSession;
  }

  /** Takes the weathers that the view is handed, and gives whether they are others than before. */
  public boolean given(Collection<?> weathers) {
    composed = true;
    List<?> now = new ArrayList<>(weathers);
    if (now.equals(given)) {
      return false;
    }
    given = now;
    states.keySet().removeIf(weather -> !now.contains(weather));
    return true;
  }

  public void stateGiven(Object weather, @Nullable Object state) {
    states.put(weather, state);
  }

  /**
   * A weather is drawn by a node in the scene, or by a state that the whole scene is drawn with.
   */
  public boolean draws(Object weather) {
    if (view == null || !ticked || !composed || !given.contains(weather)) {
      return false;
    }
    Object state = states.get(weather);
    if (state != null
        && ((Map<?, ?>) Peek.get(view, "basicstates"))
            .values().stream().flatMap(ViewReadings::parts).anyMatch(state::equals)) {
      return true;
    }
    return isNode(weather.getClass())
        ? Slots.holds(Peek.get(view, "basic"), weather)
        : state == null && states.containsKey(weather);
  }

  private static boolean isNode(Class<?> type) {
    return ClassUtils.getAllInterfaces(type).stream()
        .anyMatch(each -> each.getName().equals("haven.render.RenderTree$Node"));
  }

  /** The states that a composed one is made of. */
  private static Stream<Object> parts(@Nullable Object state) {
    return state != null && Peek.has(state, "ops") && Peek.get(state, "ops") instanceof Object[] all
        ? Stream.concat(Stream.of(state), Stream.of(all).flatMap(ViewReadings::parts))
        : Stream.ofNullable(state);
  }

  /**
   * Null for a field that is not the view's. That is also so for {@code drawn.*} in a frame that no
   * view has drawn, where the profile's path says what one would draw with.
   */
  @Nullable Datum read(Field field) {
    if (field == BuiltInField.SCENE_NODES) {
      return view == null ? Datum.ABSENT : new Datum.Count(slots.heldBy(Peek.get(view, "tree")));
    } else if (field == BuiltInField.SCENE_ADDED) {
      return new Datum.Count(
          addedToEarlierViews + (view == null ? 0 : slots.addedTo(Peek.get(view, "tree"))));
    } else if (view == null || !ticked) {
      return null;
    } else if (field == BuiltInField.DRAWN_TIME) {
      return parts(Peek.orNull(Peek.get(view, "conf"), "ostate"))
          .filter(state -> Peek.is(state, "haven.Glob$FrameInfo"))
          .findFirst()
          .map(frame -> new Datum.Real(Peek.number(frame, "globtime").doubleValue()))
          .orElse(null);
    }
    String colour = COLOURS.get(field);
    if (colour == null) {
      return null;
    }
    Object sun = Peek.orNull(view, "amblight");
    return ownLight && sun != null && Slots.holds(Peek.get(view, "basic"), sun)
        ? Datum.Colour.of((float[]) Peek.get(sun, colour))
        : Datum.ABSENT;
  }
}
