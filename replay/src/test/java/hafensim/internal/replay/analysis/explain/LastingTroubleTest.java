package hafensim.internal.replay.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.recorder.log.hlog.LogWriter;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trouble that never ends, or that comes near a change of map. */
class LastingTroubleTest {
  private static final String WALK = "{at: 1s, gob: 7, walk: {vx: 33, for: 90s}}";
  private static final String STEPLESS = "{at: 1s, gob: 7, walk: {vx: 33}}";
  private static final String NEVER = "{resource: {name: a/b, loadTime: never}}";
  private static final String NO_RAIN =
      "{resource: {name: gfx/fx/rain, loadTime: never}}, {wth: {rain: [5]}}";

  @TempDir Path scratch;

  private Path scenario(String given, @Nullable String rest) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        "given: [" + given + "]\nend: 60s\nfps: 10\n" + (rest == null ? "" : rest));
  }

  private static String faults(Path session) {
    Run run = Run.of("explain", session);
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(1);
    return run.out().replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "frozen-to-the-end|move-freeze: .* until the log ends.* When 5\\.\\d+s..40s; it happened to"
            + " the player Cause no step came",
        "frozen-at-a-door|move-freeze: .* When 10\\.\\d+s..15.25s Cause no step came.* move-snap",
        "never-loads|slow-resource: .*kiln never loaded, and object 7 did not appear: it waited"
            + " 59s. When 1s..60s Cause it never loaded"
      })
  void aReportedSessionHasItsFault(String name, String told) {
    assertThat(faults(Run.FIXTURES.resolve("reports/" + name + ".yaml")))
        .containsPattern("FAULT " + told);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        STEPLESS + ", {at: 9s, gob: 7, remove: true}||move-freeze: .*until it was removed.*s..9s",
        STEPLESS + ", {at: 9s, gob: 7, stop: walking, move: {x: 264}}||move-freeze: .*s..9s",
        STEPLESS
            + ", {at: 9s, keepGrids: []}, {gob: 7, stop: walking, move: {y: 9000}}||move-freeze:"
            + " .*s..9s.* 1 fault",
        WALK + ", {at: 8s, keepGrids: []}|drop: {kind: step, during: 7s..10s}|move-snap: .*When 10",
        WALK + "|stall: 100s@20s|frame-stall: .*until the log ends. When 19.9s..60s",
        "{resource: {name: a/b, loadTime: 45s}}, {at: 1s, gob: 7, drawable: a/b}||slow-resource:"
            + " .*loaded only at 45s.*waited 44s",
        NEVER
            + ", {at: 1s, gob: 7, drawable: a/b}, {at: 31s, gob: 7, remove: true}||slow-resource:"
            + " .*waited 30s",
        NEVER
            + ", {at: 1s, gob: 7, move: {}}, {at: 2s, gob: 7, overlay: {id: 1, resource:"
            + " a/b}}||slow-resource: .*missing an overlay",
        NEVER
            + ", {at: 1s, gob: 7, drawable: a/c}, {at: 2s, gob: 7, drawable: a/b}||slow-resource:"
            + " .*kept its old look",
        NEVER + ", {at: 1s, wth: {a/b: []}}||slow-resource: .*a weather was not drawn",
        NO_RAIN + "|set: [rain=off, rain=on@30s]|slow-resource: .*waited 30.* When 29.9s..60s",
        NO_RAIN + "|set: [dormant=on@8s, dormant=off@20s]|slow-resource: .*When 19.9s..60s",
        NEVER + ", {at: 1s, grid: {tiles: a/b}}||slow-resource: .*the ground could not be drawn",
        "{at: 1s, gob: 7, drawable: \"#9\"}, {at: 2s, keepGrids: []}, {gob: 7, remove: true}, {at:"
            + " 20s, gob: 8, drawable: \"#9\"}||unnamed-resource: .*object 8 did not appear",
        "{at: 1s, gob: 7, drawable: a/b}, {at: 9s, resource: {name: a/b, loadTime:"
            + " 9s}}||slow-resource: .*waited 17s"
      })
  void itsSiblingsAreFaultsToo(String given, @Nullable String rest, String told)
      throws IOException {
    assertThat(faults(scenario(given, rest))).containsPattern("FAULT " + told);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a log that ends in mid-walk|" + WALK + "|",
        "steps that stop just before the end|" + WALK + "|drop: {kind: step, during: 59s..}",
        "a door in mid-walk|" + WALK + ", {at: 8s, keepGrids: []}|",
        "a load of a few seconds|{resource: {name: a/b, loadTime: 6s}}, {gob: 7, drawable: a/b}|",
        "a resource that nothing needs|" + NEVER + ", {gob: 7, move: {}}|",
        "an object that leaves before its load|"
            + NEVER
            + ", {gob: 7, drawable: a/b}, {at: 3s, gob: 7, remove: true}|",
        "a withheld weather|" + NO_RAIN + "|set: rain=off",
        "a weather that loads soon after it is let in|{resource: {name: gfx/fx/rain, loadTime:"
            + " 12s}}, {wth: {rain: [5]}}|set: [rain=off, rain=on@9s]"
      })
  void whatIsNoFault(String what, String given, @Nullable String rest) throws IOException {
    assertThat(Run.of("explain", scenario(given, rest)).ok()).as(what).startsWith("No fault");
  }

  @ParameterizedTest
  @CsvSource({"rain=on, 1", "rain=off, 0", "dormant=on, 0"})
  void aRealClientsWeatherThatNeverLoadsIsAFaultUnlessItIsWithheld(String setting, int status)
      throws IOException {
    Path session = scenario(NO_RAIN, "set: " + setting);
    Run run = Run.of("explain", session, "--client", StandInBuild.SOUND);

    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(status);
    assertThat(run.out()).contains(status == 1 ? "slow-resource" : "No fault");
  }

  /** In one, a plant waits for the map. In one, an overlay is removed. One ends in mid-walk. */
  @ParameterizedTest
  @ValueSource(strings = {"reports/character-switch", "reports/slow-login", "format-3/live"})
  void whatARealClientWaitsForInAnyLoginIsNoFault(String log) {
    assertThat(Run.of("explain", Run.FIXTURES.resolve(log + ".hlog")).out())
        .contains("frame-stall")
        .doesNotContain("slow-resource", "until the log ends");
  }

  @Test
  void aLiveLogShowsALoadThatNeverEnds() throws IOException {
    List<Event> events = new ArrayList<>();
    events.add(new Event(0, new Input.ResourceName(1, "gfx/terobjs/kiln", 1)));
    List<Attribute> kiln = List.of(new Attribute.Drawable(1, Bytes.EMPTY));
    events.add(new Event(0, new Input.ObjectDelta(7, 1, 0, false, false, kiln)));
    LongStream.rangeClosed(1, 120)
        .forEach(frame -> events.add(new Event(frame * Times.SECOND / 4, new Input.FrameStart())));
    Header live = new Header(0, 0, null, true, "", EnumSet.allOf(Topic.class));
    Path log = scratch.resolve("live.hlog");
    try (OutputStream out = Files.newOutputStream(log)) {
      LogWriter.copy(new ListLog(live, events, 40 * Times.SECOND), out);
    }

    assertThat(faults(log))
        .contains("object 7 did not appear: it waited 30s", "froze for 10s, until the log ends");
  }

  @Test
  void aFreezeThatNeverEndsHasAScenarioThatFailsOnlyOnIt() throws IOException {
    Path folder = scratch.resolve("out");
    Run.of("explain", scenario(WALK, "drop: {kind: step, during: 5s..}"), "--scenario", folder);
    Path written = folder.resolve("move-freeze.yaml");
    assertThat(Run.of("check", written).status()).isEqualTo(1);

    Run.of("import", scenario(WALK, ""), "-o", folder.resolve("a.hlog")).ok();
    Run.of("check", written).ok();
  }

  @Test
  void aStallGetsNoScenarioAndTheUserIsToldWhy() throws IOException {
    Path folder = scratch.resolve("out");
    Run run = Run.of("explain", scenario("{gob: 7}", "stall: 5s@20s"), "--scenario", folder);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("no scenario for frame-stall");
    assertThat(folder).doesNotExist();
  }
}
