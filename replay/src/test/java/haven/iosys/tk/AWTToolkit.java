package haven.iosys.tk;

import java.util.Map;

/** Knows the symbol of each key's code. The stand-in has no use for any. */
final class AWTToolkit {
  static final Map<Integer, Key.Sym> stdsyms = Map.of();

  private AWTToolkit() {}
}
