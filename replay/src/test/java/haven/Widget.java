package haven;

import haven.iosys.tk.Key;
import haven.render.Render;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A part of the interface. */
public class Widget {
  /** The kinds that a server may ask for. */
  static final Map<String, Function<Object[], Widget>> types = new HashMap<>();

  UI ui;
  Coord c = new Coord(0, 0);
  Coord sz = new Coord(0, 0);
  boolean visible = true;
  Widget parent;
  Widget child;
  Widget next;

  void add(Widget added) {
    added.parent = this;
    added.next = child;
    child = added;
  }

  void destroy() {
    while (child != null) {
      child.destroy();
    }
    if (equals(parent.child)) {
      parent.child = next;
    }
    for (Widget each = parent.child; each != null; each = each.next) {
      each.next = equals(each.next) ? next : each.next;
    }
    parent = null;
    if (Utils.faulty("hoard")) {
      Hoard.destroyed(this);
    }
  }

  void uimsg(String name, Object[] values) {
    if (name.equals("show")) {
      visible = (int) values[0] != 0;
    } else {
      System.err.println("unhandled widget message");
    }
  }

  public Coord rootpos() {
    return parent == null
        ? c
        : new Coord(parent.rootpos().x() + c.x(), parent.rootpos().y() + c.y());
  }

  /** The newest child comes first. Gives whether one took the key. */
  boolean key(String typed, Set<Key.Mod> held) {
    for (Widget each = child; each != null; each = each.next) {
      if (each.visible && each.key(typed, held)) {
        return true;
      }
    }
    return false;
  }

  boolean click(Coord at, int button, Set<Key.Mod> held) {
    for (Widget each = child; each != null; each = each.next) {
      Coord inside = new Coord(at.x() - each.c.x(), at.y() - each.c.y());
      if (each.visible
          && inside.x() >= 0
          && inside.y() >= 0
          && inside.x() < each.sz.x()
          && inside.y() < each.sz.y()
          && each.click(inside, button, held)) {
        return true;
      }
    }
    return false;
  }

  public void tick(double dt) {
    for (Widget each = child; each != null; each = each.next) {
      each.tick(dt);
    }
  }

  void draw(Render picture) {
    for (Widget each = child; each != null; each = each.next) {
      each.draw(picture);
    }
  }
}
