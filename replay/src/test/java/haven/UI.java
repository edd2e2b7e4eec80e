package haven;

import haven.render.Render;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;

/** An interface, whose widgets the server makes. */
public final class UI {
  /** Null on the login screen. */
  public final Session sess;

  final Widget root = new Widget();
  private final Map<Integer, Widget> widgets = new HashMap<>(Map.of(0, root));
  private double lastFrame = Utils.rtime();

  public UI(Session sess) {
    this.sess = sess;
  }

  Widget getwidget(int id) {
    return widgets.get(id);
  }

  void receive(PMessage message) {
    int id = message.small(4);
    switch (message.type) {
      case 0 -> {
        String type = message.string();
        Widget parent = getwidget(message.small(4));
        message.list();
        widgets.put(id, make(type, message.list()));
        if (parent != null) {
          parent.add(getwidget(id));
        }
      }
      case 1 -> getwidget(id).message(message.string(), message.list());
      case 2 -> {
        getwidget(id).destroy();
        widgets.values().removeIf(each -> each.parent == null && !each.equals(root));
      }
      default -> getwidget(message.small(4)).add(getwidget(id));
    }
  }

  private Widget make(String type, Object[] arguments) {
    return switch (type) {
      case "gameui" -> new GameUI(sess.glob, (int) arguments[1]);
      case "mapview" ->
          MapView.ofObjects(sess.glob, arguments.length > 2 ? (int) arguments[2] : -1);
      default -> throw new IllegalArgumentException("no widget is called " + type);
    };
  }

  void frame(Render picture) {
    if (sess != null) {
      sess.glob.ctick();
    }
    double now = Utils.rtime();
    root.tick(now - lastFrame);
    lastFrame = now;
    root.draw(picture);
  }

  /** Every toolkit hands its keys to the client here. */
  public void keydown(KeyEvent key) {}
}
