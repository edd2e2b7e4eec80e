package hafensim.internal.replay.cli;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.agent.AgentOptions;
import hafensim.internal.recorder.log.privacy.ObjectState;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.client.launch.AgentFlags;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.serve.InterfaceTrial;
import hafensim.internal.replay.serve.Keyboard;
import hafensim.internal.replay.serve.Loopback;
import hafensim.internal.replay.serve.ResourceFolder;
import hafensim.internal.replay.serve.ServedSession;
import hafensim.internal.replay.serve.Server;
import hafensim.internal.replay.serve.WholeClient;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Times;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Show a log or a scenario in a whole client, with its window and no account.",
    sortOptions = false)
final class WatchCommand extends Task {
  @Option(
      names = "--client",
      required = true,
      paramLabel = "JAR",
      description = "The client: a jar, a folder of classes or a classpath.")
  String client = "";

  @Mixin ServeOptions options = new ServeOptions();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The UDP port on 127.0.0.1. Default: a free one.")
  int port;

  @Option(
      names = "--record",
      paramLabel = "DIR",
      description = "Record the client with the agent, into this folder.")
  @Nullable Path record;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "The client's own flags, fields and settings. See docs/profiles.md.")
  @Nullable Path profile;

  @Option(
      names = "--download",
      description =
          "Make no stand-ins: the client downloads the resources that are not here, or stops.")
  boolean download;

  @Option(
      names = "--in",
      paramLabel = "DIR",
      description = "The folder to start it in. Default: that of its jar, else an empty one.")
  @Nullable Path startIn;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long the client may take to reach the world. Default: 45s.")
  String timeout = "45s";

  @Option(names = "--jvm-arg", paramLabel = "FLAG", description = ClientOptions.JVM_ARG)
  List<String> jvmArgs = new ArrayList<>();

  private long patienceNanos;

  @Override
  int run(Console console) throws IOException {
    if (startIn != null && !Files.isDirectory(startIn)) {
      throw new BadInput("cannot start the client in " + startIn + ": there is no such folder");
    }
    patienceNanos = Times.parse(timeout);
    ClientBuild build =
        new ClientBuild(
            client,
            new ClientSetup(
                ClientSetup.USUAL.patienceNanos(),
                profile,
                false,
                jvmArgs,
                List.of(),
                null,
                console::say));
    WholeClient whole = new WholeClient(build.paths());
    Source source = options.source(console);
    try (Keyboard keys = new Keyboard(System.in);
        Loopback socket = new Loopback(port)) {
      Path scratch = Files.createTempDirectory("hafensim-watch");
      try {
        List<ResourcePlace> own = options.ownPlaces(source);
        List<Path> ofTheClient = build.resources();
        List<ResourcePlace> places =
            Stream.of(own, ResourcePlace.trusted(build.paths()), ResourcePlace.trusted(ofTheClient))
                .flatMap(List::stream)
                .toList();
        // A scenario's places stay off the classpath, where any class in them could run.
        List<Path> more =
            Stream.concat(
                    own.stream().filter(ResourcePlace::trusted).map(ResourcePlace::path),
                    ofTheClient.stream())
                .toList();
        ResourceFolder folder = new ResourceFolder(scratch.resolve("res"));
        folder.addArt(places, download);
        more.stream().filter(Files::isDirectory).forEach(folder::addTrusted);
        ServedSession served =
            options.served(
                source,
                places,
                download ? null : folder,
                download ? InterfaceTrial.NONE : InterfaceTrial.of(source, build),
                true,
                console);
        List<String> flags = new ArrayList<>(List.of("-Dhaven.resdir=" + folder.root()));
        flags.addAll(whole.loginFlags(scratch));
        flags.addAll(build.profile().jvm());
        flags.addAll(jvmArgs);

        Path home = startIn != null ? startIn : Objects.requireNonNullElse(whole.home(), scratch);
        return watch(
            new ProcessBuilder(whole.command(socket.port(), served.viewing(), more, flags))
                .directory(home.toFile()),
            served,
            socket,
            keys,
            console);
      } finally {
        FileUtils.deleteQuietly(scratch.toFile());
      }
    }
  }

  private int watch(
      ProcessBuilder start, ServedSession served, Loopback socket, Keyboard keys, Console console) {
    Set<String> earlier = logs();
    console.print(Loopback.HOST + ":" + socket.port() + "\n");
    console.say(keys.help());
    Process game = start(start);
    Thread relay = new Thread(() -> relay(game, console), "hafensim client output");
    relay.setDaemon(true);
    relay.start();
    Server.Progress progress;
    long began = System.nanoTime();
    boolean leftByItself;
    int status;
    try {
      progress =
          socket.serve(
              served,
              keys,
              got -> game.isAlive() && got != Server.Progress.LEFT && !isStuck(got, served, began),
              console::say);
      leftByItself = !game.isAlive();
    } finally {
      status = WholeClient.end(game);
      awaitQuietly(relay);
    }
    if (record != null) {
      List<String> added = logs().stream().filter(name -> !earlier.contains(name)).toList();
      added.forEach(name -> console.say("recorded " + requireNonNull(record).resolve(name)));
      if (added.isEmpty()) {
        console.warn("there is no new log in " + record);
      }
    }
    boolean loggedIn = progress != Server.Progress.NO_LOGIN;
    if (!leftByItself && isStuck(progress, served, began)) {
      return console.fail(
          "after "
              + Times.format(patienceNanos)
              + " the client has "
              + (loggedIn
                  ? "logged in, but has no map view that asks for the ground"
                  : "not logged in. It has to read haven.authuser, haven.authck and haven.server or"
                      + " haven.defserv, as upstream does")
              + "; --timeout gives it longer");
    } else if (leftByItself && !loggedIn && !WholeClient.wasToldToEnd(status)) {
      return console.fail("the client ended with status " + status + " before it logged in");
    } else if (status != 0 && !WholeClient.wasToldToEnd(status) && loggedIn) {
      console.say("the client crashed, with status " + status);
      return Console.FINDING;
    }
    return ServeOptions.status(served);
  }

  /**
   * A recording that logs in by itself may sit at the list of characters for as long as it likes.
   */
  private boolean isStuck(Server.Progress progress, ServedSession served, long began) {
    return (progress == Server.Progress.NO_LOGIN
            || (progress == Server.Progress.LOGGED_IN && !served.logsInByItself()))
        && System.nanoTime() - began > patienceNanos;
  }

  private Process start(ProcessBuilder start) {
    if (record != null) {
      Path own = profile == null ? null : profile.toAbsolutePath();
      AgentOptions agent = new AgentOptions(record.toAbsolutePath(), ObjectState.SHORT_ONLY, own);
      new AgentFlags(RecordCommand.agentJar(), agent, true).addTo(start.environment());
    }
    try {
      return start.redirectErrorStream(true).start();
    } catch (IOException e) {
      throw new BadInput("cannot start the client: " + e.getMessage(), e);
    }
  }

  /** Standard output is for data alone, and what a client prints may come from the log. */
  private static void relay(Process game, Console console) {
    try (BufferedReader lines = game.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        console.about("client").say(line.replace("\t", "    "));
      }
    } catch (IOException gone) {
      // Its status says what became of it.
    }
  }

  private static void awaitQuietly(Thread relay) {
    try {
      relay.join(1000);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Set<String> logs() {
    String[] names =
        record == null ? null : record.toFile().list((unused, name) -> name.endsWith(".hlog"));
    return names == null ? Set.of() : new TreeSet<>(List.of(names));
  }
}
