package haven;

import haven.render.Render;

/** A part of the interface. */
public class Widget {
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
  }

  void message(String name, Object[] values) {}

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
