package haven;

import haven.iosys.tk.Key;
import java.util.Set;

/** Takes every key, and sends its line at Enter. */
final class TextEntry extends Widget {
  String buf;

  TextEntry(Object[] arguments) {
    buf = (String) arguments[1];
  }

  @Override
  boolean key(String typed, Set<Key.Mod> held) {
    if (typed.equals("\n")) {
      ui.send(this, "activate", buf);
    } else {
      buf += typed;
    }
    return true;
  }
}
