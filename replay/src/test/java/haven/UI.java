package haven;

import java.awt.event.KeyEvent;

/** An interface, with nothing in it but its session. */
public final class UI {
  public Session sess;

  /** Every toolkit hands its keys to the client here. */
  public void keydown(KeyEvent key) {}
}
