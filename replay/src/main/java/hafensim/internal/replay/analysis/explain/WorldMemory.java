package hafensim.internal.replay.analysis.explain;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.util.HashSet;
import java.util.Set;

/** Estimates how much memory the world may need. */
final class WorldMemory {
  /** Generous guesses at what each costs, with its meshes or its images. */
  private static final long OBJECT_BYTES = 50L << 10;

  private static final long GRID_BYTES = 8L << 20;
  private static final long RESOURCE_BYTES = 256L << 10;

  private final Set<Integer> resources = new HashSet<>();
  private long mostBytes;
  private long passingBytes;

  void see(Input input) {
    if (input instanceof Input.ResourceName name) {
      resources.add(name.id());
    } else if (input instanceof Input.Grid) {
      passingBytes += GRID_BYTES;
    } else if (input instanceof Input.ObjectRemoval) {
      passingBytes += OBJECT_BYTES;
    }
  }

  /** Caches keep much of what has left, so the largest world so far counts. */
  long heldBytes(Frame frame) {
    mostBytes =
        Math.max(
            mostBytes,
            OBJECT_BYTES * count(frame, BuiltInField.GOBS_COUNT)
                + GRID_BYTES * count(frame, BuiltInField.MAP_GRIDS)
                + RESOURCE_BYTES * resources.size());
    return mostBytes;
  }

  /** The garbage that may be left of all that has come and gone. */
  long passingBytes() {
    return passingBytes;
  }

  private static long count(Frame frame, BuiltInField field) {
    Datum value = frame.read(field);
    return Datum.numeric(value) ? (long) Datum.number(value) : 0;
  }
}
