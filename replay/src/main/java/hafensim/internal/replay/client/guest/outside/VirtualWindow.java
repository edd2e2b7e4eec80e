package hafensim.internal.replay.client.guest.outside;

import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.Ancestry;
import hafensim.internal.replay.client.guest.boot.Edits;
import hafensim.internal.replay.client.guest.boot.InPlaceOf;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.replay.client.guest.boot.RequiredMethod;
import hafensim.internal.sim.input.Action;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Image;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** The window, the screen and the sound card that a client is given. None of them is real. */
public final class VirtualWindow {
  public static final int WIDTH = 1280;
  public static final int HEIGHT = 800;

  private static final String TOOLKIT = "haven.iosys.tk.Toolkit";

  private VirtualWindow() {}

  static void patch(ClassNode type, Ancestry ancestry) {
    switch (type.name) {
      case "haven/iosys/tk/Toolkit" -> replace(type, "instance\\(\\).*", "toolkit");
      case "haven/iosys/audio/AudioSystem" -> replace(type, "instance\\(\\).*", "audio");
      case "haven/Resource$Audio" -> replace(type, "stream\\(\\).*", "silence");
      case "haven/PUtils" ->
          replace(type, "uiscale\\(Ljava/awt/image/BufferedImage;Lhaven/Coord;\\).*", "scaled");
      case "haven/UI" -> replace(type, "maxscale\\(\\)D", "largestScale");
      case "haven/JOGLPanel" -> replace(type, "mkcaps\\(\\).*", "none");
      case "haven/UIPanel$Dispatcher" -> replace(type, "register\\(.*", "listen");
      case "haven/Steam" -> replace(type, "get\\(\\).*", "none");
      default -> {}
    }
    HiddenFrame.patch(type);
    if (type.name.equals("haven/JOGLPanel")) {
      HiddenCanvas.putUnder(type);
    } else if (type.name.equals("haven/error/ErrorGui")) {
      Edits.hollow(type);
    }
  }

  private static void replace(ClassNode type, String method, String hook) {
    Edits.replace(type, method, VirtualWindow.class, hook);
  }

  public static boolean contains(Action.Point point) {
    return point.x() >= 0 && point.y() >= 0 && point.x() < WIDTH && point.y() < HEIGHT;
  }

  public static void listen(Object dispatcher) {
    Outside.current().devices = new AwtDevices(dispatcher);
  }

  public static @Nullable Object none() {
    return null;
  }

  public static double largestScale() {
    return 2;
  }

  public static Object audio() {
    return Blanks.of(Outside.current().client, "haven.iosys.audio.AudioSystem");
  }

  /**
   * Fits a picture to the screen by its nearest pixels. The client's smooth way is a third of its
   * start.
   */
  public static BufferedImage scaled(BufferedImage picture, Object size) {
    int width = Peek.number(size, "x").intValue();
    int height = Peek.number(size, "y").intValue();
    if (width == picture.getWidth() && height == picture.getHeight()) {
      return picture;
    }
    BufferedImage fitted = new BufferedImage(width, height, BufferedImage.TYPE_4BYTE_ABGR);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        fitted.setRGB(
            x, y, picture.getRGB(x * picture.getWidth() / width, y * picture.getHeight() / height));
      }
    }
    return fitted;
  }

  /** Nobody listens, so no sound is decoded. */
  public static Object silence() {
    return Blanks.of(
        Outside.current().client,
        "haven.Audio$CS",
        (method, arguments) -> method.equals("get") ? -1 : Blanks.UNANSWERED);
  }

  /** Since May 2026, a client gets its window from one of these. */
  public static Object toolkit() {
    Outside outside = Outside.current();
    return Blanks.of(
        outside.client,
        TOOLKIT,
        (method, arguments) -> method.equals("window") ? window(outside) : Blanks.UNANSWERED);
  }

  private static Object window(Outside outside) {
    LoadedClient client = outside.client;
    String type = "haven.iosys.tk.Windeye";
    ToolkitDevices devices = new ToolkitDevices(client);
    return Blanks.of(
        client,
        type,
        (method, arguments) ->
            switch (method) {
              case "toolkit" -> toolkit();
              case "env" -> outside.renderer.environment();
              case "focused" -> true;
              case "add" -> {
                devices.listen(arguments[0]);
                outside.devices = devices;
                yield Blanks.UNANSWERED;
              }
              case "size" -> client.make(RequiredMethod.NEW_PLACE, WIDTH, HEIGHT);
              case "state" ->
                  arguments.length == 0
                      ? Peek.get(client.type(type + "$State"), "NORMAL")
                      : Blanks.UNANSWERED;
              default -> Blanks.UNANSWERED;
            });
  }

  @InPlaceOf(Toolkit.class)
  public static Cursor createCustomCursor(Toolkit toolkit, Image image, Point spot, String name) {
    return Cursor.getDefaultCursor();
  }

  @InPlaceOf(Toolkit.class)
  public static int getMaximumCursorColors(Toolkit toolkit) {
    return 256;
  }

  @InPlaceOf(Toolkit.class)
  public static Dimension getBestCursorSize(Toolkit toolkit, int width, int height) {
    return new Dimension(width, height);
  }

  @InPlaceOf(Toolkit.class)
  public static Dimension getScreenSize(Toolkit toolkit) {
    return new Dimension(WIDTH, HEIGHT);
  }

  @InPlaceOf(Toolkit.class)
  public static int getScreenResolution(Toolkit toolkit) {
    return 96;
  }

  @InPlaceOf(UIManager.class)
  public static String getSystemLookAndFeelClassName() {
    return "";
  }

  @InPlaceOf(UIManager.class)
  public static void setLookAndFeel(String name) {}

  @InPlaceOf(EventQueue.class)
  public static void invokeLater(Runnable work) {
    Outside.current().eventQueue.execute(work);
  }

  @InPlaceOf(EventQueue.class)
  public static void invokeAndWait(Runnable work) {
    work.run();
  }

  /** Swing has the same two methods as the event queue. */
  public static final class Swing {
    private Swing() {}

    @InPlaceOf(SwingUtilities.class)
    public static void invokeLater(Runnable work) {
      VirtualWindow.invokeLater(work);
    }

    @InPlaceOf(SwingUtilities.class)
    public static void invokeAndWait(Runnable work) {
      VirtualWindow.invokeAndWait(work);
    }
  }
}
