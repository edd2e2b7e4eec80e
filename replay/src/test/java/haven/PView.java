package haven;

import haven.render.RenderTree;

/** A widget with a scene. */
public class PView {
  /** Tells a part of the scene whose it is. */
  public record WidgetContext(PView widget) implements RenderTree.Op {}

  public UI ui;
}
