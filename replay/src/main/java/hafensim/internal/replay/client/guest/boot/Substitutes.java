package hafensim.internal.replay.client.guest.boot;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Has a client make and extend classes of ours in place of some of the JDK's. Each of ours has the
 * same constructors.
 */
public final class Substitutes implements Patch {
  private final Map<String, String> ours = new HashMap<>();

  /** Each stands in for the class that it extends. */
  public Substitutes(Class<?>... subclasses) {
    for (Class<?> each : subclasses) {
      ours.put(Type.getInternalName(each.getSuperclass()), Type.getInternalName(each));
    }
  }

  @Override
  public void apply(ClassNode type, Ancestry ancestry) {
    if (ours.containsKey(type.superName)) {
      Edits.reparent(type, ours.get(type.superName));
    }
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
          made.desc = ours.getOrDefault(made.desc, made.desc);
        } else if (each instanceof MethodInsnNode call && call.name.equals("<init>")) {
          call.owner = ours.getOrDefault(call.owner, call.owner);
        } else if (each instanceof InvokeDynamicInsnNode lambda
            && lambda.bsmArgs.length > 1
            && lambda.bsmArgs[1] instanceof Handle made
            && made.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
          String owner = ours.getOrDefault(made.getOwner(), made.getOwner());
          lambda.bsmArgs[1] = new Handle(made.getTag(), owner, "<init>", made.getDesc(), false);
        }
      }
    }
  }
}
