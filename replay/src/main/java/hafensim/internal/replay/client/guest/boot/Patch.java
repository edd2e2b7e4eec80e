package hafensim.internal.replay.client.guest.boot;

import org.objectweb.asm.tree.ClassNode;

/** A change that is made to each of a client's classes as it is loaded. */
public interface Patch {
  void apply(ClassNode type, Ancestry ancestry);

  static Patch all(Patch... patches) {
    return (type, ancestry) -> {
      for (Patch patch : patches) {
        patch.apply(type, ancestry);
      }
    };
  }
}
