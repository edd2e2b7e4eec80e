package hafensim.internal.replay.client.guest;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.profile.Profiles;
import hafensim.internal.recorder.resource.ResourceFinder;
import hafensim.internal.replay.client.guest.drive.Driver;
import hafensim.internal.replay.client.guest.outside.Isolation;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the benchmark holds {@code --client} against: one JVM that gives a client its messages, and
 * ticks it and its scene 60 times a second. Nothing is read, sent or printed.
 */
public final class BareLoop {
  private static final int FPS = 60;

  private BareLoop() {}

  /** Takes a log, and each part of the client's classpath. */
  public static void main(String[] arguments) throws IOException {
    Isolation.enter();
    List<Path> classpath = Stream.of(arguments).skip(1).map(Path::of).toList();
    URL[] urls = new URL[classpath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classpath.get(i).toUri().toURL();
    }
    Driver driver =
        new Driver(
            classpath,
            Profiles.of(new URLClassLoader(urls, null), null, false),
            new ResourceFinder(List.of()),
            SessionStart.USUAL);
    driver.begin();
    try (Log log = Logs.open(Path.of(arguments[0]), Logs.Options.DEFAULT)) {
      long frame = 1;
      for (Event event = log.next(); ; event = log.next()) {
        long until = event == null ? log.ending().nanos() + 1 : event.nanos();
        for (; frame * Times.SECOND / FPS < until; frame++) {
          driver.frame(frame * Times.SECOND / FPS, List.of());
        }
        if (event == null) {
          break;
        }
        driver.apply(event);
      }
    }
    // The client may have left threads.
    Runtime.getRuntime().halt(0);
  }
}
