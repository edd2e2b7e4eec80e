package hafensim.internal.replay.analysis.explain;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.io.Inputs;
import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.Logs;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.analysis.explain.FaultySessions.Fault;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CausesTest {
  @TempDir Path scratch;

  private static Source source(Path file) {
    return Scenario.sourceOf(file, new Logs.Options(List.of(), true, false), Inputs::open);
  }

  private static Source report(String name) {
    return source(Run.ROOT.resolve("fixtures/reports/" + name + ".hlog"));
  }

  private Source scenario(String text) throws IOException {
    return source(Files.writeString(scratch.resolve("session.yaml"), text));
  }

  private static List<Finding> untested(Source source) {
    Diagnosis diagnosis = new Diagnosis();
    return diagnosis.finish(source.replay(Frame.END, diagnosis));
  }

  private static Finding first(Kind kind, Source source) {
    return CauseFinder.explain(untested(source), source).stream()
        .filter(finding -> finding.kind() == kind)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aFastServerIsTheCauseOfTheLagAndTheLongFramesBeforeItAreNot() {
    // Its clock updates rise by 16.45 every 2.5 s.
    Finding lag = first(Kind.CLOCK_LAG, report("fast-server"));
    assertThat(lag.causes().tested())
        .singleElement()
        .asString()
        .startsWith("the server's rate was 6.58 game seconds a second, which is 2.0 times");
    assertThat(lag.seen()).isEmpty();
  }

  @Test
  void aPlumeThatWaitsForTheFirstMapViewIsANote() {
    Finding plume = first(Kind.PLUME_LEAK, report("slow-login"));
    assertThat(plume.fault()).isFalse();
    assertThat(plume.worst().message()).contains("for 0.605s");
    assertThat(plume.causes().tested())
        .containsExactly("the plume waited for the map view, which first appeared at 9.312s");
  }

  @Test
  void smokeThatCameBackIsTimedWithoutTheSpellsInWhichItWasHiddenAgain() {
    // It shows in the frames from 23.567 s to 33.42 s, and from 41.242 s to 43.943 s.
    Finding plume = first(Kind.PLUME_LEAK, report("character-switch"));
    assertThat(plume.fault()).isTrue();
    assertThat(plume.worst().message()).contains("1908987035 at 23.567s for 12.5", "out 7.82");
    assertThat(plume.causes().tested())
        .singleElement()
        .asString()
        .contains("no map view from 33.42s");
  }

  @Test
  void twoCausesThatAreEachEnoughAreNamedTogether() {
    Source both = FaultySessions.session(0, Set.of(Fault.SMOKE_OFF, Fault.DORMANT));
    assertThat(first(Kind.PLUME_LEAK, both).causes().tested())
        .singleElement()
        .asString()
        .containsSubsequence("smoke=off", "dormant=on", "only when all of these do");
  }

  @Test
  void whatAReplayClearsIsOnlyJustBefore() throws IOException {
    // The object waits for both names, so neither alone brings it.
    Source source =
        scenario(
            """
            given:
              - {at: 1s, gob: 7, drawable: "#901", overlay: {id: 1, resource: "#902"}}
            end: 20s
            """);
    Finding wait = first(Kind.UNNAMED_RESOURCE, source);
    assertThat(wait.worst().message()).contains("object 7 did not appear");
    assertThat(wait.causes().tested()).isEmpty();
    assertThat(wait.seen())
        .contains("just before: no name came for #901 (it happens without this too)");
  }

  @Test
  void aLiveLogsSettingIsTestedAgainstAWhatIfThatKeepsIt() {
    List<Event> events = new ArrayList<>();
    BiConsumer<Integer, Input> at =
        (second, input) -> events.add(new Event(second * Times.SECOND, input));
    BiConsumer<Integer, Step> step =
        (second, what) -> at.accept(second, new Input.ObjectStep(what, 7, 1));
    BiFunction<Integer, Attribute, Input> delta =
        (frame, attribute) -> new Input.ObjectDelta(7, frame, 0, false, false, List.of(attribute));
    at.accept(0, new Input.ResourceName(1, Resource.PLUME, 1));
    at.accept(0, new Input.ResourceArrival(1, null, ""));
    at.accept(0, delta.apply(1, new Attribute.OverlaySet(1, true, 1, PlumeState.of(20, 0))));
    Stream.of(Step.APPLY, Step.JOIN, Step.ENTER_SCENE).forEach(each -> step.accept(0, each));
    at.accept(2, TimedSetting.parse("dormant=on").change());
    step.accept(2, Step.EXIT_SCENE);
    at.accept(3, delta.apply(2, new Attribute.OverlayRemoval(1, true)));
    step.accept(3, Step.APPLY);
    at.accept(8, TimedSetting.parse("dormant=off").change());
    step.accept(8, Step.ENTER_SCENE);
    LongStream.range(1, 50)
        .forEach(i -> events.add(new Event(i * Times.SECOND / 4, new Input.FrameStart())));
    events.sort(Comparator.comparingLong(Event::nanos));
    Header header = new Header(0, 0, Rules.BRODGAR, true, "", EnumSet.allOf(Topic.class));
    Source live =
        new Source(
            () -> new ListLog(header, events, 13 * Times.SECOND),
            Conditions.NONE,
            List.of(),
            List.of(),
            null);
    assertThat(first(Kind.PLUME_LEAK, live).causes().tested())
        .containsExactly("dormant=on was set from 2s to 8s");

    // Here the setting ends just after the removal, and it is the loader's step that is late.
    events.replaceAll(
        each ->
            each.input() instanceof Input.SettingChange && each.nanos() > 2 * Times.SECOND
                ? new Event(31 * Times.SECOND / 10, each.input())
                : each);
    events.sort(Comparator.comparingLong(Event::nanos));
    assertThat(first(Kind.PLUME_LEAK, live).causes().tested())
        .noneMatch(cause -> cause.contains("dormant"));
  }

  @Test
  void pastTheLimitASuspectIsSaidToBeUntested() throws IOException {
    // Each mark makes its jump of the clock a finding of its own.
    int jumps = Trials.MOST_SLOW_REPLAYS + 2;
    List<Long> times =
        LongStream.range(0, jumps).mapToObj(i -> (400 + 100 * i) * Times.SECOND).toList();
    List<Event> events = new ArrayList<>();
    for (long nanos = 0; nanos < 1200 * Times.SECOND; nanos += 5 * Times.SECOND) {
      long now = nanos;
      double ahead = 600.0 * (double) times.stream().filter(time -> time <= now).count();
      events.add(
          new Event(nanos, new Input.ServerTime(nanos > 0, 1e6 + 3e-9 * (double) nanos + ahead)));
      if (times.contains(nanos)) {
        events.add(new Event(nanos, new Input.Mark()));
      }
    }
    AtomicInteger opened = new AtomicInteger();
    Source source =
        new Source(
            () -> {
              opened.incrementAndGet();
              return new ListLog(events, 1200 * Times.SECOND);
            },
            Conditions.NONE.withFps(10),
            List.of(),
            List.of(),
            null);
    List<Finding> findings = CauseFinder.explain(untested(source), source);
    assertThat(opened).hasValue(1 + Trials.MOST_SLOW_REPLAYS);
    assertThat(findings.stream().filter(each -> each.causes().tested().isEmpty()))
        .hasSize(2)
        .allSatisfy(
            each ->
                assertThat(each.seen())
                    .last()
                    .asString()
                    .startsWith("just before: ")
                    .endsWith("(not tested)"));
  }

  /** Counts the looks at an object, since a time would depend on the machine. */
  @Test
  void twiceTheLeaksTakeTwiceTheLooks() throws IOException {
    assertThat(looks(400)).isLessThan(looks(200) * 5 / 2);
  }

  private int looks(int leaks) throws IOException {
    String given =
        IntStream.range(0, leaks)
            .mapToObj(
                i ->
                    "  - {at: "
                        + (i + 1)
                        + "s, gob: "
                        + i
                        + ", plume: 1}\n  - {gob: "
                        + i
                        + ", removeOverlay: 1}\n")
            .collect(joining());
    AtomicInteger looks = new AtomicInteger();
    Diagnosis diagnosis = new Diagnosis();
    Outcome outcome =
        scenario("fps: 10\nset: [smoke=off]\nend: " + (leaks + 5) + "s\ngiven:\n" + given)
            .replay(
                Frame.END,
                frame ->
                    diagnosis.frame(frame.with(frame.inputs(), new Counted(frame.view(), looks))));
    assertThat(diagnosis.finish(outcome))
        .singleElement()
        .extracting(Finding::count)
        .isEqualTo((long) leaks);
    return looks.get();
  }

  private record Counted(View view, AtomicInteger looks) implements View {
    @Override
    public Datum read(Field field) {
      return view.read(field);
    }

    @Override
    public List<List<Datum>> rows(Table table) {
      throw new AssertionError("a whole table is read");
    }

    @Override
    public List<List<Datum>> rows(Table table, long gob) {
      looks.incrementAndGet();
      return view.rows(table, gob);
    }

    @Override
    public List<List<Datum>> particles(long seed) {
      return view.particles(seed);
    }
  }
}
