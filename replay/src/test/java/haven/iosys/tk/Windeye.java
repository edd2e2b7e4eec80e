package haven.iosys.tk;

import haven.render.Environment;

/** A window. */
public interface Windeye {
  Environment env();

  void add(Toolkit.EventListener listener);
}
