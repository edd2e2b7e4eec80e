package hafensim.internal.replay.client.guest;

import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Notices when a client changes its JVM in a way that {@link FreshStart} cannot put back, such as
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

  private static final AtomicBoolean MADE = new AtomicBoolean();

  private LastingCalls() {}

  /** The client's code calls this before each such call. */
  public static void note() {
    MADE.set(true);
  }

  static boolean anyMade() {
    return MADE.get();
  }

  /** Gives the class file with each such call noted. */
  static byte[] watch(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    if (!refersToOne(reader)) {
      return classFile;
    }
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new Watched(super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        },
        0);
    return writer.toByteArray();
  }

  /** Looks only at the constants, since nearly every class has no such call. */
  private static boolean refersToOne(ClassReader reader) {
    int methodTag = 10;
    int interfaceMethodTag = 11;
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int at = reader.getItem(i);
      int tag = at == 0 ? 0 : reader.readByte(at - 1);
      if (tag == methodTag || tag == interfaceMethodTag) {
        String owner = reader.readClass(at, buffer);
        String name = reader.readUTF8(reader.getItem(reader.readUnsignedShort(at + 2)), buffer);
        if (!owner.startsWith("haven/") && lasts(owner + "." + name, true)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean lasts(String method, boolean isStatic) {
    return OF_SINGLETONS.matcher(method).matches()
        || (isStatic && STATIC.matcher(method).matches() && !HARMLESS.matcher(method).matches());
  }

  private static final class Watched extends MethodVisitor {
    Watched(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      String method = owner + "." + name;
      if (SOCKET_FACTORIES.contains(method)) {
        super.visitInsn(Opcodes.POP);
        return;
      }
      noteIf(lasts(method, opcode == Opcodes.INVOKESTATIC));
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    /** A method reference counts as a call. */
    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      noteIf(
          Stream.of(arguments)
              .anyMatch(
                  each ->
                      each instanceof Handle method
                          && lasts(
                              method.getOwner() + "." + method.getName(),
                              method.getTag() == Opcodes.H_INVOKESTATIC)));
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    private void noteIf(boolean lasting) {
      if (lasting) {
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, Type.getInternalName(LastingCalls.class), "note", "()V", false);
      }
    }
  }
}
