package haven.iosys.tk;

import haven.Coord;
import java.util.Set;

/** Where windows come from. */
public interface Toolkit {
  @SuppressWarnings("DoNotCallSuggester") // A replay gives it another body.
  static Toolkit instance() {
    throw new UnsupportedOperationException("the stand-in client has no window of its own");
  }

  Windeye window();

  /** Something that the player does. */
  interface Event {
    Set<Key.Mod> mods();
  }

  /** Hears of them. */
  interface EventListener {
    void event(Event event);
  }

  /** A key goes down. */
  interface KeyDownEvent extends Event {
    String string();
  }

  /** A key comes up. */
  interface KeyUpEvent extends Event {}

  /** The mouse moves. */
  interface MouseMoveEvent extends Event {}

  /** A button goes down. */
  interface MouseDownEvent extends Event {
    Coord wndc();

    MouseBtn.Std button();
  }

  /** A button comes up. */
  interface MouseUpEvent extends Event {}
}
