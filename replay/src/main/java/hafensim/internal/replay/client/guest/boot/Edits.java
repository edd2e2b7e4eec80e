package hafensim.internal.replay.client.guest.boot;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The ways in which a patch changes a class. A hook is a public static method of ours. */
public final class Edits {
  /** Told of each call of a constructor. */
  public interface Construction {
    /** Takes the instruction that puts the finished object on the stack, after the call. */
    void after(MethodInsnNode call, AbstractInsnNode object, boolean ofThis);
  }

  private Edits() {}

  public static MethodInsnNode call(Class<?> hooks, String hook) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(hooks),
        hook,
        Type.getMethodDescriptor(find(hooks, hook)));
  }

  private static Method find(Class<?> hooks, String hook) {
    return Stream.of(hooks.getDeclaredMethods())
        .filter(each -> each.getName().equals(hook) && Modifier.isPublic(each.getModifiers()))
        .findFirst()
        .orElseThrow();
  }

  public static InsnList code(AbstractInsnNode... instructions) {
    InsnList list = new InsnList();
    Stream.of(instructions).forEach(each -> list.add(each.clone(Map.of())));
    return list;
  }

  /** Those with a body whose name and descriptor match a regular expression. */
  public static List<MethodNode> methods(ClassNode type, String shape) {
    Pattern pattern = Pattern.compile(shape);
    return type.methods.stream()
        .filter(each -> each.instructions.size() > 0)
        .filter(each -> pattern.matcher(each.name + each.desc).matches())
        .toList();
  }

  public static void empty(MethodNode method) {
    method.instructions.clear();
    method.tryCatchBlocks.clear();
    method.localVariables = null;
  }

  /** Ends a method with 0, false or null. */
  public static void returnZero(MethodNode method) {
    Type result = Type.getReturnType(method.desc);
    method.visitInsn(
        switch (result.getSort()) {
          case Type.VOID -> Opcodes.NOP;
          case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
          case Type.LONG -> Opcodes.LCONST_0;
          case Type.FLOAT -> Opcodes.FCONST_0;
          case Type.DOUBLE -> Opcodes.DCONST_0;
          default -> Opcodes.ICONST_0;
        });
    method.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }

  /** Leaves a class whose constructors and methods do nothing. */
  public static void hollow(ClassNode type) {
    type.superName = "java/lang/Object";
    for (MethodNode method : methods(type, ".*")) {
      empty(method);
      if (method.name.equals("<init>")) {
        method.visitVarInsn(Opcodes.ALOAD, 0);
        method.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "<init>", "()V", false);
      }
      returnZero(method);
    }
  }

  /**
   * Makes a hook the whole of each method of that shape. The hook takes as many as it wants of
   * {@code this} and the method's arguments, which are objects.
   */
  public static void replace(ClassNode type, String shape, Class<?> hooks, String hook) {
    methods(type, shape).forEach(method -> replaceBody(method, hooks, hook));
  }

  private static void replaceBody(MethodNode method, Class<?> hooks, String hook) {
    empty(method);
    loadFor(method.instructions, hooks, hook);
    Type result = Type.getReturnType(method.desc);
    if (result.getSort() == Type.OBJECT) {
      method.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
    }
    method.visitInsn(result.getOpcode(Opcodes.IRETURN));
  }

  private static void loadFor(InsnList code, Class<?> hooks, String hook) {
    for (int i = 0; i < find(hooks, hook).getParameterCount(); i++) {
      code.add(new VarInsnNode(Opcodes.ALOAD, i));
    }
    code.add(call(hooks, hook));
  }

  /**
   * Has a method end at once while a hook answers true. The hook's arguments are as for {@link
   * #replace}.
   *
   * @param result what puts the method's result on the stack, if it has one
   */
  public static void skipIf(
      MethodNode method, Class<?> hooks, String hook, AbstractInsnNode... result) {
    InsnList guard = new InsnList();
    LabelNode body = new LabelNode();
    loadFor(guard, hooks, hook);
    guard.add(new JumpInsnNode(Opcodes.IFEQ, body));
    guard.add(code(result));
    guard.add(new InsnNode(Type.getReturnType(method.desc).getOpcode(Opcodes.IRETURN)));
    guard.add(body);
    guard.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
    // The body may start with a frame of its own, and two cannot share a place.
    guard.add(new InsnNode(Opcodes.NOP));
    method.instructions.insert(guard);
  }

  /** Gives a class another superclass. */
  public static void reparent(ClassNode type, String parent) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode call
            && call.getOpcode() == Opcodes.INVOKESPECIAL
            && call.owner.equals(type.superName)
            && !call.name.equals("<init>")) {
          call.owner = parent;
        }
      }
      constructions(
          method,
          (call, object, ofThis) ->
              call.owner = ofThis && call.owner.equals(type.superName) ? parent : call.owner);
    }
    type.superName = parent;
  }

  /** Finds each call of a constructor: those after {@code new}, and a constructor's first one. */
  public static void constructions(MethodNode method, Construction each) {
    Deque<Boolean> kept = new ArrayDeque<>();
    for (AbstractInsnNode step : method.instructions.toArray()) {
      if (step.getOpcode() == Opcodes.NEW) {
        kept.push(step.getNext().getOpcode() == Opcodes.DUP);
      } else if (step instanceof MethodInsnNode call && call.name.equals("<init>")) {
        if (kept.isEmpty() && method.name.equals("<init>")) {
          each.after(call, new VarInsnNode(Opcodes.ALOAD, 0), true);
        } else if (!kept.isEmpty() && kept.pop()) {
          each.after(call, new InsnNode(Opcodes.DUP), false);
        }
      }
    }
  }

  /**
   * Puts code before a call, with the call's arguments off the stack.
   *
   * @param between is given an instruction that loads each argument
   */
  public static void underArguments(
      MethodNode method, MethodInsnNode call, Function<List<VarInsnNode>, InsnList> between) {
    List<VarInsnNode> loads = new ArrayList<>();
    InsnList code = new InsnList();
    int slot = method.maxLocals;
    for (Type argument : Type.getArgumentTypes(call.desc)) {
      code.insert(new VarInsnNode(argument.getOpcode(Opcodes.ISTORE), slot));
      loads.add(new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), slot));
      slot += argument.getSize();
    }
    code.add(between.apply(loads));
    code.add(code(loads.toArray(new AbstractInsnNode[0])));
    method.instructions.insertBefore(call, code);
  }
}
