package hafensim.internal.replay.client.guest.standin;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.function.BiFunction;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Until February 2024 a weather had no factory: the client called a constructor of its resource's
 * class. This makes such classes, which pass every call on to a weather of ours.
 */
final class WeatherClasses {
  private static final String WEATHER = "haven/Glob$Weather";
  private static final String ANY = "Ljava/lang/Object;";
  private static final String MAKER = "java/util/function/BiFunction";

  private final LoadedClient client;
  private int made;

  WeatherClasses(LoadedClient client) {
    this.client = client;
  }

  /**
   * Gives a resource a weather's class, unless it names one.
   *
   * @param code its {@code CodeEntry}
   * @param build takes the new instance and its arguments, and gives what that is to call
   */
  void fit(Object code, BiFunction<Object, Object[], Object> build) {
    if (!((Map<?, ?>) Peek.get(code, "pe")).containsKey(StandIns.WEATHER)) {
      Class<?> type = define(SpriteClasses.PREFIX.replace('.', '/') + "Weather" + made++);
      Peek.set(type, "build", build);
      Peek.changeableMap(code, "lpe").put(StandIns.WEATHER, type);
    }
  }

  private Class<?> define(String name) {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(
        Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", new String[] {WEATHER});
    type.visitField(
        Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "build", "L" + MAKER + ";", null, null);
    type.visitField(Opcodes.ACC_PRIVATE, "ours", ANY, null, null);
    addConstructor(type, name);
    for (Method method : client.type(WEATHER.replace('/', '.')).getMethods()) {
      if (!Modifier.isStatic(method.getModifiers())) {
        forward(type, name, method);
      }
    }
    return client.loader.define(type.toByteArray());
  }

  private static void addConstructor(ClassWriter type, String name) {
    MethodVisitor code =
        type.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "([" + ANY + ")V", null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitFieldInsn(Opcodes.GETSTATIC, name, "build", "L" + MAKER + ";");
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitVarInsn(Opcodes.ALOAD, 1);
    code.visitMethodInsn(
        Opcodes.INVOKEINTERFACE, MAKER, "apply", "(" + ANY + ANY + ")" + ANY, true);
    code.visitFieldInsn(Opcodes.PUTFIELD, name, "ours", ANY);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  private static void forward(ClassWriter type, String name, Method method) {
    String descriptor = Type.getMethodDescriptor(method);
    MethodVisitor code =
        type.visitMethod(Opcodes.ACC_PUBLIC, method.getName(), descriptor, null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitFieldInsn(Opcodes.GETFIELD, name, "ours", ANY);
    int slot = 1;
    for (Type parameter : Type.getArgumentTypes(method)) {
      code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
    code.visitMethodInsn(Opcodes.INVOKEINTERFACE, WEATHER, method.getName(), descriptor, true);
    code.visitInsn(Type.getReturnType(method).getOpcode(Opcodes.IRETURN));
    code.visitMaxs(0, 0);
  }
}
