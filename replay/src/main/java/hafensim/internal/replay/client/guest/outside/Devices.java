package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.recorder.text.KeyNames;
import hafensim.internal.sim.input.Action;
import java.util.Set;

/** The keyboard and the mouse. Their events go into the client's own queue, for its next frame. */
public interface Devices {
  void key(boolean down, KeyNames.Stroke stroke, Set<Action.Modifier> held);

  /** Takes a point of the window. */
  void move(Action.Point to, Set<Action.Modifier> held);

  /** The left button is 1, the middle one 2 and the right one 3. */
  void button(boolean down, int button, Action.Point at, Set<Action.Modifier> held);
}
