package hafensim.internal.replay.client.guest.standin;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes subclasses of the client's {@code Sprite}, which we cannot compile against. Each hands its
 * calls to the method of the same name in a {@link StandInSprite}.
 */
final class SpriteClasses {
  static final String OURS = "hafensim$standIn";
  static final String PREFIX = "hafensim.StandIn_";

  private static final Type STAND_IN = Type.getType(StandInSprite.class);
  private static final String UPDATABLE = "haven.Sprite$CUpd";
  private static final String GRADUAL = "haven.Sprite$CDel";

  private final LoadedClient client;
  private final Map<StandInSprite.Kind, Executable> constructors =
      new EnumMap<>(StandInSprite.Kind.class);

  SpriteClasses(LoadedClient client) {
    this.client = client;
  }

  Object wrap(StandInSprite sprite, Object owner, Object resource) {
    Object shell =
        requireNonNull(
            LoadedClient.invoke(
                constructors.computeIfAbsent(sprite.kind, this::define), null, owner, resource));
    Peek.set(shell, OURS, sprite);
    sprite.shell = shell;
    return shell;
  }

  private Executable define(StandInSprite.Kind kind) {
    List<String> interfaces =
        switch (kind) {
          case PLAIN -> List.of();
          case UPDATABLE -> List.of(UPDATABLE);
          case GRADUAL -> List.of(GRADUAL);
          case UPDATABLE_AND_GRADUAL -> List.of(UPDATABLE, GRADUAL);
          case PLUME ->
              List.of(GRADUAL, "haven.render.TickList$TickNode", "haven.render.TickList$Ticking");
        };
    String name = PREFIX.replace('.', '/') + kind;
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(
        Opcodes.V1_8,
        Opcodes.ACC_PUBLIC,
        name,
        null,
        "haven/Sprite",
        interfaces.stream().map(each -> each.replace('.', '/')).toArray(String[]::new));
    type.visitField(Opcodes.ACC_PUBLIC, OURS, STAND_IN.getDescriptor(), null, null);
    addConstructor(type);
    Stream.concat(Stream.of("haven.Sprite"), interfaces.stream())
        .flatMap(each -> Stream.of(client.type(each).getDeclaredMethods()))
        .forEach(theirs -> forward(type, name, theirs));
    return client.loader.define(type.toByteArray()).getConstructors()[0];
  }

  private static void addConstructor(ClassWriter type) {
    String descriptor = "(Lhaven/Sprite$Owner;Lhaven/Resource;)V";
    MethodVisitor code = type.visitMethod(Opcodes.ACC_PUBLIC, "<init>", descriptor, null, null);
    IntStream.range(0, 3).forEach(slot -> code.visitVarInsn(Opcodes.ALOAD, slot));
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, "haven/Sprite", "<init>", descriptor, false);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  private static void forward(ClassWriter type, String name, Method theirs) {
    for (Method ours : StandInSprite.class.getMethods()) {
      if (ours.getDeclaringClass() == StandInSprite.class
          && ours.getName().equals(theirs.getName())
          && ours.getParameterCount() == theirs.getParameterCount()) {
        MethodVisitor code =
            type.visitMethod(
                Opcodes.ACC_PUBLIC, theirs.getName(), Type.getMethodDescriptor(theirs), null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitFieldInsn(Opcodes.GETFIELD, name, OURS, STAND_IN.getDescriptor());
        for (Type only : Type.getArgumentTypes(theirs)) {
          code.visitVarInsn(only.getOpcode(Opcodes.ILOAD), 1);
        }
        code.visitMethodInsn(
            Opcodes.INVOKEVIRTUAL,
            STAND_IN.getInternalName(),
            ours.getName(),
            Type.getMethodDescriptor(ours),
            false);
        // The verifier takes any object for an interface, so a result needs no cast.
        code.visitInsn(Type.getReturnType(theirs).getOpcode(Opcodes.IRETURN));
        code.visitMaxs(0, 0);
      }
    }
  }
}
