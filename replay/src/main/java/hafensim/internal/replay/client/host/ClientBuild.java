package hafensim.internal.replay.client.host;

import hafensim.internal.recorder.agent.Agent;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.resource.ClientJars;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.replay.client.guest.Undrivable;
import hafensim.internal.replay.engine.RealClient;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Times;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A client to replay through.
 *
 * @param classpath as the user wrote it: a jar, a folder of classes, or several, where {@code
 *     DIR/*} is each jar in DIR
 * @param patienceNanos how long it may work on one message or frame
 */
public record ClientBuild(String classpath, long patienceNanos) implements RealClient {
  public static final long USUAL_PATIENCE = 30 * Times.SECOND;

  @Override
  public List<Path> resourceJars() {
    return ClientJars.of(paths());
  }

  @Override
  public ClientEngine start(List<Path> resources, Ordering ordering, long originNanos) {
    return new ClientEngine(this, resources, ordering, originNanos);
  }

  Undrivable undrivable(String why) {
    List<String> parts = List.of(classpath.split(File.pathSeparator, -1));
    return new Undrivable(
        classpath,
        "cannot drive the client "
            + parts.get(0)
            + (parts.size() > 1 ? File.pathSeparator + "..." : "")
            + ": "
            + why);
  }

  /** Throws {@link Undrivable} for one that is not there, as after a build that failed. */
  public List<Path> paths() {
    List<Path> paths = new ArrayList<>();
    for (String part : classpath.strip().split(File.pathSeparator, -1)) {
      boolean eachJar = part.matches("(.*[/\\\\])?\\*");
      File place = new File(eachJar ? part.substring(0, part.length() - 1) + "." : part);
      if (part.isEmpty()) {
        continue;
      }
      if (!place.exists()) {
        throw undrivable("there is no " + part + Suggestions.neighbour(place.toPath()));
      }
      File[] files =
          eachJar
              ? place.listFiles((folder, name) -> name.matches("(?i).*\\.jar"))
              : new File[] {place};
      Stream.of(Objects.requireNonNullElse(files, new File[0]))
          .map(file -> file.toPath().toAbsolutePath().normalize())
          .sorted()
          .forEach(paths::add);
    }
    return paths;
  }

  /**
   * Which build the agent takes it for. Throws {@link BadInput} if the agent cannot record it. None
   * of its code runs.
   */
  public String recognise() {
    List<URL> urls = new ArrayList<>();
    try {
      for (Path path : paths()) {
        urls.add(path.toUri().toURL());
      }
      try (URLClassLoader loader = new URLClassLoader(urls.toArray(new URL[0]), null)) {
        return Agent.recognise(loader);
      }
    } catch (IOException e) {
      throw Inputs.unreadable(classpath, e);
    }
  }
}
