package hafensim.internal.sim.scene;

import hafensim.internal.sim.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * The last frame number of every id ever seen, and its object until that is removed. The client
 * never forgets an id, so this is the one thing that grows with the session; arrays keep it small.
 */
final class IdTable {
  /** About fifty hours in a busy village. */
  static final int MAX_IDS = 4_000_000;

  private long[] ids = new long[1024];
  private int[] frames = new int[1024];
  private @Nullable Gob[] gobs = new Gob[1024];
  private boolean[] used = new boolean[1024];
  private int size;

  /** Where the id is, or would be put. It holds until the next {@link #start}. */
  int slot(long id) {
    int mask = ids.length - 1;
    int slot = (int) ((id * 0x9e3779b97f4a7c15L) >>> 40) & mask;
    while (used[slot] && ids[slot] != id) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** Whether the id is known, with a frame of at least this one. */
  boolean hasReached(int slot, int frame) {
    return used[slot] && frames[slot] >= frame;
  }

  @Nullable Gob gob(int slot) {
    return gobs[slot];
  }

  void advance(int slot, int frame) {
    frames[slot] = frame;
  }

  void remove(int slot) {
    gobs[slot] = null;
  }

  void start(int slot, Gob gob) {
    if (!used[slot] && ++size > MAX_IDS) {
      throw new BadInput("the session has more than the limit of " + MAX_IDS + " object ids");
    }
    put(slot, gob.id, gob.firstFrame, gob);
    if (size > ids.length / 4 * 3) {
      grow();
    }
  }

  private void put(int slot, long id, int frame, @Nullable Gob gob) {
    used[slot] = true;
    ids[slot] = id;
    frames[slot] = frame;
    gobs[slot] = gob;
  }

  private void grow() {
    long[] oldIds = ids;
    int[] oldFrames = frames;
    @Nullable Gob[] oldGobs = gobs;
    boolean[] oldUsed = used;
    ids = new long[oldIds.length * 2];
    frames = new int[ids.length];
    gobs = new Gob[ids.length];
    used = new boolean[ids.length];
    for (int i = 0; i < oldIds.length; i++) {
      if (oldUsed[i]) {
        put(slot(oldIds[i]), oldIds[i], oldFrames[i], oldGobs[i]);
      }
    }
  }
}
