package hafensim.internal.replay.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.wire.Login;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.NeedsRealClient;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.cli.Main;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import java.awt.GraphicsEnvironment;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The two commands, with real sockets and processes. */
class WatchTest {
  private static final Path WALKS = Run.recording("walks");

  private final InputStream keys = System.in;
  @TempDir Path scratch;

  @BeforeEach
  void keepTheBuildsInputToItself() {
    System.setIn(InputStream.nullInputStream());
  }

  @AfterEach
  void giveItBack() {
    System.setIn(keys);
  }

  @Test
  void servePrintsItsAddressAndClosesItsSessionsWhenTheUserQuits() throws Exception {
    try (PipedOutputStream typed = new PipedOutputStream();
        PipedOutputStream out = new PipedOutputStream();
        BufferedReader printed =
            new BufferedReader(new InputStreamReader(new PipedInputStream(out), UTF_8))) {
      System.setIn(new PipedInputStream(typed));
      String[] words = {
        "serve", WALKS.toString(), "--port", "0", "--from", "end", "--follow", "player"
      };
      CompletableFuture<Integer> status =
          CompletableFuture.supplyAsync(
              () -> Main.run(words, out, OutputStream.nullOutputStream()));
      String address = printed.readLine();
      assertThat(address).matches("127\\.0\\.0\\.1:[1-9][0-9]*");
      String port = address.substring(address.indexOf(':') + 1);
      assertThat(Run.of("serve", WALKS, "--port", port).refused()).contains("cannot listen on");
      ProtocolClient client =
          WindowlessGame.play(
              Integer.parseInt(port),
              each -> {
                // Objects follow the login at once, but a grid only follows its request.
                if (!each.all(Input.ObjectDelta.class).isEmpty()
                    && !each.all(Input.Grid.class).isEmpty()
                    && !each.closed) {
                  type(typed, 'q');
                }
                return each.closed;
              });
      assertThat(client.all(Input.Grid.class)).hasSize(1);
      assertThat(status.get()).isZero();
    }
  }

  private static void type(OutputStream keyboard, char key) {
    try {
      keyboard.write(key);
      keyboard.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--speed,0,above 0",
    "--speed,NaN,above 0",
    "--follow,5,never has an object 5",
    "--follow,me,or player",
    "--size,big,1280x720",
    "--port,70000,65535"
  })
  void aBadOptionIsRefusedBeforeAnAddressIsPrinted(String option, String value, String why) {
    Run run = Run.of("serve", WALKS, "--port", 0, option, value);
    assertThat(run.refused()).contains(why);
    assertThat(run.out()).isEmpty();
  }

  /** With a client whose main class hands over to {@link WindowlessGame}. */
  private Run watch(Path log, Object... more) throws IOException {
    Path source =
        Files.writeString(
            scratch.resolve("Client.java"),
            "package haven; public class Client { public static void main(String[] a) throws"
                + " Exception {"
                + WindowlessGame.class.getName()
                + ".main(a); } }");
    String ours = System.getProperty("java.class.path");
    Path classes = Files.createDirectories(scratch.resolve("classes"));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    ours,
                    "-d",
                    classes.toString(),
                    source.toString()))
        .isZero();
    String needed =
        Stream.of(WindowlessGame.class, Packet.class, Input.class)
            .map(
                each ->
                    Path.of(
                            URI.create(
                                each.getProtectionDomain()
                                    .getCodeSource()
                                    .getLocation()
                                    .toString()))
                        .toString())
            .collect(joining(File.pathSeparator));
    return Run.of(
        "watch",
        log,
        "--client",
        classes + File.pathSeparator + needed,
        "--from",
        "5m",
        "--exit",
        List.of(more));
  }

  @Test
  void watchStartsTheClientOnItsServerWithNoSavedLoginAndClearsUp() throws IOException {
    // It ends as it would at a plain kill, which is no crash.
    Run run = watch(WALKS, "--jvm-arg=-Dstatus=143");
    run.ok();
    assertThat(run.err())
        .contains("logs in as " + Login.NAME, "in memory: 800x600")
        .contains("the log ends at 30s, before --from 5m")
        .containsPattern("objects [1-9]");
    assertThat(
            Path.of(run.err().replaceAll("(?s).*client: resources ([^\n]*).*", "$1")).getParent())
        .doesNotExist();
  }

  @Test
  void theClientIsGivenOnlyTheArtOfAScenariosResources() throws IOException {
    byte[] file =
        new MadeResource(1).meshes(List.of(0)).layer("code", new Packet().string("Tree")).toArray();
    Path folder = Files.createDirectory(scratch.resolve("theirs"));
    Files.write(folder.resolve("tree.res"), file);
    try (var jar = new ZipOutputStream(Files.newOutputStream(scratch.resolve("theirs.jar")))) {
      jar.putNextEntry(new ZipEntry("res/bush.res"));
      jar.write(file);
    }
    Path scenario =
        Files.writeString(
            scratch.resolve("a.yaml"),
            "{resources: [theirs, theirs.jar], given: {gob: 7, drawable: tree}, end: 1s}");
    assertThat(watch(scenario).err())
        .contains(
            "tree.res has art", "bush.res has art", "the code of tree", "--resources " + folder)
        .doesNotContain("on the classpath");
    assertThat(watch(scenario, "--resources", folder).err())
        .contains("tree.res has code", "bush.res has art");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../theirs/tree", "//127.0.0.1/tree", "file:/theirs/tree", "C:\\tree"})
  void aResourceNameThatLeadsElsewhereNeverReachesAClient(String name) throws IOException {
    Path log = scratch.resolve("a.rec");
    String escaped = name.replace("\\", "\\\\");
    Files.writeString(
        log, "0.1 rmsg 6 \\01\\00" + escaped + "\\00\\01\\00\n0.2 objd i 7 1 1 2:\\01\\00\n");
    Run run = Run.of("serve", log, "--port", 0);
    assertThat(run.refused()).contains("leads to another folder or host");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aClientThatNeverLogsInIsEndedWithTheReason() throws IOException {
    Run run = watch(WALKS, "--jvm-arg=-Ddeaf=true", "--timeout", "1s");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("after 1s the client has not logged in", "haven.authuser");
  }

  @Test
  void aCrashIsAFindingAndAClientThatCannotStartIsNot() throws IOException {
    Run crashed = watch(WALKS, "--jvm-arg=-Dstatus=127");
    assertThat(crashed.status()).isEqualTo(1);
    assertThat(crashed.err()).contains("crashed, with status 127");
    Run broken = watch(WALKS, "--jvm-arg=-Dbroken=true");
    assertThat(broken.status()).isEqualTo(2);
    assertThat(broken.err()).contains("status 3 before it logged in");
    assertThat(
            Run.of("watch", WALKS, "--client", Files.createTempDirectory(scratch, "none"))
                .refused())
        .contains("no main class");
  }

  @ParameterizedTest
  @NeedsRealClient
  @CsvSource({"walks,4", "kilns,12", "weather,20", "fields,10", "mixed-1,15"})
  void theAgentsLogOfARealClientVerifiesAndHoldsWhatWasServed(String name, int speed)
      throws IOException {
    String client = System.getProperty("hafensim.client", "");
    assumeFalse(GraphicsEnvironment.isHeadless(), "a whole client needs a display");
    System.setProperty("hafensim.launcher", Run.ROOT.resolve("hafensim").toString());
    Path logs = scratch.resolve("logs");
    List<String> home =
        Stream.of("user.home", "java.util.prefs.userRoot")
            .map(key -> "--jvm-arg=-D" + key + "=" + scratch)
            .toList();
    Run.of(
            "watch",
            Run.recording(name),
            "--client",
            client,
            "--speed",
            speed,
            "--exit",
            "--record",
            logs,
            home)
        .ok();
    Path log =
        logs.resolve(
            requireNonNull(logs.toFile().list((folder, file) -> file.endsWith(".hlog")))[0]);
    assertThat(Run.of("verify", log).ok()).startsWith("exact: ");
    List<Input> served = inputs(Run.recording(name));
    List<Input> held = inputs(log);
    // The first is the light that the view opens with.
    List<Input> world = world(held);
    assertThat(byKind(world.subList(1, world.size())))
        .isEqualTo(byKind(world(withWeatherNamedIn(held, served))));
    assertThat(frames(held)).isEqualTo(frames(served));
  }

  private static List<Input> inputs(Path log) {
    return StoredSession.of(Scenario.sourceOf(log, Logs.Options.DEFAULT, Inputs::open))
        .events()
        .stream()
        .map(Event::input)
        .toList();
  }

  /** Which names are sent depends on the resources that the client has. */
  private static List<Input> world(List<Input> inputs) {
    return ServeTest.reliable(inputs).stream()
        .filter(input -> input.kind() != InputKind.RESOURCE_NAME)
        .toList();
  }

  /** A weather that the client has no resource for is left out. */
  private static List<Input> withWeatherNamedIn(List<Input> held, List<Input> served) {
    Set<Integer> leftOut = namedIds(served);
    leftOut.removeAll(namedIds(held));
    return served.stream()
        .map(
            input ->
                input instanceof Input.WeatherChange change
                    ? new Input.WeatherChange(
                        change.incremental(),
                        change.pairs().stream()
                            .filter(
                                pair ->
                                    pair.dynamic() || !leftOut.contains(pair.resource().asInt()))
                            .toList())
                    : input)
        .toList();
  }

  private static Set<Integer> namedIds(List<Input> inputs) {
    return inputs.stream()
        .filter(Input.ResourceName.class::isInstance)
        .map(name -> ((Input.ResourceName) name).id())
        .collect(toCollection(HashSet::new));
  }

  /** Inside a frame, a log has each kind of message where that frame first read it. */
  private static Map<InputKind, List<Input>> byKind(List<Input> inputs) {
    return inputs.stream().collect(groupingBy(Input::kind));
  }

  /** What is drawn on an object depends on the resources too, so only its movement is kept. */
  private static Map<Long, List<Input.OfObject>> frames(List<Input> inputs) {
    return ServeTest.byObject(
        inputs.stream()
            .map(
                input ->
                    input instanceof Input.ObjectDelta delta
                        ? delta.with(
                            delta.attributes().stream()
                                .filter(each -> !(each instanceof Attribute.OfResource))
                                .toList())
                        : input)
            .toList());
  }
}
