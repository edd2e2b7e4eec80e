package hafensim.internal.replay.client.host;

import hafensim.internal.recorder.agent.Agent;
import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.profile.Line;
import hafensim.internal.recorder.profile.Profile;
import hafensim.internal.recorder.profile.Profiles;
import hafensim.internal.recorder.proto.LinkProto.Start;
import hafensim.internal.recorder.resource.ClientJars;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.YamlFile;
import hafensim.internal.replay.client.guest.boot.Undrivable;
import hafensim.internal.replay.client.guest.link.StartCodec;
import hafensim.internal.replay.engine.RealClient;
import hafensim.internal.replay.engine.SessionStart;
import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Schema;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** A client to replay through, with its profile. */
public final class ClientBuild implements RealClient {

  private final String classpath;
  private final ClientSetup setup;
  private final Map<String, Boolean> texts = new ConcurrentHashMap<>();
  private @Nullable Profile profile;
  private @Nullable SortedSet<String> classNames;

  /** Tells a JVM whether the classes that it has already patched are this build's. */
  final UUID identity = UUID.randomUUID();

  /**
   * Takes the classpath as the user wrote it: a jar, a folder of classes, or several, where {@code
   * DIR/*} is each jar in DIR.
   */
  public ClientBuild(String classpath, ClientSetup setup) {
    this.classpath = classpath;
    this.setup = setup;
  }

  public String classpath() {
    return classpath;
  }

  public ClientSetup setup() {
    return setup;
  }

  /** What a command line needs in order to run on it too, each word after a space. */
  public String options() {
    return " --client " + Plain.argument(classpath) + setup.options();
  }

  /** The shipped one that matches it, and the user's. */
  public synchronized Profile profile() {
    if (profile == null) {
      profile = inspect(loader -> Profiles.of(loader, setup.profile(), setup.reference()));
    }
    return profile;
  }

  /** Lists the classes on its classpath. */
  public synchronized SortedSet<String> classNames() {
    if (classNames == null) {
      classNames = ClassFiles.in(paths());
    }
    return classNames;
  }

  /** Whether its code has that string written out. */
  public boolean hasText(String text) {
    return texts.computeIfAbsent(text, key -> ClassFiles.haveString(paths(), key));
  }

  JvmFlags jvmFlags() {
    return new JvmFlags(Stream.concat(profile().jvm().stream(), setup.jvmArgs().stream()).toList());
  }

  /** How many replays of it may run side by side. A debugger follows one. */
  public int mostAtOnce() {
    return setup.debugging() == null ? Integer.MAX_VALUE : 1;
  }

  /** Starts it only to see that it can be driven, so no debugger is waited for. */
  public Provenance probe() {
    try (ClientEngine engine =
        new ClientEngine(this, setup.withoutDebugging(), List.of(), SessionStart.USUAL)) {
      return engine.provenance();
    }
  }

  /** The user's profile as it is written, or null if there is none. */
  public @Nullable String ownProfileText() {
    Path file = setup.profile();
    if (file != null) {
      return Inputs.readText(file, YamlFile.MAX_CHARACTERS);
    }
    return inspect(
            loader ->
                Optional.ofNullable(loader.getResourceAsStream(Profile.FILE_NAME))
                    .map(in -> Inputs.readText(Profile.FILE_NAME, in, YamlFile.MAX_CHARACTERS)))
        .orElse(null);
  }

  @Override
  public void say(String line) {
    setup.say().accept(line);
  }

  @Override
  public Schema schema() {
    return profile().schema();
  }

  @Override
  public List<Path> resources() {
    List<Path> named = profile().resources().stream().map(Profile.NamedPath::existing).toList();
    return Stream.of(setup.resources(), named, ClientJars.of(paths()))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public ClientEngine start(List<ResourcePlace> resources, SessionStart start) {
    ClientEngine engine = new ClientEngine(this, setup, resources, start);
    List<String> mistakes = engine.mistakes();
    if (!mistakes.isEmpty()) {
      engine.close();
      throw new BadInput(
          mistakes.get(0)
              + (mistakes.size() == 1 ? "" : " (`hafensim doctor` lists the other wrong lines)"));
    }
    return engine;
  }

  /** The request that starts a session in a guest. */
  Start startOf(List<ResourcePlace> resources, SessionStart session) {
    Start.Builder first =
        StartCodec.encode(session, resources, profile()).setBuild(identity.toString());
    paths().forEach(path -> first.addClasspath(path.toAbsolutePath().toString()));
    ownFiles().forEach(path -> first.addOwnFiles(path.toString()));
    return first.build();
  }

  /** What the profile's {@code files:} name, beside the first part of the classpath that has it. */
  List<Path> ownFiles() {
    List<Path> found = new ArrayList<>();
    for (Line name : profile().files()) {
      Optional<Path> file =
          paths().stream()
              .map(part -> part.resolveSibling(name.text()))
              .filter(Files::exists)
              .findFirst();
      if (file.isEmpty() && !name.optional()) {
        throw name.place().error("there is no " + name.text() + " beside the client's jar");
      }
      file.ifPresent(found::add);
    }
    return found;
  }

  Undrivable undrivable(String why) {
    List<String> parts = Classpath.parts(classpath);
    return new Undrivable(
        classpath,
        "cannot run the client "
            + parts.stream().findFirst().orElse("")
            + (parts.size() > 1 ? File.pathSeparator + "..." : "")
            + ": "
            + why);
  }

  /** Throws {@link Undrivable} for one that is not there, as after a build that failed. */
  public List<Path> paths() {
    List<Path> paths = new ArrayList<>();
    for (String part : Classpath.parts(classpath)) {
      boolean eachJar = part.matches("(.*[/\\\\])?\\*");
      File place = new File(eachJar ? part.substring(0, part.length() - 1) + "." : part);

      if (!place.exists()) {
        throw undrivable("there is no " + part + Suggestions.neighbour(place.toPath()));
      }
      String misplaced = eachJar ? null : ClassFiles.misplacedIn(place.toPath());
      if (misplaced != null) {
        throw undrivable(
            "Java would pass over "
                + part
                + ", since its "
                + misplaced
                + " is not in the folder of its package; name the folder that holds the packages");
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
    return inspect(Agent::recognise);
  }

  private <T> T inspect(IOFunction<ClassLoader, T> reader) {
    try (URLClassLoader loader = Classpath.filesOf(paths())) {
      return reader.apply(loader);
    } catch (IOException e) {
      throw Inputs.unreadable(classpath, e);
    }
  }
}
