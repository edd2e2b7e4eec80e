package haven;

import haven.iosys.tk.Key;
import java.util.Set;

/** One line of text. In a menu, a click chooses it. */
final class Label extends Widget {
  final String text;

  Label(Object... arguments) {
    text = (String) arguments[0];
    if (arguments.length > 1 && "number".equals(arguments[1])) {
      c = new Coord(Integer.parseInt(text), 0);
    }
    sz = new Coord(100, 20);
  }

  @Override
  boolean click(Coord at, int button, Set<Key.Mod> held) {
    return parent instanceof Menu menu && menu.choose(c.y() / sz.y(), held);
  }
}
