package hafensim.internal.replay.client.guest.drive;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.read.HeldObjects;
import hafensim.internal.replay.client.guest.read.Slots;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Action;
import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers in the renderer's place when the map view asks what is under the mouse. The scenario has
 * said what that is. As with a real renderer, the answer comes after the frame.
 */
final class MapClicks {
  private static final int MOST_GAPS = 5;

  /** In pixels, between the points that are tried. */
  private static final int STEP = 40;

  /** What a click is meant to hit. */
  private static final class Aim {
    final Action.Target target;
    final String line;
    boolean asked;

    Aim(Action.Target target, String line) {
      this.target = target;
      this.line = line;
    }
  }

  private final LoadedClient client;
  private final GameView view;
  private final HeldObjects objects;
  private final Widgets widgets;

  /** By the point in the map view. The last stays for as long as the mouse does. */
  private final Map<Action.Point, Aim> aims = new LinkedHashMap<>();

  private final Queue<Runnable> answers = new ArrayDeque<>();
  private final Set<Gap> gaps = new LinkedHashSet<>();

  /** The line of a click on a widget, until a frame has taken it. */
  private String onAWidget = "";

  /** Whether the aims are those of clicks that a frame has taken already. */
  private boolean taken;

  MapClicks(LoadedClient client, GameView view, HeldObjects objects, Widgets widgets) {
    this.client = client;
    this.view = view;
    this.objects = objects;
    this.widgets = widgets;
  }

  /** Gives the point of the window where it is drawn, or the middle if it is out of view. */
  Action.Point aim(Action.Target target, String line) {
    Object map = view.widget();
    Action.Point corner = map == null ? null : widgets.corner(map);
    Action.Point size = map == null ? null : Widgets.size(map);
    if (map == null || corner == null || size == null) {
      throw new BadInput(line + ": there is no map view to click in at this time");
    } else if (target instanceof Action.OnObject object && find(object) == null) {
      throw new BadInput(line + ": the client has no object " + object.id() + " at this time");
    }
    forgetTakenAims();
    Action.Point at = drawnAt(map, requireNonNull(placeOf(target)));
    if (at == null || at.x() < 0 || at.y() < 0 || at.x() >= size.x() || at.y() >= size.y()) {
      at = new Action.Point(size.x() / 2, size.y() / 2);
    }
    at = leastCovered(map, corner, size, at);
    while (aims.containsKey(at)) {
      at = new Action.Point(at.x() + 1, at.y());
    }
    aims.put(at, new Aim(target, line));
    return new Action.Point(corner.x() + at.x(), corner.y() + at.y());
  }

  /** A player would move the camera or a window first, so the point moves out from under them. */
  private Action.Point leastCovered(
      Object map, Action.Point corner, Action.Point size, Action.Point wanted) {
    List<Rectangle> covers = widgets.areasBeside(map);
    List<Action.Point> points = new ArrayList<>(List.of(wanted));
    for (int y = STEP; y < size.y(); y += STEP) {
      for (int x = STEP; x < size.x(); x += STEP) {
        points.add(new Action.Point(x, y));
      }
    }
    return Collections.min(
        points,
        Comparator.<Action.Point>comparingLong(
                each ->
                    covers.stream()
                        .filter(
                            cover -> cover.contains(corner.x() + each.x(), corner.y() + each.y()))
                        .count())
            .thenComparingInt(
                each -> Math.abs(each.x() - wanted.x()) + Math.abs(each.y() - wanted.y())));
  }

  void aimAtAWidget(String line) {
    forgetTakenAims();
    onAWidget = line;
  }

  private void forgetTakenAims() {
    if (taken) {
      gaps.addAll(missed());
      aims.clear();
      taken = false;
    }
  }

  private @Nullable Object find(Action.OnObject object) {
    return objects.all().stream()
        .filter(gob -> GobParts.id(gob) == object.id())
        .findFirst()
        .orElse(null);
  }

  /** One of the client's {@code Coord2d}; null for an object that has left. */
  private @Nullable Object placeOf(Action.Target target) {
    if (target instanceof Action.OnGround ground) {
      return LoadedClient.make(
          client.need("haven.Coord2d", "new(double, double)"), ground.x(), ground.y());
    }
    Object gob = find((Action.OnObject) target);
    return gob == null ? null : Peek.get(gob, "rc");
  }

  private Action.@Nullable Point drawnAt(Object map, Object place) {
    try {
      return Widgets.point(
          LoadedClient.invoke(client.need("haven.MapView", "screenxf(Coord2d)"), map, place));
    } catch (RuntimeException e) {
      if (!client.isLoading(e)) {
        throw e;
      }
      return null;
    }
  }

  /** The map view asks which place of the ground is at one of its points. */
  void groundAsked(Object point, Consumer<@Nullable Object> answer) {
    Aim aim = aims.get(Widgets.point(point));
    if (aim != null) {
      aim.asked = true;
      answers.add(() -> answer.accept(placeOf(aim.target)));
    }
  }

  /** Answers the map view's question of which object is under the mouse. */
  void objectAsked(Object point, Consumer<@Nullable Object> answer) {
    Aim aim = aims.get(Widgets.point(point));
    if (aim != null) {
      answers.add(() -> answer.accept(hit(aim)));
    } else if (!onAWidget.isEmpty()) {
      note(
          Gap.of("what the click at " + onAWidget + " hits", "it went through to the map")
              .remedy("to click the map, name a `gob` or a `place`"));
    }
  }

  /** The client's {@code ClickData} for the object's drawable, if that is in the scene. */
  private @Nullable Object hit(Aim aim) {
    if (!(aim.target instanceof Action.OnObject object)) {
      return null;
    }
    Object gob = find(object);
    Object drawable = gob == null ? null : GobParts.drawable(gob);
    for (Object top : drawable == null ? List.of() : Peek.items(drawable, "slots")) {
      Object slot = Slots.firstLeaf(top);
      Object state =
          LoadedClient.invoke(client.need("haven.render.RenderTree$TreeSlot", "state()"), slot);
      Object clickable =
          LoadedClient.invoke(
              client.need("haven.render.Pipe", "get(Slot)"),
              state,
              Peek.get(client.type("haven.Clickable"), "slot"));
      if (clickable != null) {
        return LoadedClient.make(
            client.need("haven.ClickData", "new(Clickable, Slot)"), clickable, slot);
      }
    }
    note(
        Gap.of(
            "a click on object " + object.id() + " at " + aim.line,
            "the client draws nothing of it to click on, so the click hit the ground"));
    return null;
  }

  void frameEnded() {
    onAWidget = "";
    taken = true;
    for (Runnable answer = answers.poll(); answer != null; answer = answers.poll()) {
      answer.run();
    }
  }

  private void note(Gap gap) {
    if (gaps.size() < MOST_GAPS) {
      gaps.add(gap);
    }
  }

  private List<Gap> missed() {
    return aims.values().stream()
        .filter(aim -> !aim.asked)
        .map(
            aim ->
                Gap.of(
                    "what the click at " + aim.line + " would do on the map",
                    "the client never asked what it hit, as when a menu or a window takes it"))
        .toList();
  }

  List<Gap> gaps() {
    return Stream.concat(gaps.stream(), missed().stream()).limit(MOST_GAPS).toList();
  }
}
