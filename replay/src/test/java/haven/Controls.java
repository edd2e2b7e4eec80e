package haven;

import haven.iosys.tk.Key;
import haven.iosys.tk.Toolkit;
import haven.iosys.tk.Windeye;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Keeps keys and clicks for the next frame. With the fault "awt" it takes them as old clients do.
 */
final class Controls {
  private final Queue<Consumer<UI>> waiting = new ArrayDeque<>();

  void listenTo(Windeye window) {
    if (Utils.faulty("awt")) {
      new UIPanel.Dispatcher(this).register();
    } else {
      window.add(this::take);
    }
  }

  void handTo(UI ui) {
    while (!waiting.isEmpty()) {
      waiting.remove().accept(ui);
    }
  }

  private void take(Toolkit.Event event) {
    if (event instanceof Toolkit.KeyDownEvent key) {
      waiting.add(ui -> ui.key(key.string(), key.mods()));
    } else if (event instanceof Toolkit.MouseDownEvent click) {
      waiting.add(ui -> ui.root.click(click.wndc(), click.button().number, click.mods()));
    }
  }

  void press(KeyEvent key) {
    String typed =
        key.getKeyChar() == KeyEvent.CHAR_UNDEFINED ? "" : String.valueOf(key.getKeyChar());
    waiting.add(ui -> ui.key(typed, held(key)));
  }

  void press(MouseEvent click) {
    waiting.add(
        ui -> ui.root.click(new Coord(click.getX(), click.getY()), click.getButton(), held(click)));
  }

  private static Set<Key.Mod> held(InputEvent event) {
    Set<Key.Mod> held = EnumSet.allOf(Key.Mod.class);
    held.removeIf(each -> (event.getModifiersEx() & each.mask) == 0);
    return held;
  }
}
