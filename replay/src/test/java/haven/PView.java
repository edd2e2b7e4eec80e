package haven;

import haven.render.Pipe;
import haven.render.RenderTree;
import haven.render.TickList;
import java.util.HashMap;
import java.util.Map;

/** A widget with a scene. */
public abstract class PView extends Widget {
  /** Tells a part of the scene whose it is. */
  public record WidgetContext(PView widget) implements Pipe.Op {}

  final RenderTree tree = new RenderTree();

  /** It has the state of the frame. */
  final RenderTree.Slot conf = tree.add(RenderTree.GROUP);

  /** All that is drawn goes under it. */
  final RenderTree.Slot basic = conf.add(RenderTree.GROUP);

  /** What all of that is drawn with, by its purpose. */
  final Map<String, Pipe.Op> basicstates = new HashMap<>();

  PView() {
    basic.ostate(new WidgetContext(this));
  }

  abstract Pipe.Op frame();

  @Override
  public void tick(double dt) {
    conf.ostate(frame());
    TickList.tick(tree, dt);
  }
}
