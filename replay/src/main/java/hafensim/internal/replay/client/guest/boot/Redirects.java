package hafensim.internal.replay.client.guest.boot;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends a client's calls of the JDK to the methods that are marked {@link InPlaceOf}. */
public final class Redirects implements Patch {
  private record Redirect(Class<?> from, String owner, String descriptor) {}

  /** By name, and then by the descriptor of our method. */
  private final Map<String, Map<String, Redirect>> redirects = new HashMap<>();

  public Redirects(Class<?>... holders) {
    for (Class<?> holder : holders) {
      for (Method ours : holder.getMethods()) {
        InPlaceOf mark = ours.getAnnotation(InPlaceOf.class);
        if (mark != null) {
          String descriptor = Type.getMethodDescriptor(ours);
          redirects
              .computeIfAbsent(ours.getName(), name -> new HashMap<>())
              .put(
                  descriptor, new Redirect(mark.value(), Type.getInternalName(holder), descriptor));
        }
      }
    }
  }

  @Override
  public void apply(ClassNode type, Ancestry ancestry) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode call) {
          redirect(call, ancestry);
        } else if (each instanceof InvokeDynamicInsnNode lambda) {
          redirect(lambda, ancestry);
        }
      }
    }
  }

  private void redirect(MethodInsnNode call, Ancestry ancestry) {
    boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
    Redirect found = find(call.owner, call.name, call.desc, isStatic, ancestry);
    // A call of super.take() that went to our method would come back to its own caller.
    if (found != null && (call.getOpcode() != Opcodes.INVOKESPECIAL || isFinal(found))) {
      call.setOpcode(Opcodes.INVOKESTATIC);
      call.owner = found.owner();
      call.desc = found.descriptor();
      call.itf = false;
    }
  }

  private static boolean isFinal(Redirect found) {
    return found.from() == Object.class || found.from() == Thread.class;
  }

  /** A method reference counts as a call. */
  private void redirect(InvokeDynamicInsnNode lambda, Ancestry ancestry) {
    if (lambda.bsmArgs.length > 1 && lambda.bsmArgs[1] instanceof Handle target) {
      boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
      Redirect found =
          find(target.getOwner(), target.getName(), target.getDesc(), isStatic, ancestry);
      if (found != null) {
        lambda.bsmArgs[1] =
            new Handle(
                Opcodes.H_INVOKESTATIC, found.owner(), target.getName(), found.descriptor(), false);
        if (!lambda.desc.startsWith("()")) {
          // One that holds its instance must give it the very type that our method takes.
          lambda.desc =
              Type.getMethodDescriptor(Type.getReturnType(lambda.desc), Type.getType(found.from()));
        }
      }
    }
  }

  private @Nullable Redirect find(
      String owner, String name, String descriptor, boolean isStatic, Ancestry ancestry) {
    for (Redirect each : redirects.getOrDefault(name, Map.of()).values()) {
      String wanted =
          isStatic ? descriptor : "(" + Type.getDescriptor(each.from()) + descriptor.substring(1);
      if (each.descriptor().equals(wanted) && ancestry.isA(owner, each.from())) {
        return each;
      }
    }
    return null;
  }
}
