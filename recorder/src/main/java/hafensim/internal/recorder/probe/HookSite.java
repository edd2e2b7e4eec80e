package hafensim.internal.recorder.probe;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * A place in the client's code, and the hook call to insert there. The inserted code has no branch
 * and leaves the stack unchanged, so the method's stack map stays valid.
 *
 * @param method a regular expression for its name and descriptor
 * @param code loads the hook's arguments and calls it
 */
public record HookSite(String method, Point point, List<AbstractInsnNode> code, boolean required) {
  /** The instructions of a method that the code goes before. */
  public interface Point {
    List<AbstractInsnNode> in(MethodNode method);

    default Point first() {
      return method -> in(method).stream().limit(1).toList();
    }
  }

  public static final Point ENTRY = method -> List.of(method.instructions.getFirst());
  public static final Point RETURN =
      before(each -> each.getOpcode() >= Opcodes.IRETURN && each.getOpcode() <= Opcodes.RETURN);

  /** Where any exception leaves the method. It adds a handler that throws it again. */
  public static final Point THROW =
      method -> {
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        method.instructions.insert(start);
        method.instructions.add(handler);
        method.visitFrame(
            Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
        method.visitInsn(Opcodes.ATHROW);
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
        return List.of(method.instructions.getLast());
      };

  /** While the lock is still held. */
  public static final Point UNLOCK = before(each -> each.getOpcode() == Opcodes.MONITOREXIT);

  public static Point before(Predicate<AbstractInsnNode> test) {
    return method -> Stream.of(method.instructions.toArray()).filter(test).toList();
  }

  public static Point after(Predicate<AbstractInsnNode> test) {
    return method -> before(test).in(method).stream().map(AbstractInsnNode::getNext).toList();
  }

  public static Point catching(String type) {
    return method ->
        method.tryCatchBlocks.stream()
            .filter(block -> type.equals(block.type))
            .map(HookSite::firstOfHandler)
            .distinct()
            .toList();
  }

  private static AbstractInsnNode firstOfHandler(TryCatchBlockNode block) {
    AbstractInsnNode first = block.handler;
    while (first.getOpcode() < 0) {
      first = first.getNext();
    }
    return first;
  }

  public static Predicate<AbstractInsnNode> call(String owner, String name) {
    return each ->
        each instanceof MethodInsnNode call && call.owner.equals(owner) && call.name.equals(name);
  }

  public static Predicate<AbstractInsnNode> access(int opcode, String owner, String name) {
    return each ->
        each instanceof FieldInsnNode field
            && field.getOpcode() == opcode
            && field.owner.equals(owner)
            && field.name.equals(name);
  }

  /** Calls a public static method of the hooks' class. */
  public static HookSite calling(
      Class<?> hooks, String method, Point point, String hook, AbstractInsnNode... arguments) {
    String descriptor =
        Stream.of(hooks.getMethods())
            .filter(each -> each.getName().equals(hook))
            .map(Type::getMethodDescriptor)
            .findFirst()
            .orElseThrow();
    AbstractInsnNode call =
        new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(hooks), hook, descriptor);
    return new HookSite(
        method, point, Stream.concat(Stream.of(arguments), Stream.of(call)).toList(), true);
  }

  /** Gives a copy that a client may lack. */
  public HookSite optional() {
    return new HookSite(method, point, code, false);
  }

  /** Returns whether the place was found. */
  public boolean insertInto(MethodNode target) {
    if (target.instructions.size() == 0 || !(target.name + target.desc).matches(method)) {
      return false;
    }
    List<AbstractInsnNode> places = point.in(target);
    for (AbstractInsnNode place : places) {
      InsnList copy = new InsnList();
      code.forEach(each -> copy.add(each.clone(Map.of())));
      target.instructions.insertBefore(place, copy);
    }
    return !places.isEmpty();
  }
}
