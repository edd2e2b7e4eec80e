package haven.render;

/** Ticks the nodes that age only while they are in a scene. */
public final class TickList {
  /** Such a node. */
  public interface TickNode {
    Ticking ticker();
  }

  /** What ages it. */
  public interface Ticking {
    void autotick(double dt);
  }

  private TickList() {}

  public static void tick(RenderTree scene, double dt) {
    for (RenderTree.Node node : scene.nodes()) {
      if (node instanceof TickNode ageing) {
        ageing.ticker().autotick(dt);
      }
    }
  }
}
