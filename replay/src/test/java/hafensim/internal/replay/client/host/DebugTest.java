package hafensim.internal.replay.client.host;

import static hafensim.internal.replay.StandInBuild.SOUND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.DoubleValue;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.VMStartEvent;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * A real debugger attaches to the stand-in client, whose frames are a quarter of a second apart.
 */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DebugTest {
  private static final Pattern WAITS =
      Pattern.compile("waits (.*) for a debugger at 127\\.0\\.0\\.1:([0-9]+)\n");

  @TempDir Path scratch;

  /** A command that runs while the test debugs it. */
  private static final class Debugged {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final CompletableFuture<Integer> status;
    private int attached;

    Debugged(List<String> words) {
      String[] all =
          Stream.concat(words.stream(), Stream.of("--debug-port", "0")).toArray(String[]::new);
      status =
          CompletableFuture.supplyAsync(
              () -> Main.run(all, out, err), work -> new Thread(work).start());
    }

    List<MatchResult> waits() {
      return WAITS.matcher(err.toString(UTF_8)).results().toList();
    }

    int port() throws InterruptedException {
      while (waits().size() <= attached) {
        assertThat(status).as(() -> err.toString(UTF_8) + out.toString(UTF_8)).isNotDone();
        Thread.sleep(20);
      }
      return Integer.parseInt(waits().get(attached).group(2));
    }

    VirtualMachine attach() throws Exception {
      AttachingConnector socket =
          Bootstrap.virtualMachineManager().attachingConnectors().stream()
              .filter(each -> each.name().equals("com.sun.jdi.SocketAttach"))
              .findFirst()
              .orElseThrow();
      Map<String, Connector.Argument> address = socket.defaultArguments();
      address.get("hostname").setValue("127.0.0.1");
      address.get("port").setValue(Integer.toString(port()));
      attached++;
      VirtualMachine jvm = socket.attach(address);
      assertThat(jvm.eventQueue().remove().eventIterator().next()).isInstanceOf(VMStartEvent.class);
      return jvm;
    }

    Run finish() {
      return new Run(status.join(), out.toString(UTF_8), err.toString(UTF_8));
    }
  }

  private String scenario(String name, String checks) throws IOException {
    return Files.writeString(
            scratch.resolve(name + ".yaml"),
            "fps: 4\ngiven: {at: 1.125s, tm: 1000}\nend: 5s\n" + checks)
        .toString();
  }

  private static List<String> offered(Run run) {
    String line =
        (run.out() + run.err())
            .lines()
            .filter(each -> each.contains("debug it: hafensim "))
            .findFirst()
            .orElseThrow(() -> new AssertionError(run));
    return Run.words(line.replaceFirst(".*debug it: hafensim ", ""));
  }

  /** Runs to a plain breakpoint in the method, and gives the time of the frame before. */
  private static double breakIn(String method, VirtualMachine jvm) throws Exception {
    ReferenceType glob = jvm.classesByName("haven.Glob").get(0);
    jvm.eventRequestManager()
        .createBreakpointRequest(glob.methodsByName(method).get(0).location())
        .enable();
    jvm.resume();
    BreakpointEvent hit = (BreakpointEvent) jvm.eventQueue().remove().eventIterator().next();
    ObjectReference self = hit.thread().frame(0).thisObject();
    return ((DoubleValue) self.getValue(glob.fieldByName("lastFrame"))).value();
  }

  /** Also checks that the replay then ends as it did with no debugger. */
  private static void stopsAfter(double seconds, String method, Run failed) throws Exception {
    Debugged run = new Debugged(offered(failed));
    VirtualMachine jvm = run.attach();
    assertThat(breakIn(method, jvm)).isEqualTo(seconds);
    jvm.dispose();
    assertThat(run.finish().status()).isEqualTo(failed.status()).isEqualTo(1);
    assertThat(run.finish().out()).isEqualTo(failed.out());
  }

  @Test
  void aFailingCheckPrintsTheCommandThatStopsInItsFrame() throws Exception {
    Path profile = Files.writeString(scratch.resolve("my fork.yaml"), "name: mine");
    List<String> options =
        List.of("--client", SOUND, "--profile", profile.toString(), "--jvm-arg", "-Dwords=a 'b'");
    Run failed =
        Run.of("check", scenario("a", "expect: {at: 2.1s, that: clock.sgtime == 7}"), options);

    assertThat(failed.out()).contains("in frame 8, at 2s");
    assertThat(offered(failed)).containsSequence(options).endsWith("--debug-at", "8");
    stopsAfter(1.75, "ctick", failed);
  }

  @Test
  void soDoesACrash() throws Exception {
    String file = scenario("a", "expect: {crash: false}");
    Run failed = Run.of("replay", file, "--client", SOUND, "--jvm-arg", "-Dfault=throw");

    assertThat(failed.err()).contains("crashes at 3s");
    stopsAfter(2.75, "ctick", failed);
    assertThat(offered(Run.of("check", file, "--client", StandInBuild.with("throw", scratch))))
        .endsWith("--debug-at", "12");
  }

  @Test
  void aGoldenOffersTheLastFrameOfTheIntervalThatDiffers() throws IOException {
    String file = scenario("a", "golden: {fields: [clock.*], every: 1.1s}");
    Run.of("check", file, "--update").ok();
    Files.writeString(Path.of(file), Files.readString(Path.of(file)).replace("1000", "2000"));

    assertThat(Run.of("check", file).out()).contains("open it").doesNotContain("debug it");
    assertThat(offered(Run.of("check", file, "--client", SOUND, "--accept-skip", "snow")))
        .endsWith("--accept-skip", "snow", "--debug-at", "8");
  }

  @Test
  void aTimeStopsBeforeItsMessageAndAPauseIsNoHang() throws Exception {
    String file = scenario("a", "");
    Debugged run =
        new Debugged(
            List.of("replay", file, "--client", SOUND, "--timeout", "1s", "--debug-at", "1.125s"));
    // As a script does that waits for the port.
    new Socket(InetAddress.getLoopbackAddress(), run.port()).close();
    VirtualMachine jvm = run.attach();

    assertThat(breakIn("blob", jvm)).isEqualTo(1);
    Thread.sleep(1500);
    jvm.dispose();
    assertThat(run.finish().ok()).doesNotContain("hangs");
    assertThat(run.finish().err()).contains("waits before frame 5", "jdb -connect");
  }

  @Test
  void scenariosWaitInTurnBeforeTheClientStarts() throws Exception {
    String check = "expect: {at: end, that: clock.sgtime == 1000}";
    Debugged run =
        new Debugged(
            List.of(
                "check", scenario("a", check), scenario("b", check), "--client", SOUND, "--debug"));
    for (int turn = 1; turn <= 2; turn++) {
      VirtualMachine jvm = run.attach();
      assertThat(jvm.classesByName("haven.Glob")).isEmpty();
      Thread.sleep(500);
      assertThat(run.waits()).hasSize(turn);
      jvm.dispose();
    }
    assertThat(run.finish().ok()).contains("2 checks passed");
  }

  @Test
  void aClassThatIsSwappedInKeepsTheLogsTime() throws Exception {
    List<String> words =
        new ArrayList<>(
            List.of("replay", scenario("a", ""), "--fields", "clock.*", "--client", SOUND));
    String plain = Run.of(words).ok();
    words.addAll(List.of("--debug-at", "2"));
    Debugged run = new Debugged(words);
    VirtualMachine jvm = run.attach();
    jvm.redefineClasses(
        Map.of(
            jvm.classesByName("haven.Utils").get(0),
            Files.readAllBytes(StandInBuild.CLASSES.resolve("haven/Utils.class"))));
    jvm.dispose();
    assertThat(run.finish().ok()).isEqualTo(plain);
  }

  @Test
  void aFrameThatNeverComesIsSaid() throws IOException {
    assertThat(Run.of("replay", scenario("a", ""), "--client", SOUND, "--debug-at", "21").err())
        .contains("ended after 20 frames", "did not wait for a debugger");
  }

  @Test
  void badOptionsAreRefused() throws IOException {
    List<String> replay = List.of("replay", scenario("a", ""));
    assertThat(Run.of(replay, "--debug").refused()).contains("needs --client");
    assertThat(Run.of(replay, "--client", SOUND, "--debug-at", "0").refused()).contains("from 1");
    assertThat(Run.of(replay, "--client", SOUND, "--debug-port", "70000").refused())
        .contains("65535");
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(Run.of(replay, "--client", SOUND, "--debug-port", taken.getLocalPort()).refused())
          .contains("cannot listen for a debugger", "--debug-port");
    }
  }
}
