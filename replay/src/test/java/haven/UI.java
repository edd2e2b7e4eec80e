package haven;

import haven.iosys.tk.Key;
import haven.render.Render;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** An interface, whose widgets the server makes. */
public final class UI {
  private static final class UIException extends RuntimeException {}

  static final Coord SCREEN = new Coord(1280, 800);

  /** Null on the login screen. */
  public final Session sess;

  final Widget root = new Widget();
  private final Map<Integer, Widget> widgets = new HashMap<>(Map.of(0, root));
  private double lastFrame = Utils.rtime();
  private boolean ticked;

  static {
    Widget.types.putAll(Map.of("sm", Menu::new, "text", TextEntry::new, "lbl", Label::new));
  }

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
        Object[] place = message.list();
        Widget made = make(type, message.list());
        made.ui = this;
        widgets.put(id, made);
        if (parent != null) {
          made.c = place.length > 0 && place[0] instanceof Coord corner ? corner : made.c;
          parent.add(made);
        }
      }
      case 1 -> getwidget(id).uimsg(message.string(), message.list());
      case 2 -> {
        getwidget(id).destroy();
        widgets.values().removeIf(each -> each.parent == null && !each.equals(root));
      }
      default -> getwidget(message.small(4)).add(getwidget(id));
    }
  }

  private Widget make(String type, Object[] arguments) {
    if (!ticked) {
      throw new IllegalStateException("no server sends a widget this early");
    }
    return switch (type) {
      case "gameui" -> new GameUI(sess.glob, (int) arguments[1]);
      case "mapview" ->
          MapView.ofObjects(sess.glob, arguments.length > 2 ? (int) arguments[2] : -1);
      default -> {
        if (!Widget.types.containsKey(type)) {
          throw new UIException();
        }
        yield Widget.types.get(type).apply(arguments);
      }
    };
  }

  void send(Widget from, String name, Object... values) {
    int id =
        widgets.keySet().stream()
            .filter(each -> getwidget(each).equals(from))
            .findFirst()
            .orElseThrow();
    sess.queuemsg(PMessage.of(id, name, values));
  }

  /** A colon that no widget takes opens the console. */
  void key(String typed, Set<Key.Mod> held) {
    if (!root.key(typed, held) && typed.equals(":")) {
      Console.run("anything");
    }
  }

  void tick() {
    double now = Utils.rtime();
    root.tick(now - lastFrame);
    lastFrame = now;
    ticked = true;
  }

  void frame(Render picture) {
    if (sess != null) {
      sess.glob.ctick();
    }
    tick();
    root.draw(picture);
  }

  /** A live run draws nothing but its troubles. */
  void draw(Runnable part) {
    part.run();
  }

  /** Every toolkit hands its keys to the client here. */
  public void keydown(KeyEvent key) {}
}
