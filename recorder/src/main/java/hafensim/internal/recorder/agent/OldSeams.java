package hafensim.internal.recorder.agent;

import static hafensim.internal.recorder.agent.Seams.ARGUMENT;
import static hafensim.internal.recorder.agent.Seams.TAP;
import static hafensim.internal.recorder.agent.Seams.THIS;
import static hafensim.internal.recorder.agent.Seams.TOP;
import static hafensim.internal.recorder.agent.Seams.TOP_TWO;
import static hafensim.internal.recorder.agent.Seams.hook;
import static hafensim.internal.recorder.probe.Seam.ENTRY;
import static hafensim.internal.recorder.probe.Seam.access;
import static hafensim.internal.recorder.probe.Seam.after;
import static hafensim.internal.recorder.probe.Seam.before;
import static hafensim.internal.recorder.probe.Seam.call;

import hafensim.internal.recorder.probe.DirectSpriteTick;
import hafensim.internal.recorder.probe.Eras;
import hafensim.internal.recorder.probe.Seam;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;

/** Where the same hooks go in a build of each of the older {@link Eras}. */
final class OldSeams {
  /** The copy that is applied has lost its type, so the hook takes the original. */
  static final Seam.Point ATTRIBUTE_COPIED = before(call("haven/PMessage", "clone"));

  private OldSeams() {}

  /** The tick leaves this clock alone, so its phase is a point, and {@code blob} sets it. */
  static List<Seam> clock() {
    String tick = "ctick\\(\\)V";
    String blob = "blob\\(Lhaven/Message;\\)V";
    Seam.Point objectsTick = before(call(Seams.CACHE, "ctick"));
    Predicate<AbstractInsnNode> timeSet = access(Opcodes.PUTFIELD, Seams.GLOB, "epoch");
    return List.of(
        hook(tick, objectsTick, "chaseBegan", THIS, THIS, TAP),
        hook(tick, objectsTick, "chaseEnded", THIS, THIS, TAP),
        hook(blob, before(timeSet), "figureBegan", TOP_TWO, THIS),
        hook(blob, after(timeSet), "figureEnded", THIS));
  }

  static List<Seam> reader() {
    AbstractInsnNode session =
        new FieldInsnNode(Opcodes.GETFIELD, Seams.READER, "this$0", "L" + Seams.SESSION + ";");
    return List.of(hook(Seams.MESSAGE, ENTRY, "message", THIS, session, ARGUMENT));
  }

  static Seam closing() {
    return hook("close\\(\\)V", ENTRY, "closed", THIS, new InsnNode(Opcodes.ICONST_1)).optional();
  }

  static List<Seam> spriteTick() {
    return DirectSpriteTick.with(
        hook(
            DirectSpriteTick.METHOD,
            DirectSpriteTick.AFTER,
            "spriteTicked",
            new InsnNode(Opcodes.DUP_X1),
            new InsnNode(Opcodes.SWAP),
            TOP,
            Seams.flag(Seams.OVERLAY)));
  }
}
