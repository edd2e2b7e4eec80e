package haven.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A scene. Its own lock guards the shape of the tree. */
public final class RenderTree {
  /** Something in a scene. */
  public interface Node {
    default void added(Slot slot) {}

    default void removed(Slot slot) {}
  }

  /** A node's place in a scene. */
  public interface Slot {
    Slot add(Node node);

    /** Takes all that is under it too. */
    void remove();

    /** Sets the state that all under it is drawn with. */
    void ostate(Pipe.Op state);

    /** The nearest state of that type, from here up. */
    <T> T state(Class<T> type);
  }

  private static final class TreeSlot implements Slot {
    private final RenderTree tree;
    private final TreeSlot parent;
    private final Node node;
    private Pipe.Op ostate;
    private TreeSlot[] children = {};
    private int nchildren;
    private int index;

    TreeSlot(RenderTree tree, TreeSlot parent, Node node) {
      this.tree = tree;
      this.parent = parent;
      this.node = node;
    }

    @Override
    public Slot add(Node child) {
      TreeSlot slot = new TreeSlot(tree, this, child);
      synchronized (tree) {
        addch(slot);
        child.added(slot);
      }
      return slot;
    }

    private void addch(TreeSlot child) {
      if (nchildren == children.length) {
        children = Arrays.copyOf(children, 2 * nchildren + 1);
      }
      child.index = nchildren++;
      children[child.index] = child;
    }

    @Override
    public void remove() {
      synchronized (tree) {
        while (nchildren > 0) {
          children[nchildren - 1].remove();
        }
        parent.removech(this);
        node.removed(this);
      }
    }

    private void removech(TreeSlot child) {
      children[child.index] = children[--nchildren];
      children[child.index].index = child.index;
      children[nchildren] = null;
    }

    @Override
    public void ostate(Pipe.Op state) {
      ostate = state;
    }

    @Override
    public <T> T state(Class<T> type) {
      return type.isInstance(ostate) ? type.cast(ostate) : parent.state(type);
    }

    /** What a click on it would hit. */
    @SuppressWarnings("UnusedMethod") // A replay calls it.
    Pipe state() {
      return slot -> node;
    }

    private List<Node> collect(List<Node> nodes) {
      for (int i = 0; i < nchildren; i++) {
        nodes.add(children[i].node);
        children[i].collect(nodes);
      }
      return nodes;
    }
  }

  /** A node that only holds others. */
  public static final Node GROUP = new Node() {};

  private final TreeSlot root = new TreeSlot(this, null, GROUP);

  public Slot add(Node node) {
    return root.add(node);
  }

  synchronized List<Node> nodes() {
    return root.collect(new ArrayList<>());
  }
}
