package hafensim.internal.replay.client.guest.drive;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.text.KeyNames;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.client.guest.outside.Devices;
import hafensim.internal.replay.client.guest.outside.Outside;
import hafensim.internal.replay.client.guest.outside.VirtualWindow;
import hafensim.internal.replay.client.guest.read.Widgets;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Action;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Presses keys and buttons as a player does: each goes down before one frame, and up before the
 * next.
 */
final class PlayerInput {
  private final Outside outside;
  private final Widgets widgets;
  private final MapClicks map;

  /** What lets go of all that is held, in order. */
  private final Deque<Runnable> releases = new ArrayDeque<>();

  PlayerInput(Outside outside, Widgets widgets, MapClicks map) {
    this.outside = outside;
    this.widgets = widgets;
    this.map = map;
  }

  void press(Action.Key key) {
    release();
    KeyNames.Stroke stroke = KeyNames.stroke(key);
    Set<Action.Modifier> held = EnumSet.noneOf(Action.Modifier.class);
    held.addAll(key.held());
    if (stroke.shifted()) {
      held.add(Action.Modifier.SHIFT);
    }
    // A modifier that is pressed by itself counts as held until it comes up.
    Stream.of(Action.Modifier.values())
        .filter(each -> each.toString().equals(key.name()))
        .findFirst()
        .ifPresentOrElse(
            modifier -> {
              held.add(modifier);
              hold(held);
            },
            () -> press(stroke, held));
  }

  private void press(KeyNames.Stroke stroke, Set<Action.Modifier> held) {
    hold(held);
    outside.devices().key(true, stroke, held);
    releases.push(() -> outside.devices().key(false, stroke, held));
  }

  void type(String text) {
    for (int i = 0; i < text.length(); i++) {
      release();
      KeyNames.Stroke stroke = KeyNames.stroke(text.charAt(i));
      press(stroke, stroke.shifted() ? Set.of(Action.Modifier.SHIFT) : Set.of());
    }
  }

  /** Throws {@link BadInput} if a player could not click there now. */
  void click(Action.Click click, String line) {
    Action.Point at =
        click.target() instanceof Action.OnWidget widget
            ? pointIn(widget, line)
            : map.aim(click.target(), line);
    release();
    hold(click.held());
    Devices devices = outside.devices();
    devices.move(at, click.held());
    devices.button(true, click.button(), at, click.held());
    releases.push(() -> devices.button(false, click.button(), at, click.held()));
  }

  private void hold(Set<Action.Modifier> modifiers) {
    Set<Action.Modifier> held = EnumSet.noneOf(Action.Modifier.class);
    for (Action.Modifier modifier : new TreeSet<>(modifiers)) {
      KeyNames.Stroke stroke = KeyNames.stroke(new Action.Key(modifier.toString(), Set.of()));
      Set<Action.Modifier> before = Set.copyOf(held);
      held.add(modifier);
      outside.devices().key(true, stroke, held);
      releases.push(() -> outside.devices().key(false, stroke, before));
    }
  }

  /** Lets go of all that is held. */
  void release() {
    while (!releases.isEmpty()) {
      releases.pop().run();
    }
  }

  private Action.Point pointIn(Action.OnWidget target, String line) {
    Object widget = find(target, line);
    Action.Point corner = widgets.corner(widget);
    Action.Point size = Widgets.size(widget);
    if (corner == null || size == null || !widgets.isVisible(widget)) {
      throw new BadInput(
          line + ": " + target.name() + " is hidden at this time, so no player could click it");
    }
    Action.Point inside =
        Objects.requireNonNullElse(target.point(), new Action.Point(size.x() / 2, size.y() / 2));
    Action.Point at = new Action.Point(corner.x() + inside.x(), corner.y() + inside.y());
    if (!VirtualWindow.contains(at)) {
      throw new BadInput(
          line
              + ": that point is at "
              + at.x()
              + ","
              + at.y()
              + ", outside the window of "
              + VirtualWindow.WIDTH
              + " by "
              + VirtualWindow.HEIGHT);
    }
    map.aimAtAWidget(line);
    return at;
  }

  private Object find(Action.OnWidget target, String line) {
    Object named = widgets.find(target.name());
    if (named == null) {
      throw new BadInput(
          line
              + ": "
              + Suggestions.unknown("widget", target.name(), widgets.all().keySet())
              + " (`state --table widgets` lists those of a moment)");
    } else if (target.text().isEmpty()) {
      return named;
    }
    Map<String, List<String>> namesByText = new TreeMap<>();
    Map<String, Object> all = widgets.all();
    all.forEach(
        (name, widget) -> {
          String text = widgets.text(widget);
          if (text != null && widgets.isVisible(widget) && isUnder(widget, named)) {
            namesByText.computeIfAbsent(text, key -> new ArrayList<>()).add(name);
          }
        });
    List<String> found = namesByText.getOrDefault(target.text(), List.of());
    if (found.size() == 1) {
      return requireNonNull(all.get(found.get(0)));
    }
    throw new BadInput(
        line
            + ": "
            + (found.isEmpty()
                ? "among the visible widgets, "
                    + Suggestions.unknown("text", target.text(), namesByText.keySet())
                : "several widgets show that text; choose one with `widget:`: "
                    + String.join(", ", found)));
  }

  private static boolean isUnder(@Nullable Object widget, Object top) {
    return widget != null && (widget.equals(top) || isUnder(Peek.inherited(widget, "parent"), top));
  }
}
