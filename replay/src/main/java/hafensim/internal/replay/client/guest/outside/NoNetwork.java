package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Removes the network from the client's connection, which then logs in at once. */
public final class NoNetwork {
  private static final String CONNECTION = "haven/Connection";
  private static final String SOCKET = "java/net/DatagramSocket";

  private NoNetwork() {}

  static void patch(ClassNode type, Ancestry ancestry) {
    if (type.name.equals(CONNECTION)) {
      type.methods.forEach(method -> empty(type, method));
      Edits.replace(type, "add\\(L.*Callback;\\)L" + CONNECTION + ";", NoNetwork.class, "listen");
    } else if (type.name.equals("haven/Session")) {
      Edits.methods(type, "<init>.*").forEach(NoNetwork::dropSocketAndThreads);
    }
  }

  /** The replay gives its messages to those that listen to the connection. */
  public static Object listen(Object connection, Object listener) {
    Outside.current().listeners.add(listener);
    return connection;
  }

  /** A connection then does nothing, whatever it is told. */
  private static void empty(ClassNode type, MethodNode method) {
    Type result = Type.getReturnType(method.desc);
    boolean chained = result.equals(Type.getObjectType(CONNECTION));
    if ((method.access & Opcodes.ACC_STATIC) != 0
        || method.instructions.size() == 0
        || !(chained || result.equals(Type.VOID_TYPE))) {
      return;
    }
    Edits.empty(method);
    method.visitVarInsn(Opcodes.ALOAD, 0);
    if (method.name.equals("<init>")) {
      method.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "<init>", "()V", false);
    }
    method.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }

  /** Before {@code Connection}, the session had a socket and two threads of its own. */
  private static void dropSocketAndThreads(MethodNode constructor) {
    for (AbstractInsnNode each : constructor.instructions.toArray()) {
      if (each instanceof MethodInsnNode call && isOfNetwork(call)) {
        constructor.instructions.set(each, new InsnNode(Opcodes.POP));
      } else if (each instanceof TypeInsnNode made
          && made.getOpcode() == Opcodes.NEW
          && made.desc.equals(SOCKET)
          && made.getNext().getNext() instanceof MethodInsnNode call
          && isOfNetwork(call)) {
        constructor.instructions.set(each, new InsnNode(Opcodes.ACONST_NULL));
      }
    }
  }

  private static boolean isOfNetwork(MethodInsnNode call) {
    return (call.owner + "." + call.name + call.desc)
        .matches("(" + SOCKET + "\\.<init>|java/lang/Thread\\.start)\\(\\)V");
  }
}
