package hafensim.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * The stand-in client in the shapes of older builds. Each is its source with a few edits, so the
 * rules stay the model's and only the shape differs.
 */
public final class OldStandIn {
  private static final Path SOURCES = Run.ROOT.resolve("replay/src/test/java");

  /** By the class's simple name. */
  private final Map<String, String> sources = new TreeMap<>();

  private OldStandIn() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.toList()) {
        String path = SOURCES.relativize(file).toString().replace('\\', '/');
        if (path.matches("(haven/.*|io/.*|hafensim/standin/(StandIn|Script))\\.java")) {
          sources.put(path.replaceAll(".*/|\\.java", ""), Files.readString(file));
        }
      }
    }
    sources.remove("Snow");
  }

  /** It has no {@code Transport}, keeps an overlay's bytes as a message, and has no newer tags. */
  public static Path of2024(Path scratch) throws IOException {
    OldStandIn old = new OldStandIn();
    old.tags("1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16");
    old.sources.remove("Transport");
    old.edit("Session", "Transport", "Connection");
    old.edit("Connection", "Transport.Callback", "Callback");
    old.edit(
        "Connection",
        "class Connection \\{",
        "$0 interface Callback { void handle(PMessage m); void handle(OCache.ObjDelta d); }");
    old.edit(
        "OCache",
        "byte\\[] bytes\\) \\{\\s*super\\(type, bytes",
        "Message in, int size) { super(type, in.bytes(size)");
    old.edit("Script", "bytes\\(parts\\[1]\\)", "new PMessage(0, $0), $0.length");
    old.edit("StandIn", "new byte\\[10]", "new PMessage(0, $0), 10");
    old.edit("OCache", "byte\\[] sdt;", "Message sdt;");
    old.edit("OCache", "sdt = state", "sdt = new Message(state)");
    old.edit("Attributes", "sm.sdt, state", "sm.sdt.rbuf, state");
    old.edit("Attributes", "sm.sdt = state", "sm.sdt = new Message(state)");
    old.edit("Glob", "create\\((Resource )?res, ", "create(");
    old.edit("MadeUp", "\\(unused, arguments\\) -> weather", "arguments -> weather");
    return old.compile(scratch);
  }

  /** It has every older way that there is. */
  public static Path of2022(Path scratch) throws IOException {
    OldStandIn old = new OldStandIn();
    old.tags("1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16");
    old.readerThread();
    old.plainAttributes();
    old.plainOverlays();
    old.smoothingClock();
    old.weatherClasses();
    old.awtWindow();
    return old.compile(scratch);
  }

  private void tags(String codes) {
    edit(
        "Message",
        "class Message \\{",
        "$0 static final int " + codes.replaceAll("\\d+", "T_$0 = $0") + ";");
    edit("Message", "case 5, 35", "case 5");
  }

  private void readerThread() {
    sources.keySet().removeAll(List.of("Transport", "Connection"));
    edit("Client", "new Connection\\(\\), ", "");
    edit("Session", "(?s)private final class Listener.*?\n  }", "String state = \"connecting\";");
    edit("Session", "Connection connection, ", "");
    edit(
        "Session",
        "connection.add.*",
        "Object socket = new java.net.DatagramSocket(); rworker.start();");
    edit("Session", "notifyAll\\(\\);", "");
    edit(
        "Session",
        "(?s)@SuppressWarnings\\S*[^\n]*\n  public void handlerel.*?\n  }",
        """
        final Thread rworker = new RWorker();
        public void feed(PMessage message) { ((RWorker) rworker).handlerel(message); }
        class RWorker extends Thread {
          public void run() { Runtime.getRuntime().halt(3); }
          $0
        }\
        """);
    edit("Session", "boolean closed;|closed = true;", "");
    edit("StandIn", "handlerel", "feed");
  }

  private void plainAttributes() {
    edit("OCache", "(?s)public static final class AttrDelta.*?\n  }", "");
    edit("OCache", "Gob gob, AttrDelta", "Gob gob, Message");
    edit("OCache", "AttrDelta", "PMessage");
    edit("OCache", "public int initframe;", "");
    edit("OCache", "delta.initframe", "(delta.fl & 1) * delta.frame");
    edit("OCache", "private final Delta attributes.*", "");
    edit(
        "OCache",
        "attributes.apply.*",
        "Delta kind = new Attributes(pending.element().type);"
            + " kind.apply(object, pending.element().clone());");
    edit(
        "PMessage",
        "public final int type;",
        "$0 public Message clone() { return new Message(rbuf); }");
    edit(
        "Attributes",
        "implements OCache.Delta \\{",
        "$0 int type; Attributes(int type) { this.type = type; }");
    edit("Attributes", "OCache.AttrDelta", "Message");
    edit("Attributes", "attribute.type", "type");
    edit("Attributes", "attribute.old", "false");
    edit("Script", "int bits = ", "$0(init ? 1 : 0) | ");
    edit("Script", "delta.initframe = .*", "");
    List.of("Script", "StandIn")
        .forEach(name -> edit(name, "OCache.AttrDelta\\(delta, ", "PMessage("));
  }

  /** An overlay has no tick and no maker of its sprite, and the object owns every sprite. */
  private void plainOverlays() {
    edit("Gob", "final OCache.OlSprite sm;", "final Resource res; Message sdt;");
    edit("Gob", "this.sm = new .*", "this.res = res; this.sdt = new Message(state);");
    edit("Gob", "this.sm = null", "this.res = null");
    edit("Gob", "(?s)boolean tick\\(double dt\\).*?}", "");
    edit("Gob", "overlay.tick", "overlay.spr.tick");
    edit("Gob", "Node, Clickable", "Node, Clickable, Sprite.Owner");
    edit("MadeUp", "\\(\\(Gob.Overlay\\) owner\\).id", "0");
    edit("Attributes", "sm.sdt, state", "sdt.rbuf, state");
    edit("Attributes", "sm.sdt = state", "sdt = new Message(state)");
    List.of("Gob", "Drawable")
        .forEach(name -> edit(name, "Sprite.create\\(this", "Sprite.create(gob"));
    List.of("Gob", "Drawable", "Attributes").forEach(name -> edit(name, "rres", "source"));
  }

  /** Each call goes half of the way to the server's time. No path of a profile may make one. */
  private void smoothingClock() {
    edit("Glob", "double gtime;", "double rgtime;");
    edit("Glob", "double sgtime;", "double time;");
    edit("Glob", "double [cs]timefac = 3;|tickgtime\\(now, dt\\);", "");
    edit("Glob", "(?s)private void (tickgtime|updgtime).*?\n  }", "");
    edit("Glob", "updgtime\\(.*", "time = real(values[0]); epoch = Utils.rtime();");
    edit(
        "Glob",
        "return Utils.faulty\\(\"globtime.*",
        """
        if (java.util.Arrays.toString(new Error().getStackTrace()).contains(".profile.")) {
          Runtime.getRuntime().halt(3);
        }
        return rgtime = (rgtime + time) / 2;\
        """);
    edit("MapView", "void tick\\(\\) \\{", "$0 glob.globtime();");
  }

  private void weatherClasses() {
    edit("Glob", "\\(\\(Weather.Factory\\) res.*raw\\)", "res.weather(raw)");
    edit("Glob", "interface Factory", "interface Maker");
    edit("MadeUp", "Weather.Factory", "Weather.Maker");
    edit(
        "Resource", "class CodeEntry \\{", "$0 final Map<String, Class<?>> lpe = new HashMap<>();");
    edit(
        "Resource",
        "private Object make\\(",
        """
        Glob.Weather weather(Object[] raw) {
          if (code("wtr") instanceof Glob.Weather.Maker madeUp) {
            return madeUp.create(this, raw);
          }
          try {
            Class<?> type = layers(CodeEntry.class).get(0).lpe.get("wtr");
            return (Glob.Weather) type.getConstructor(Object[].class).newInstance((Object) raw);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        }
        $0\
        """);
  }

  /** Its window is AWT's, with one of JOGL's canvases, and its renderer is a class. */
  private void awtWindow() {
    sources.keySet().removeAll(List.of("Toolkit", "Windeye"));
    edit("Client", "import haven.iosys.*", "");
    edit(
        "Client",
        "(?s)Windeye window.*?window.env.*?;",
        "Environment renderer = new MainFrame().panel.env;");
    edit("Client", "listenTo\\(window", "listenTo(");
    edit("Controls", "import haven.iosys.tk.(Toolkit|Windeye);", "");
    edit(
        "Controls",
        "(?s)listenTo.*?\n  }",
        "listenTo() { new UIPanel.Dispatcher(this).register(); }");
    edit("Controls", "(?s)private void take.*?\n  }", "");
    edit("Client", "void main", "void play");
    sources.put(
        "MainFrame",
        """
        package haven;
        public class MainFrame extends java.awt.Frame {
          final JOGLPanel panel = new JOGLPanel();
          MainFrame() { super("stand-in"); add(panel); pack(); setVisible(true); }
          public static void main(String[] arguments) throws Exception { Client.play(arguments); }
        }
        class JOGLPanel extends GLCanvas {
          haven.render.gl.GLEnvironment env;
          JOGLPanel() {
            super(mkcaps(), null, null);
            addGLEventListener(new Object() {
              void reshape(GLAutoDrawable canvas, int x, int y, int width, int height) {}
            });
          }
          static Object mkcaps() { throw new AssertionError(); }
        }
        interface GLAutoDrawable {}
        class GLCanvas extends java.awt.Canvas {
          GLCanvas(Object caps, Object chooser, Object device) { throw new AssertionError(); }
          void addGLEventListener(Object listener) {}
        }\
        """);
    sources.put(
        "GLEnvironment",
        """
        package haven.render.gl;
        import haven.render.*;
        public class GLEnvironment implements Environment {
          public Render render() { throw new AssertionError(); }
          public void submit(Render picture) { throw new AssertionError(); }
        }
        class GLRender implements Render {
          public void draw(Object what) { throw new AssertionError(); }
        }\
        """);
  }

  private void edit(String name, String pattern, String replacement) {
    assertThat(sources.get(name)).as("an older shape edits " + name).containsPattern(pattern);
    sources.put(name, sources.get(name).replaceAll(pattern, replacement));
  }

  private Path compile(Path scratch) throws IOException {
    edit("Trespass", ".*org.sqlite.*", "");
    Path folder = Files.createTempDirectory(scratch, "old");
    List<String> arguments =
        new ArrayList<>(
            List.of("-proc:none", "-g", "-cp", folder.toString(), "-d", folder.toString()));
    for (Map.Entry<String, String> each : sources.entrySet()) {
      arguments.add(
          Files.writeString(folder.resolve(each.getKey() + ".java"), each.getValue()).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(UTF_8)).isZero();
    return folder;
  }
}
