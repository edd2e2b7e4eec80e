package hafensim.internal.recorder.wire;

import hafensim.internal.sim.input.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * A resource's id and the state bytes for its code, as attributes hold them.
 *
 * <pre>
 * RES  u16 id; if its top bit is set, u8 length | bytes
 * </pre>
 */
public record ResourceUse(int resource, Bytes state) {
  /** In place of an id, it ends a list or takes something away. */
  static final int NONE = 0xffff;

  private static final int HAS_STATE = 0x8000;

  /** Takes the first two bytes, which have been read. */
  static ResourceUse read(int word, Cursor in) throws Malformed {
    return new ResourceUse(
        word & ~HAS_STATE,
        (word & HAS_STATE) == 0 ? Bytes.EMPTY : Bytes.wrap(in.bytes(in.uint8())));
  }

  static List<ResourceUse> readList(Cursor in) throws Malformed {
    List<ResourceUse> uses = new ArrayList<>();
    for (int word = in.uint16(); word != NONE; word = in.uint16()) {
      uses.add(read(word, in));
    }
    return List.copyOf(uses);
  }

  Packet write(Packet out) {
    return state.length() == 0
        ? out.uint16(resource)
        : out.uint16(resource | HAS_STATE).uint8(state.length()).bytes(state.toArray());
  }

  static Packet writeList(List<ResourceUse> uses, Packet out) {
    uses.forEach(use -> use.write(out));
    return out.uint16(NONE);
  }
}
