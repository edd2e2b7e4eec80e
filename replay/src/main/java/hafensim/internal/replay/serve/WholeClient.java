package hafensim.internal.replay.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.replay.client.host.Classpath;
import hafensim.internal.replay.client.launch.AgentFlags;
import hafensim.internal.sim.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts a client with its window, logged in to our server and to nothing else. */
public final class WholeClient {
  /** Its statuses after a hang-up, Ctrl-C or a plain kill, which may reach it before we do. */
  private static final List<Integer> TOLD_TO_END = List.of(129, 130, 143);

  private static final List<String> MAIN_CLASSES = List.of("haven.MainFrame", "haven.Client");
  private static final int SECONDS_TO_LEAVE = 2;
  private static final int SECONDS_TO_END = 8;

  private final List<Path> classpath;
  private final String mainClass;

  /** Throws {@link BadInput} if it has no main class. */
  public WholeClient(List<Path> classpath) {
    this.classpath = classpath;
    this.mainClass = mainClass(classpath);
  }

  private static String mainClass(List<Path> classpath) {
    try {
      if (!classpath.isEmpty() && Files.isRegularFile(classpath.get(0))) {
        try (JarFile jar = new JarFile(classpath.get(0).toFile())) {
          Manifest manifest = jar.getManifest();
          String named =
              manifest == null ? null : manifest.getMainAttributes().getValue("Main-Class");
          if (named != null && named.startsWith("haven.")) {
            return named;
          }
        }
      }
      try (URLClassLoader files = Classpath.filesOf(classpath)) {
        for (String name : MAIN_CLASSES) {
          try (InputStream in = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
            // A fork may have both, and only one with the method's name among its constants.
            if (in != null && new String(in.readAllBytes(), ISO_8859_1).contains("\1\0\4main")) {
              return name;
            }
          }
        }
      }
    } catch (IOException e) {
      throw Inputs.unreadable(classpath.get(0).toString(), e);
    }
    throw new BadInput(
        "--client has no main class: neither "
            + String.join(" nor ", MAIN_CLASSES)
            + " is in it. Give the client's own jar, and not its launcher");
  }

  /** See {@link LoginAgent}. Takes a folder for its jar. */
  public List<String> loginFlags(Path scratch) throws IOException {
    try (URLClassLoader files = Classpath.filesOf(classpath)) {
      return LoginAgent.writeInto(scratch, files);
    }
  }

  private boolean hasMainClass(Path jar) {
    try (JarFile file = new JarFile(jar.toFile())) {
      return file.getEntry(mainClass.replace('.', '/') + ".class") != null;
    } catch (IOException e) {
      throw Inputs.unreadable(jar.toString(), e);
    }
  }

  /** A jar's own folder, since forks read files from there. Null for a folder of classes. */
  public @Nullable Path home() {
    return classpath.stream()
        .filter(each -> Files.isRegularFile(each) && hasMainClass(each))
        .findFirst()
        .map(Path::getParent)
        .orElse(null);
  }

  /**
   * The command line that starts it.
   *
   * @param places jars and folders of resources, which go after its classpath
   * @param flags the user's own. They come last, and so win.
   */
  public List<String> command(int port, Viewing viewing, List<Path> places, List<String> flags) {
    String size = viewing.width() + "x" + viewing.height();
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(AgentFlags.EXPORTS);
    Stream.of(
            // The servers, by today's names and then by those before 2026.
            "server=" + Loopback.HOST,
            "gameserv=" + Loopback.HOST + ":" + port,
            "gameport=" + port,
            "defserv=" + Loopback.HOST,
            "authserv=" + Loopback.HOST,
            "mainport=" + port,
            "hcrypt=false",
            // The display of the server's status dies with no address. Nothing listens for it here.
            "srvmon=http://" + Loopback.HOST + ":" + port + "/",
            // It then logs in by itself, but through its login screen, where forks set much up.
            "authuser=" + Login.NAME,
            "authck=00",
            // With any such property the preferences, which hold the saved login, are in memory.
            "prefs.wndsz=" + size,
            "prefs.mainwnd/size=" + size,
            // A build that is too old for that gets an empty set of its own.
            "prefspec=hafensim-watch",
            "errorurl=stderr",
            "nopreload=true")
        .forEach(property -> words.add("-Dhaven." + property));
    words.addAll(flags);
    words.add("-cp");
    words.add(
        Stream.concat(classpath.stream(), places.stream())
            .map(path -> path.toAbsolutePath().toString())
            .distinct()
            .collect(joining(File.pathSeparator)));
    words.add(mainClass);
    return words;
  }

  /**
   * Gives it time to fail or to end its log, then asks it to end, then makes it. Gives its status,
   * or 0 if we ended it.
   */
  public static int end(Process client) {
    if (hasEnded(client, SECONDS_TO_LEAVE)) {
      return client.exitValue();
    }
    client.destroy();
    if (!hasEnded(client, SECONDS_TO_END)) {
      client.destroyForcibly().onExit().join();
    }
    return 0;
  }

  public static boolean wasToldToEnd(int status) {
    return TOLD_TO_END.contains(status);
  }

  private static boolean hasEnded(Process client, int seconds) {
    try {
      return client.waitFor(seconds, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
