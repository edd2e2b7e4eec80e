package hafensim.internal.replay.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Ending;
import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Call;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each command makes of a live client's crash. The logs are scripted. */
class RecordedCrashTest {
  private static final long FRAME = Times.SECOND / 4;
  private static final long END = 3 * Times.SECOND;
  private static final String PLANTED = "java.lang.IllegalStateException";

  /** The stand-in's planted faults strike here, in the frame at 3 s. */
  private static final String STRIKE =
      "haven.Mischief.strike haven.Mischief.inFrame haven.Glob.ctick haven.Elsewhere.run";

  @TempDir Path folder;

  private static List<Call> calls(String stack) {
    return Stream.of(stack.split(" "))
        .map(
            name ->
                new Call(
                    name.substring(0, name.lastIndexOf('.')),
                    name.substring(name.lastIndexOf('.') + 1),
                    9999))
        .toList();
  }

  private static Event failure(long nanos, Observed.Ended ended, String type, String stack) {
    return new Event(
        nanos,
        new Input.Observation(
            new Observed.Failure(
                ended,
                List.of(
                    new Observed.Thrown("java.lang.RuntimeException", calls("haven.Outer.wrap")),
                    new Observed.Thrown(type, calls(stack))))));
  }

  private static Event thrown() {
    return failure(END + 1, Observed.Ended.FRAME, PLANTED, "java.util.Objects.check " + STRIKE);
  }

  private static Event sample(long frameNanos, int seconds, boolean deadlock, String... stacks) {
    Observed.State state = stacks.length > 1 ? Observed.State.BLOCKED : Observed.State.RUNNING;
    return new Event(
        frameNanos,
        new Input.Observation(
            new Observed.Sample(
                seconds * Times.SECOND,
                Stream.of(stacks)
                    .map(
                        stack ->
                            new Observed.Doing(
                                state, stacks.length > 1 ? "haven.MapFile" : "", calls(stack)))
                    .toList(),
                deadlock)));
  }

  /** Frames up to 3 s, with a message just before the last. Then come these, and no close. */
  private Path log(Observed.Means means, long endNanos, Event... last) throws IOException {
    List<Event> events = new ArrayList<>();
    for (long nanos = FRAME; nanos <= END; nanos += FRAME) {
      if (nanos == END) {
        events.add(new Event(nanos - 1_000_000, new Input.ObjectRemoval(77, 5)));
      }
      events.add(new Event(nanos, new Input.FrameStart()));
      events.add(
          new Event(
              nanos,
              Phase.WEATHER,
              new Input.Checkpoint(Map.of(BuiltInField.GOBS_COUNT, new Datum.Count(0)))));
    }
    events.addAll(List.of(last));
    Header header = Played.liveHeader(Rules.BRODGAR, means);
    Path file = Files.createTempFile(folder, "live", ".hlog");
    try (OutputStream out = Files.newOutputStream(file)) {
      LogWriter.copy(
          new ForwardingLog(new ListLog(header, events, endNanos)) {
            @Override
            public Ending ending() {
              return new Ending(endNanos, false, LeftOut.NOTHING, List.of());
            }
          },
          out);
    }
    return file;
  }

  private Path log(Event... last) throws IOException {
    return log(Observed.Means.ALL, END + 9 * Times.SECOND, last);
  }

  private Path scenario(Path log, String check) throws IOException {
    return Files.writeString(
        Files.createTempFile(folder, "check", ".yaml"),
        "log: " + log.getFileName() + "\nexpect:\n  - " + check + "\n");
  }

  /** With the lines unwrapped. */
  private static String said(int status, Object... words) {
    Run run = Run.of(words);
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
    return (run.out() + run.err()).replaceAll("\\s+", " ");
  }

  @Test
  void theModelNamesItAndNeverPassesOverIt() throws IOException {
    Path log = log(thrown(), sample(END, 8, false, "java.lang.System.exit haven.Handler.quit"));
    String what = PLANTED + " in haven.Mischief.strike";
    assertThat(said(1, "explain", log))
        .contains(
            "FAULT client-crash: The live client threw " + what + ", which ended a frame.",
            "not tried; add --client",
            "java.lang.RuntimeException at haven.Outer.wrap:9999 caused by " + PLANTED,
            "gob 77 (frame 5) is removed",
            "1 fault.")
        .doesNotContain("never ended", "frame-stall", "no close");
    assertThat(said(1, "verify", log))
        .contains("had a crash that the replay does not", what)
        .doesNotContain("exact");
    assertThat(said(0, "info", log)).contains("Crashes " + what + " at 3s");
    assertThat(said(0, "replay", log)).contains("Crash in the live client, " + what);
    assertThat(said(0, "diff", log, log))
        .contains("Not looked at: the live client's crash, " + what);
    assertThat(said(0, "report", log, "-o", "-"))
        .contains("in the live client, " + what, "client-crash");
    assertThat(said(2, "check", scenario(log, "crash: false"))).contains(what, "add --client");
    assertThat(said(0, "check", scenario(log, "always: gobs.count == 0")))
        .contains("not looked at: the live client's crash");
    assertThat(said(0, "state", log, "--at", "1s")).doesNotContain("crash");
  }

  @Test
  void eachMethodIsAFindingOfItsOwn() throws IOException {
    Event task = failure(END, Observed.Ended.TASK, PLANTED, "haven.Marker.build");
    assertThat(
            said(
                1,
                "explain",
                log(task, task, failure(END, Observed.Ended.THREAD, PLANTED, "haven.Bot.run"))))
        .contains(
            "haven.Marker.build, which ended a loader's task",
            "2 times",
            "haven.Bot.run, which ended a thread",
            "2 faults");
  }

  @Test
  void aLastFrameThatNeverEndsIsACrash() throws IOException {
    long next = END + FRAME;
    assertThat(
            said(
                1,
                "explain",
                log(
                    sample(next, 1, true, "haven.MiniMap.draw", "haven.MapFile.save"),
                    new Event(next + 5 * Times.SECOND, new Input.ObjectRemoval(88, 5)))))
        .contains(
            "never ended: a deadlock in haven.MiniMap.draw",
            "held by a thread in haven.MapFile.save",
            "gob 77")
        .doesNotContain("gob 88", "frame-stall");
    assertThat(
            said(
                1,
                "explain",
                log(
                    sample(END, 1, false, "haven.Icons.load"),
                    sample(END, 4, false, "haven.Path.step haven.Path.find haven.UI.tick"),
                    sample(END, 6, false, "haven.Path.cost haven.Path.find haven.UI.tick"))))
        .contains("never ended: a hang in haven.Path.find");
  }

  @Test
  void aFrameThatIsOnlyLongIsNot() throws IOException {
    Event slow = sample(END, 8, false, "haven.Path.find");
    for (Path log :
        List.of(
            log(slow, new Event(END + 9 * Times.SECOND, new Input.FrameStart())),
            log(sample(END, 2, false, "haven.Path.find")),
            // It was trimmed while the frame went on.
            log(Observed.Means.ALL, END + 2 * Times.SECOND, slow))) {
      assertThat(said(1, "explain", log)).contains("frame-stall").doesNotContain("client-crash");
    }
  }

  @Test
  void onlyALogThatCannotHoldACrashMayHideOne() throws IOException {
    assertThat(said(0, "verify", log(Observed.Means.NONE, END))).contains("may have crashed");
    assertThat(said(0, "verify", log(Observed.Means.ALL, END)))
        .contains("exact", "no close")
        .doesNotContain("crashed");
  }

  @Test
  void aReplayIsAlikeByItsClassAndItsTopMethods() throws IOException {
    String bad = StandInBuild.with("throw", folder);
    Path log =
        log(
            thrown(),
            failure(END + 2, Observed.Ended.FRAME, "java.lang.Error", STRIKE),
            failure(
                END + 3, Observed.Ended.FRAME, PLANTED, "haven.Mischief.strike haven.Other.call"));
    String text = said(1, "explain", log, "--client", bad);
    assertThat(text.split("The replay reproduces it, at 3s", -1)).hasSize(2);
    assertThat(text)
        .contains(
            "3 faults",
            "java.lang.Error in haven.Mischief.strike, which ended a frame. The replay does not"
                + " reproduce it")
        .doesNotContain("The game crashes");
    assertThat(said(1, "verify", log(thrown()), "--client", bad))
        .contains("The replay crashes as the live client did");
    Path check = scenario(log(thrown()), "crash: false");
    assertThat(said(1, "check", check, "--client", bad)).contains("crashed alike", "gob 77");
    assertThat(said(0, "check", check, "--client", StandInBuild.SOUND)).contains("did not recur");
  }

  @Test
  void aBuildWithoutItIsNotExactAndGetsNoScenario() throws IOException {
    Path log = log(thrown());
    assertThat(said(1, "verify", log, "--client", StandInBuild.SOUND))
        .contains("does not recur")
        .doesNotContain("exact");
    assertThat(
            said(
                1,
                "explain",
                log,
                "--client",
                StandInBuild.SOUND,
                "--scenario",
                folder.resolve("bug")))
        .contains("does not reproduce it", "wrote no scenario for client-crash");
    assertThat(folder.resolve("bug")).doesNotExist();
  }

  @Test
  void aHangIsAlikeByItsMethod() throws IOException {
    Path log = log(sample(END, 8, false, "haven.Mischief.hang " + STRIKE));
    assertThat(said(1, "explain", log, "--client", StandInBuild.with("hang", folder)))
        .contains("a hang in haven.Mischief.hang. The replay reproduces it");
  }
}
