package hafensim.internal.recorder.probe;

import static hafensim.internal.recorder.probe.HookSite.access;
import static hafensim.internal.recorder.probe.HookSite.call;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;

/**
 * The place where an older object ticks an overlay's sprite: {@code ol.spr.tick(dt)}. The overlay
 * is kept on the stack across the call, so that a hook can be given it.
 */
public final class DirectSpriteTick {
  public static final String METHOD = "ctick\\(D\\)V";

  /** The stack has the overlay and then the answer. A hook's code must leave the answer alone. */
  public static final HookSite.Point AFTER =
      method ->
          HookSite.before(DirectSpriteTick::starts).in(method).stream()
              .map(start -> next(next(start)).getNext())
              .toList();

  private DirectSpriteTick() {}

  /** Takes the hook, which goes at {@link #AFTER}. */
  public static List<HookSite> with(HookSite hook) {
    List<AbstractInsnNode> keep = List.of(new InsnNode(Opcodes.DUP));
    return List.of(
        hook,
        new HookSite(METHOD, HookSite.before(DirectSpriteTick::starts), keep, hook.required()));
  }

  private static boolean starts(AbstractInsnNode first) {
    return access(Opcodes.GETFIELD, "haven/Gob$Overlay", "spr").test(first)
        && next(first).getOpcode() == Opcodes.DLOAD
        && call("haven/Sprite", "tick").test(next(next(first)));
  }

  /** Passes over labels and line numbers, which a call on a line of its own has before it. */
  private static AbstractInsnNode next(AbstractInsnNode instruction) {
    AbstractInsnNode next = instruction.getNext();
    return next.getOpcode() < 0 ? next(next) : next;
  }
}
