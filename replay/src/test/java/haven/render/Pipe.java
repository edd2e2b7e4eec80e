package haven.render;

/** How things are drawn. */
public interface Pipe {
  /** Names one kind of state. */
  final class Slot {}

  Object get(Slot slot);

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
