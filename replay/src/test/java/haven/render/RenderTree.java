package haven.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A scene, two levels deep. */
public final class RenderTree {
  /** What a node is added under. */
  public interface Op {}

  /** Something in the scene. */
  public interface Node {
    default void under(Op state) {}

    void added(Slot slot);

    void removed(Slot slot);

    Stream<?> shownParts();
  }

  /** Follows the parts of one type. */
  public interface RenderList<T> {
    void follow(Supplier<Stream<T>> parts);
  }

  /** A place in the scene. */
  public interface Slot {
    void remove();
  }

  private final List<Node> nodes = new ArrayList<>();

  public <T> void add(RenderList<T> list, Class<T> type) {
    list.follow(
        () -> nodes.stream().flatMap(Node::shownParts).filter(type::isInstance).map(type::cast));
  }

  public Slot add(Node node, Op state) {
    node.under(state);
    return add(node);
  }

  public Slot add(Node node) {
    Slot slot =
        new Slot() {
          @Override
          public void remove() {
            nodes.remove(node);
            node.removed(this);
          }
        };
    nodes.add(node);
    node.added(slot);
    return slot;
  }
}
