package hafensim.internal.recorder.agent;

import static hafensim.internal.recorder.agent.HookSites.ARGUMENT;
import static hafensim.internal.recorder.agent.HookSites.TAP;
import static hafensim.internal.recorder.agent.HookSites.THIS;
import static hafensim.internal.recorder.agent.HookSites.TOP;
import static hafensim.internal.recorder.agent.HookSites.TOP_TWO;
import static hafensim.internal.recorder.agent.HookSites.hook;
import static hafensim.internal.recorder.probe.HookSite.ENTRY;
import static hafensim.internal.recorder.probe.HookSite.access;
import static hafensim.internal.recorder.probe.HookSite.after;
import static hafensim.internal.recorder.probe.HookSite.before;
import static hafensim.internal.recorder.probe.HookSite.call;

import hafensim.internal.recorder.probe.DirectSpriteTick;
import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.probe.HookSite;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;

/** Lists where the hooks go in builds of the older {@link Eras}. */
final class OldHookSites {
  /** The copy that is applied has lost its type, so the hook takes the original. */
  static final HookSite.Point ATTRIBUTE_COPIED = before(call("haven/PMessage", "clone"));

  private OldHookSites() {}

  /** The tick leaves this clock alone, so its phase is a point, and {@code blob} sets it. */
  static List<HookSite> clock() {
    String tick = "ctick\\(\\)V";
    String blob = "blob\\(Lhaven/Message;\\)V";
    HookSite.Point objectsTick = before(call(HookSites.CACHE, "ctick"));
    Predicate<AbstractInsnNode> timeSet = access(Opcodes.PUTFIELD, HookSites.GLOB, "epoch");
    return List.of(
        hook(tick, objectsTick, "chaseBegan", THIS, THIS, TAP),
        hook(tick, objectsTick, "chaseEnded", THIS, THIS, TAP),
        hook(blob, before(timeSet), "clockUpdateBegan", TOP_TWO, THIS),
        hook(blob, after(timeSet), "clockUpdateEnded", THIS));
  }

  static List<HookSite> reader() {
    AbstractInsnNode session =
        new FieldInsnNode(
            Opcodes.GETFIELD, HookSites.READER, "this$0", "L" + HookSites.SESSION + ";");
    return List.of(hook(HookSites.MESSAGE, ENTRY, "message", THIS, session, ARGUMENT));
  }

  static HookSite closing() {
    return hook("close\\(\\)V", ENTRY, "closed", THIS, new InsnNode(Opcodes.ICONST_1)).optional();
  }

  static List<HookSite> spriteTick() {
    return DirectSpriteTick.with(
        hook(
            DirectSpriteTick.METHOD,
            DirectSpriteTick.AFTER,
            "spriteTicked",
            new InsnNode(Opcodes.DUP_X1),
            new InsnNode(Opcodes.SWAP),
            TOP,
            HookSites.flag(HookSites.OVERLAY)));
  }
}
