package hafensim.standin;

import haven.Utils;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts the {@link StandIn} in the two ways that the official launcher and Steam's chooser do. */
public final class StandInLauncher {
  private StandInLauncher() {}

  /**
   * With no argument, it starts a second JVM and does not wait. That one is given the classes of a
   * client, and loads it beside its own.
   */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    if (arguments.length == 0) {
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      new ProcessBuilder(java, "@game.args")
          .redirectErrorStream(true)
          .redirectOutput(Path.of("game.txt").toFile())
          .start();
      return;
    }
    Files.writeString(
        Path.of("exported.txt"),
        String.valueOf(
            ModuleLayer.boot()
                .findModule("java.desktop")
                .orElseThrow()
                .isExported("sun.java2d", Utils.class.getModule())));
    URL[] chosen = {Path.of(arguments[0]).toUri().toURL(), Path.of(arguments[1]).toUri().toURL()};
    new URLClassLoader(chosen, new WithoutTheClient())
        .loadClass(StandIn.class.getName())
        .getMethod("main", String[].class)
        .invoke(null, (Object) new String[0]);
  }

  private static final class WithoutTheClient extends ClassLoader {
    private static final List<String> ITS_PACKAGES = List.of("haven", "io", "hafensim.standin");

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (ITS_PACKAGES.stream().anyMatch(each -> name.startsWith(each + "."))) {
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }

    @Override
    public @Nullable URL getResource(String name) {
      return null;
    }
  }
}
