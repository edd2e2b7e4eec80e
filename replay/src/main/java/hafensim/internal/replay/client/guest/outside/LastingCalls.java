package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Notices when a client changes its JVM in a way that {@link JvmReset} cannot put back, such as
 * with a factory that can be set only once. That JVM then runs no other session.
 */
public final class LastingCalls {
  /** The JDK keeps what belongs to a whole JVM behind static methods with such names. */
  private static final Pattern STATIC =
      Pattern.compile(
          "(java|javax|jdk|sun|com/sun)/.*\\.(set|add|insert|install|register|remove)([A-Z].*)?"
              + "|java/lang/System\\.load(Library)?");

  /** These change only their arguments, or what is put back. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "java/lang/(reflect/Array|Math|StrictMath)\\..*"
              + "|java/util/(Arrays|Collections|Locale|TimeZone)\\..*"
              + "|java/nio/file/Files\\..*"
              + "|java/lang/System\\.set(Property|Out|Err)"
              + "|java/lang/Thread\\.setDefaultUncaughtExceptionHandler");

  /** Methods of the objects that a JVM has only one of. */
  private static final Pattern OF_SINGLETONS =
      Pattern.compile(
          "java/lang/Runtime\\.load(Library)?"
              + "|java/util/logging/(LogManager\\..*|Logger\\.(set|add|remove).*)"
              + "|javax/management/MBeanServer(Connection)?\\.(register|create)MBean"
              + "|javax/imageio/spi/.*\\.(de)?register.*"
              + "|java/awt/GraphicsEnvironment\\.registerFont");

  /** {@link Isolation} has taken the one call of each that a JVM allows. */
  private static final Set<String> SOCKET_FACTORIES =
      Set.of(
          "java/net/Socket.setSocketImplFactory",
          "java/net/ServerSocket.setSocketFactory",
          "java/net/DatagramSocket.setDatagramSocketImplFactory");

  /** By method, since a client makes the same few calls thousands of times. */
  private static final Map<String, Boolean> KNOWN = new ConcurrentHashMap<>();

  private static final AtomicBoolean MADE = new AtomicBoolean();

  private LastingCalls() {}

  /** The client's code calls this before each such call. */
  public static void note() {
    MADE.set(true);
  }

  static boolean anyMade() {
    return MADE.get();
  }

  static void patch(ClassNode type, Ancestry ancestry) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions.toArray()) {
        if (each instanceof MethodInsnNode call
            && isOfTheJdk(call.owner)
            && SOCKET_FACTORIES.contains(call.owner + "." + call.name)) {
          method.instructions.set(call, new InsnNode(Opcodes.POP));
        } else if (lasts(each)) {
          method.instructions.insertBefore(each, Edits.call(LastingCalls.class, "note"));
        }
      }
    }
  }

  /** A method reference counts as a call. */
  private static boolean lasts(AbstractInsnNode step) {
    if (step instanceof MethodInsnNode call) {
      return lasts(call.owner, call.name, call.getOpcode() == Opcodes.INVOKESTATIC);
    }
    return step instanceof InvokeDynamicInsnNode lambda
        && lambda.bsmArgs.length > 1
        && lambda.bsmArgs[1] instanceof Handle method
        && lasts(method.getOwner(), method.getName(), method.getTag() == Opcodes.H_INVOKESTATIC);
  }

  private static boolean isOfTheJdk(String owner) {
    return !owner.startsWith("haven/") && !owner.startsWith("hafensim/");
  }

  private static boolean lasts(String owner, String name, boolean isStatic) {
    return isOfTheJdk(owner)
        && KNOWN.computeIfAbsent(
            owner + "." + name,
            method ->
                OF_SINGLETONS.matcher(method).matches()
                    || (isStatic
                        && STATIC.matcher(method).matches()
                        && !HARMLESS.matcher(method).matches()));
  }
}
