package haven;

import haven.render.Pipe;

/** Something in the scene that a click can hit. */
interface Clickable {
  Pipe.Slot slot = new Pipe.Slot();

  Gob gob();
}
