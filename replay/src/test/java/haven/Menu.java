package haven;

import haven.iosys.tk.Key;
import java.util.Set;

/** A column of choices, each with a number key. */
final class Menu extends Widget {
  /** Like the real action menu, it hides a field that every widget has. */
  @SuppressWarnings("HidingField")
  final String next = "the next page";

  Menu(Object[] choices) {
    sz = new Coord(100, 20 * choices.length);
    for (int i = 0; i < choices.length; i++) {
      Label label = new Label(choices[i]);
      label.c = new Coord(0, 20 * i);
      add(label);
    }
  }

  @Override
  boolean key(String typed, Set<Key.Mod> held) {
    return typed.matches("[1-9]")
        && choose(Integer.parseInt(typed) - (Utils.faulty("menu") ? 0 : 1), held);
  }

  boolean choose(int number, Set<Key.Mod> held) {
    ui.send(this, "cl", number, held.size());
    return true;
  }
}
