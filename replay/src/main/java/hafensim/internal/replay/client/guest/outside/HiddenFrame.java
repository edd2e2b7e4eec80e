package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.replay.client.guest.boot.Edits;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Panel;
import java.awt.event.WindowFocusListener;
import java.awt.event.WindowListener;
import java.awt.event.WindowStateListener;
import java.awt.image.BufferedImage;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Until May 2026 the client's {@code MainFrame} was a {@code java.awt.Frame}, which cannot be made
 * with no display. It is given this superclass instead, with the methods that it calls.
 */
public class HiddenFrame extends Panel {
  private static final long serialVersionUID = 1;

  private String title = "";

  public HiddenFrame() {}

  public HiddenFrame(String title) {
    this.title = title;
  }

  static void patch(ClassNode type) {
    if (type.name.equals("haven/MainFrame") && type.superName.equals("java/awt/Frame")) {
      Edits.reparent(type, Type.getInternalName(HiddenFrame.class));
    }
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode each : method.instructions) {
        if (each instanceof MethodInsnNode call && takesAWindow(call.desc)) {
          castArguments(method, call);
        }
      }
    }
  }

  private static boolean takesAWindow(String descriptor) {
    return descriptor.contains("Ljava/awt/Frame;") || descriptor.contains("Ljava/awt/Window;");
  }

  /** Code that passes the frame on as a window must still load. It fails only if it runs. */
  private static void castArguments(MethodNode method, MethodInsnNode call) {
    Type[] parameters = Type.getArgumentTypes(call.desc);
    Edits.underArguments(
        method,
        call,
        loads -> {
          InsnList casts = new InsnList();
          for (int i = 0; i < parameters.length; i++) {
            if (takesAWindow(parameters[i].getDescriptor())) {
              casts.add(
                  Edits.code(
                      loads.get(i),
                      new TypeInsnNode(Opcodes.CHECKCAST, parameters[i].getInternalName()),
                      new VarInsnNode(Opcodes.ASTORE, loads.get(i).var)));
            }
          }
          return casts;
        });
  }

  /** That of a picture, whose device has no full screen. */
  @Override
  public GraphicsConfiguration getGraphicsConfiguration() {
    return new BufferedImage(VirtualWindow.WIDTH, VirtualWindow.HEIGHT, BufferedImage.TYPE_INT_RGB)
        .createGraphics()
        .getDeviceConfiguration();
  }

  public String getTitle() {
    return title;
  }

  public void setTitle(String title) {
    this.title = title;
  }

  public int getExtendedState() {
    return Frame.NORMAL;
  }

  public void setExtendedState(int state) {}

  public void setResizable(boolean resizable) {}

  public void setUndecorated(boolean undecorated) {}

  public void setIconImage(Image icon) {}

  public void addWindowListener(WindowListener listener) {}

  public void addWindowFocusListener(WindowFocusListener listener) {}

  public void addWindowStateListener(WindowStateListener listener) {}

  public void pack() {}

  public void dispose() {}
}
