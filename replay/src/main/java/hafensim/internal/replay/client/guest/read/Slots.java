package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.Peek;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.WeakHashMap;

/**
 * Counts and searches the slots of a client's render trees. A slot is one node's place in a tree.
 */
public final class Slots {
  private static final class Tally {
    /** A tree starts with its root. */
    long held = 1;

    long added = 1;
  }

  /** A map view fills its tree before we know which tree that is. */
  private final Map<Object, Tally> tallies = new WeakHashMap<>();

  public void added(Object tree) {
    Tally tally = tally(tree);
    tally.held++;
    tally.added++;
  }

  public void removed(Object tree) {
    tally(tree).held--;
  }

  private Tally tally(Object tree) {
    return tallies.computeIfAbsent(tree, key -> new Tally());
  }

  long heldBy(Object tree) {
    return tally(tree).held;
  }

  long addedTo(Object tree) {
    return tally(tree).added;
  }

  /** The slot itself, and all that are under it. */
  static long size(Object slot) {
    long size = 1;
    for (Object child : children(slot)) {
      size += size(child);
    }
    return size;
  }

  /** The slot at the end of the first branch under this one. */
  public static Object firstLeaf(Object slot) {
    List<Object> children = children(slot);
    return children.isEmpty() ? slot : firstLeaf(children.get(0));
  }

  /** Whether a node is anywhere under the slot. It looks at the nearest slots first. */
  static boolean holds(Object top, Object node) {
    Queue<Object> slots = new ArrayDeque<>(children(top));
    for (Object slot = slots.poll(); slot != null; slot = slots.poll()) {
      if (node.equals(Peek.orNull(slot, "node"))) {
        return true;
      }
      slots.addAll(children(slot));
    }
    return false;
  }

  private static List<Object> children(Object slot) {
    return Peek.orNull(slot, "children") instanceof Object[] all
        ? Arrays.asList(all).subList(0, Peek.number(slot, "nchildren").intValue())
        : List.of();
  }
}
