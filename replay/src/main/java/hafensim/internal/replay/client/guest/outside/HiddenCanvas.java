package hafensim.internal.replay.client.guest.outside;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import java.awt.Canvas;
import java.awt.Dimension;
import java.lang.reflect.Executable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Until May 2026 the client's {@code JOGLPanel} was one of JOGL's canvases. It is given this
 * superclass instead, which hands it the {@link Renderer} and its size as JOGL would have.
 */
public class HiddenCanvas extends Canvas {
  private static final long serialVersionUID = 1;
  private static final String OBJECT = "Ljava/lang/Object;";

  /** Takes what JOGL's constructor takes. */
  public HiddenCanvas(Object capabilities, Object chooser, Object device) {}

  static void putUnder(ClassNode panel) {
    String name = Type.getInternalName(HiddenCanvas.class);
    Edits.reparent(panel, name);
    for (MethodNode method : panel.methods) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode call
            && (call.name.equals("addGLEventListener")
                || (call.name.equals("<init>") && call.owner.equals(name)))) {
          call.desc = "(" + OBJECT.repeat(Type.getArgumentCount(call.desc)) + ")V";
        }
      }
    }
  }

  public void addGLEventListener(Object listener) {
    Peek.set(this, "env", Outside.current().renderer.glEnvironment());
    Executable reshape =
        LoadedClient.find(listener.getClass(), "reshape(GLAutoDrawable, int, int, int, int)");
    LoadedClient.invoke(
        requireNonNull(reshape), listener, null, 0, 0, VirtualWindow.WIDTH, VirtualWindow.HEIGHT);
  }

  @Override
  public Dimension getSize() {
    return new Dimension(VirtualWindow.WIDTH, VirtualWindow.HEIGHT);
  }
}
