package haven.iosys.tk;

import java.awt.event.InputEvent;

/** A key of the keyboard. */
public interface Key {
  /** What it stands for. */
  interface Sym {}

  /** One that is held with others. */
  enum Mod {
    CONTROL(InputEvent.CTRL_DOWN_MASK),
    SHIFT(InputEvent.SHIFT_DOWN_MASK),
    ALT(InputEvent.ALT_DOWN_MASK);
    public final int mask;

    Mod(int mask) {
      this.mask = mask;
    }
  }
}
