package hafensim.internal.sim.scene;

import hafensim.internal.sim.BadInput;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the last frame number of every object id ever seen, and the object until it is removed. The
 * client never forgets an id, so this table grows with the session. It uses arrays to stay small.
 */
final class IdTable {
  /** About fifty hours in a busy village. */
  static final int MAX_IDS = 4_000_000;

  /** Just above the most ids. A table of twice the size would not grow in 256 MiB. */
  private static final int MAX_SLOTS = 1 << 22;

  /** A hundred busy villages. */
  static final int MAX_OBJECTS = 500_000;

  private static final long USED = 1L << 32;
  private static final long LIVE = 1L << 33;

  /**
   * An id, then its flags and frame, side by side: most deltas then cost one cache miss at most.
   */
  private long[] cells = new long[2 * 4096];

  private @Nullable Gob[] gobs = new Gob[4096];
  private int size;
  private int objects;

  /** Where the id is, or would be put. It holds until the next {@link #start}. */
  int slot(long id) {
    int mask = gobs.length - 1;
    int slot = (int) ((id * 0x9e3779b97f4a7c15L) >>> 40) & mask;
    while (cells[2 * slot + 1] != 0 && cells[2 * slot] != id) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** Whether the id is known, with a frame of at least this one. */
  boolean hasReached(int slot, int frame) {
    long cell = cells[2 * slot + 1];
    return cell != 0 && (int) cell >= frame;
  }

  @Nullable Gob gob(int slot) {
    return (cells[2 * slot + 1] & LIVE) == 0 ? null : gobs[slot];
  }

  /** Every object that has not been removed, joined or not. */
  List<Gob> all() {
    return Stream.of(gobs).filter(Objects::nonNull).toList();
  }

  /** The id must have an object. */
  void advance(int slot, int frame) {
    cells[2 * slot + 1] = USED | LIVE | Integer.toUnsignedLong(frame);
  }

  void remove(int slot) {
    cells[2 * slot + 1] &= ~LIVE;
    gobs[slot] = null;
    objects--;
  }

  void start(int slot, Gob gob) {
    if (cells[2 * slot + 1] == 0 && ++size > MAX_IDS) {
      throw new BadInput("the session has more than the limit of " + MAX_IDS + " object ids");
    }
    if (++objects > MAX_OBJECTS) {
      throw new BadInput(
          "the session holds more than the limit of " + MAX_OBJECTS + " objects at once");
    }
    cells[2 * slot] = gob.id;
    gobs[slot] = gob;
    advance(slot, gob.firstFrame);
    if (size > gobs.length / 4 * 3 && gobs.length < MAX_SLOTS) {
      grow();
    }
  }

  private void grow() {
    long[] oldCells = cells;
    @Nullable Gob[] oldGobs = gobs;
    cells = new long[oldCells.length * 2];
    gobs = new Gob[oldGobs.length * 2];
    for (int old = 0; old < oldGobs.length; old++) {
      if (oldCells[2 * old + 1] != 0) {
        int slot = slot(oldCells[2 * old]);
        cells[2 * slot] = oldCells[2 * old];
        cells[2 * slot + 1] = oldCells[2 * old + 1];
        if (oldGobs[old] != null) {
          gobs[slot] = oldGobs[old];
        }
      }
    }
  }
}
