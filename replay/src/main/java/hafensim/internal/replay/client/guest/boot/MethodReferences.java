package hafensim.internal.replay.client.guest.boot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns a reference such as {@code File::delete} into a call, where a patch can see it. */
public final class MethodReferences {
  private MethodReferences() {}

  /** Takes a test of a method's owner and name, as in {@code java/io/File.delete}. */
  public static void spellOut(ClassNode type, Predicate<String> wanted) {
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof InvokeDynamicInsnNode made
            && made.bsm.getName().equals("metafactory")
            && made.bsmArgs[1] instanceof Handle target
            && target.getOwner().startsWith("java")
            && wanted.test(target.getOwner() + "." + target.getName())) {
          made.bsmArgs[1] = addCaller(type, target);
        }
      }
    }
  }

  private static Handle addCaller(ClassNode type, Handle target) {
    boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (!constructs && !isStatic) {
      parameters.add(0, owner);
    }
    Type result = constructs ? owner : Type.getReturnType(target.getDesc());
    MethodNode caller =
        new MethodNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            "reference$" + type.methods.size(),
            Type.getMethodDescriptor(result, parameters.toArray(new Type[0])),
            null,
            null);
    if (constructs) {
      caller.visitTypeInsn(Opcodes.NEW, target.getOwner());
      caller.visitInsn(Opcodes.DUP);
    }
    for (Type parameter : parameters) {
      caller.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), caller.maxLocals);
      caller.maxLocals += parameter.getSize();
    }
    caller.visitMethodInsn(
        constructs
            ? Opcodes.INVOKESPECIAL
            : isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        false);
    caller.visitInsn(result.getOpcode(Opcodes.IRETURN));
    type.methods.add(caller);
    return new Handle(
        Opcodes.H_INVOKESTATIC,
        type.name,
        caller.name,
        caller.desc,
        (type.access & Opcodes.ACC_INTERFACE) != 0);
  }
}
