package hafensim.internal.replay.client.guest.outside;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A renderer that discards all that it is given. The client's loop asks it for a new picture at the
 * top of each frame, and waits there until the replay has a frame for it.
 */
public final class Renderer {
  /** Until May 2026 the loop named these classes, and not the interfaces. */
  private static final String GL_ENVIRONMENT = "haven/render/gl/GLEnvironment";

  private static final String JOGL_ENVIRONMENT = "haven/render/jogl/JOGLEnvironment";
  private static final String GL_RENDER = "haven/render/gl/GLRender";
  private static final Set<String> GL = Set.of(GL_ENVIRONMENT, JOGL_ENVIRONMENT, GL_RENDER);

  private final LoadedClient client;
  private final Scheduler scheduler;
  private final Map<String, Object> parts = new HashMap<>();
  private boolean gl;

  /** The picture that the loop is drawing. Any other is a part of it. */
  private @Nullable Object picture;

  private boolean frameWanted;
  private boolean waiting;

  Renderer(LoadedClient client, Scheduler scheduler) {
    this.client = client;
    this.scheduler = scheduler;
  }

  static void patch(ClassNode type, Ancestry ancestry) {
    if (GL.contains(type.name)) {
      Edits.methods(type, "[^<].*").stream()
          .filter(each -> (each.access & Opcodes.ACC_STATIC) == 0)
          .forEach(Renderer::forward);
    }
  }

  /** Passes on the name, and the first argument if that is an object. */
  private static void forward(MethodNode method) {
    Type result = Type.getReturnType(method.desc);
    Edits.empty(method);
    method.visitLdcInsn(method.name + (method.name.equals("caps") ? " of GL" : ""));
    method.instructions.add(
        method.desc.startsWith("(L")
            ? new VarInsnNode(Opcodes.ALOAD, 1)
            : new InsnNode(Opcodes.ACONST_NULL));
    method.instructions.add(Edits.call(Renderer.class, "called"));
    if (result.getSort() == Type.OBJECT) {
      method.visitTypeInsn(Opcodes.CHECKCAST, result.getInternalName());
      method.visitInsn(Opcodes.ARETURN);
    } else if (result.getSort() == Type.BOOLEAN) {
      // It is asked only whether something is compatible with it.
      method.visitInsn(Opcodes.ICONST_1);
      method.visitInsn(Opcodes.IRETURN);
    } else {
      Edits.returnZero(method);
    }
  }

  public static @Nullable Object called(String method, @Nullable Object argument) {
    Object answer = Outside.current().renderer.answer(method, argument);
    return Blanks.UNANSWERED.equals(answer) ? null : answer;
  }

  /** For a loop that names the interfaces. */
  Object environment() {
    return part("Environment");
  }

  /** For a loop that names the classes. */
  Object glEnvironment() {
    gl = true;
    String newer = JOGL_ENVIRONMENT.replace('/', '.');
    Object made =
        client.unconstructed(client.has(newer) ? newer : GL_ENVIRONMENT.replace('/', '.'));
    parts.put("Environment", made);
    return made;
  }

  private Object part(String name) {
    return parts.computeIfAbsent(name, this::make);
  }

  private Object make(String name) {
    return Blanks.of(
        client,
        "haven.render." + name,
        (method, arguments) -> answer(method, arguments.length == 0 ? null : arguments[0]));
  }

  private @Nullable Object answer(String method, @Nullable Object argument) {
    return switch (method) {
      case "render" -> render();
      case "submit", "fence" -> submit(argument);
      case "env" -> environment();
      case "drawlist" -> part("DrawList");
      case "compatible" -> true;
      case "caps of GL" -> parts.computeIfAbsent(method, key -> glCapabilities());
      case "draw", "draw1", "pget", "asyncadd", "syncadd" -> null;
      default -> Blanks.UNANSWERED;
    };
  }

  private Object glCapabilities() {
    Object made = client.unconstructed(GL_ENVIRONMENT.replace('/', '.') + "$Caps");
    Stream.of("vendor", "version", "renderer").forEach(name -> Peek.set(made, name, "none"));
    return made;
  }

  private Object render() {
    Object made = gl ? client.unconstructed(GL_RENDER.replace('/', '.')) : make("Render");
    Runner runner = Runner.current();
    if (picture == null && runner != null && scheduler.isLoop(runner)) {
      waiting = true;
      runner.pauseUninterruptibly(() -> frameWanted);
      waiting = false;
      frameWanted = false;
      picture = made;
    }
    return made;
  }

  /** Nothing is drawn, so a fence is passed at once. */
  private @Nullable Object submit(@Nullable Object work) {
    if (work != null && work.equals(picture)) {
      picture = null;
    } else if (work instanceof Runnable fence) {
      fence.run();
    } else if (Peek.is(work, "haven.render.gl.Fence")) {
      Stream.of(requireNonNull(work).getClass().getDeclaredMethods())
          .filter(method -> method.getName().equals("run"))
          .forEach(method -> LoadedClient.invoke(method, work, (Object) null));
    }
    return null;
  }

  /** Whether the client's loop stands at the top of a frame. */
  public boolean isBetweenFrames() {
    return waiting && !frameWanted;
  }

  /** Lets the client's loop go round once. Gives false if it never comes back to the top. */
  public boolean runFrame() {
    frameWanted = true;
    return scheduler.settleUntil(this::isBetweenFrames);
  }
}
