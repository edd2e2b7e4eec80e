package hafensim.internal.replay.client.guest;

import static hafensim.internal.recorder.probe.HookSite.ENTRY;
import static hafensim.internal.recorder.probe.HookSite.RETURN;
import static hafensim.internal.recorder.probe.HookSite.access;
import static hafensim.internal.recorder.probe.HookSite.after;
import static hafensim.internal.recorder.probe.HookSite.before;
import static hafensim.internal.recorder.probe.HookSite.call;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hafensim.internal.recorder.probe.DirectSpriteTick;
import hafensim.internal.recorder.probe.HookSite;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Every change that is made to a client's code for a replay. They take away its time, network,
 * threads, randomness and ground, and watch a few calls. None touches a tick rule.
 */
final class Patches {
  private static final String HOOKS = Type.getInternalName(Hooks.class);
  private static final AbstractInsnNode THIS = new VarInsnNode(Opcodes.ALOAD, 0);

  /** By class and then by method, the hook that takes the place of a method's body. */
  private static final Map<String, Map<String, String>> REPLACED =
      Map.of(
          "haven/Utils",
          Map.of("rtime\\(\\)D", "seconds"),
          "haven/Loader",
          Map.of("check\\(\\)V", "nothing"),
          "haven/Resource$Pool",
          Map.of("ckld\\(\\)V", "readResources"),
          "haven/MCache",
          Map.of("get(f|c|)z\\(.*\\)D", "groundHeight", "getnorm\\(.*", "up"),
          // A grid that has been filled would have its meshes built, on other threads.
          "haven/MCache$Grid",
          Map.of("invalidate\\(\\)V", "nothing"),
          "haven/MapView",
          Map.of("getcc\\(\\)Lhaven/Coord3f;", "camera"),
          "haven/Gob",
          Map.of("getmapstate\\(.*", "none"),
          // A log has no bones, and an object would wait for one for ever.
          "haven/Following$XfResolver",
          Map.of("run\\(\\)V", "nothing"),
          "haven/UI",
          Map.of("maxscale\\(\\)D", "largestScale"),
          "io/brodgar/session/Sessions",
          Map.of(
              "dormant\\(Lhaven/Glob;\\)Z", "dormant", "members\\(\\)Ljava/util/List;", "members"));

  private Patches() {}

  private static List<HookSite> watched(String className) {
    return switch (className) {
      case "haven/Glob" -> List.of(hook("tickgtime\\(DD\\)V", ENTRY, "clockTicks"));
      case "haven/OCache" -> List.of(hook("ctick\\(D\\)V", ENTRY, "objectsTick"));
      case "haven/Gob" ->
          List.of(
              hook("setattr\\(Ljava/lang/Class;L[^;]*;\\)V", RETURN, "gobChanged", THIS),
              hook(
                  "addol\\(Lhaven/Gob\\$Overlay;Z\\)V",
                  RETURN,
                  "overlayAdded",
                  new VarInsnNode(Opcodes.ALOAD, 1),
                  new VarInsnNode(Opcodes.ILOAD, 2)));
      case "haven/Gob$Overlay" ->
          List.of(
              hook("tick\\(D\\)Z", RETURN, "overlayDone", THIS),
              hook("init\\(\\)V", ENTRY, "overlayEntering", THIS));
      case "haven/MCache" ->
          List.of(
              hook(
                  "getgrid\\(Lhaven/Coord;\\)L.*",
                  ENTRY,
                  "gridAsked",
                  THIS,
                  new VarInsnNode(Opcodes.ALOAD, 1)));
      case "haven/Resource" ->
          List.of(
              hook(
                  "layers?\\(Ljava/lang/Class;.*",
                  RETURN,
                  "layerAsked",
                  new InsnNode(Opcodes.DUP),
                  THIS));
      case "haven/resutil/CSprite" ->
          List.of(
              hook(
                  "addpart\\(FFFL[^;]*;L[^;]*;\\)V",
                  ENTRY,
                  "partAdded",
                  THIS,
                  new VarInsnNode(Opcodes.FLOAD, 1),
                  new VarInsnNode(Opcodes.FLOAD, 2),
                  new VarInsnNode(Opcodes.FLOAD, 3),
                  new VarInsnNode(Opcodes.ALOAD, 5)));
      case TheirParticles.RAIN, TheirParticles.SNOW ->
          List.of(
              hook("<init>.*", RETURN, "weatherMade", THIS),
              hook("mkdrop\\(F\\)V|addflake\\(\\)V", ENTRY, "particleSpawned", THIS),
              hook(
                  "addflake\\(L[^;]*;\\)V",
                  ENTRY,
                  "flakeMade",
                  THIS,
                  new VarInsnNode(Opcodes.ALOAD, 1)),
              hook("move\\(F\\)V", ENTRY, "flakesMoved", THIS, new VarInsnNode(Opcodes.FLOAD, 1)));
      case "haven/Resource$ResClassLoader" ->
          List.of(
              hook(
                  ".*",
                  after(access(Opcodes.GETFIELD, "haven/Resource$Code", "data")),
                  "servedCode"));
      default -> List.of();
    };
  }

  private static HookSite hook(
      String method, HookSite.Point point, String hook, AbstractInsnNode... arguments) {
    return HookSite.calling(Hooks.class, method, point, hook, arguments);
  }

  static byte[] apply(byte[] classFile) {
    ClassReader reader;
    try {
      classFile = LastingCalls.watch(classFile);
      reader = new ClassReader(classFile);
    } catch (IllegalArgumentException newerThanWeKnow) {
      throw new Undrivable("it has a class file of a version that hafensim cannot read");
    }
    List<HookSite> sites = new ArrayList<>(watched(reader.getClassName()));
    Map<String, String> replaced = REPLACED.getOrDefault(reader.getClassName(), Map.of());
    String constants = new String(classFile, ISO_8859_1);
    if (constants.contains("haven/Sprite$CDel")) {
      sites.add(
          hook(
              ".*",
              before(call("haven/Sprite$CDel", "delete")),
              "spriteEnding",
              new InsnNode(Opcodes.DUP)));
    }
    boolean connects = Unplugging.CLASSES.contains(reader.getClassName());
    if (reader.getClassName().equals("haven/Gob")) {
      sites.addAll(
          DirectSpriteTick.with(
              hook(
                  DirectSpriteTick.METHOD,
                  DirectSpriteTick.AFTER,
                  "overlayDone",
                  new InsnNode(Opcodes.SWAP))));
    }
    if (sites.isEmpty() && replaced.isEmpty() && !connects && !constants.contains("andom")) {
      return classFile;
    }
    ClassNode node = new ClassNode();
    reader.accept(node, 0);
    if (connects) {
      Unplugging.apply(node);
    }
    for (MethodNode method : node.methods) {
      sites.forEach(site -> site.insertInto(method));
      seed(method);
      replaced.forEach(
          (shape, hook) -> {
            if ((method.name + method.desc).matches(shape)) {
              replace(method, hook);
            }
          });
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    node.accept(writer);
    return writer.toByteArray();
  }

  private static void seed(MethodNode method) {
    for (AbstractInsnNode each : method.instructions.toArray()) {
      if (each instanceof MethodInsnNode call) {
        switch (call.owner + "." + call.name + call.desc) {
          case "java/lang/Math.random()D" -> call.owner = HOOKS;
          case "java/util/Random.<init>()V" -> {
            method.instructions.insertBefore(
                call, new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, "seed", "()J"));
            call.desc = "(J)V";
          }
          default -> {}
        }
      }
    }
  }

  /** A hook that takes an argument is given {@code this}. */
  private static void replace(MethodNode method, String hookName) {
    Method hook =
        Stream.of(Hooks.class.getMethods())
            .filter(each -> each.getName().equals(hookName))
            .findFirst()
            .orElseThrow();
    Type result = Type.getReturnType(method.desc);
    method.instructions.clear();
    method.tryCatchBlocks.clear();
    method.localVariables = null;
    if (hook.getParameterCount() > 0) {
      method.visitVarInsn(Opcodes.ALOAD, 0);
    }
    method.visitMethodInsn(
        Opcodes.INVOKESTATIC, HOOKS, hookName, Type.getMethodDescriptor(hook), false);
    if (result.getSort() == Type.OBJECT) {
      method.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
    }
    method.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }
}
