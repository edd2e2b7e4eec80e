package haven.render;

/** How things are drawn. */
public interface Pipe {
  /** One state to draw with. */
  interface Op {}

  /** Several at once. */
  final class Composed implements Op {
    final Op[] ops;

    public Composed(Op... ops) {
      this.ops = ops;
    }
  }
}
