package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.recorder.text.KeyNames;
import hafensim.internal.sim.input.Action;
import java.awt.Canvas;
import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.awt.event.MouseMotionListener;
import java.util.Set;

/** Sends input as AWT events, which is how clients took it until May 2026. */
final class AwtDevices implements Devices {
  /** Only a real toolkit can give an event its extended code, which key bindings go by. */
  private static final class Stroke extends KeyEvent {
    private static final long serialVersionUID = 1;

    Stroke(Component source, int id, int modifiers, KeyNames.Stroke stroke) {
      super(source, id, Time.currentTimeMillis(), modifiers, stroke.code(), stroke.character());
    }

    @Override
    public int getExtendedKeyCode() {
      return getKeyCode();
    }
  }

  private final Component source = new Canvas();
  private final Object listener;

  AwtDevices(Object listener) {
    this.listener = listener;
  }

  @Override
  public void key(boolean down, KeyNames.Stroke stroke, Set<Action.Modifier> held) {
    KeyListener keys = (KeyListener) listener;
    if (down) {
      keys.keyPressed(new Stroke(source, KeyEvent.KEY_PRESSED, mask(held), stroke));
    } else {
      keys.keyReleased(new Stroke(source, KeyEvent.KEY_RELEASED, mask(held), stroke));
    }
  }

  @Override
  public void move(Action.Point to, Set<Action.Modifier> held) {
    ((MouseMotionListener) listener)
        .mouseMoved(event(MouseEvent.MOUSE_MOVED, mask(held), to, MouseEvent.NOBUTTON));
  }

  @Override
  public void button(boolean down, int button, Action.Point at, Set<Action.Modifier> held) {
    MouseListener mouse = (MouseListener) listener;
    if (down) {
      int mask = mask(held) | InputEvent.getMaskForButton(button);
      mouse.mousePressed(event(MouseEvent.MOUSE_PRESSED, mask, at, button));
    } else {
      mouse.mouseReleased(event(MouseEvent.MOUSE_RELEASED, mask(held), at, button));
    }
  }

  private MouseEvent event(int id, int mask, Action.Point at, int button) {
    int clicks = button == MouseEvent.NOBUTTON ? 0 : 1;
    return new MouseEvent(
        source,
        id,
        Time.currentTimeMillis(),
        mask,
        at.x(),
        at.y(),
        at.x(),
        at.y(),
        clicks,
        false,
        button);
  }

  private static int mask(Set<Action.Modifier> held) {
    return (held.contains(Action.Modifier.CTRL) ? InputEvent.CTRL_DOWN_MASK : 0)
        | (held.contains(Action.Modifier.SHIFT) ? InputEvent.SHIFT_DOWN_MASK : 0)
        | (held.contains(Action.Modifier.ALT) ? InputEvent.ALT_DOWN_MASK : 0);
  }
}
