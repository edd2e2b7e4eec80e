package haven;

import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;

/** The window of an old client. */
interface UIPanel {
  /** Listens to it. */
  final class Dispatcher extends MouseAdapter implements KeyListener {
    private final Controls controls;

    Dispatcher(Controls controls) {
      this.controls = controls;
    }

    void register() {}

    @Override
    public void mousePressed(MouseEvent click) {
      controls.press(click);
    }

    @Override
    public void keyPressed(KeyEvent key) {
      controls.press(key);
    }

    @Override
    public void keyTyped(KeyEvent key) {}

    @Override
    public void keyReleased(KeyEvent key) {}
  }
}
