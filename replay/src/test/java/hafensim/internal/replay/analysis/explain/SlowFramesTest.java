package hafensim.internal.replay.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlowFramesTest {
  private static final Observed.Sample ICONS =
      Samples.running("java.util.HashMap.get haven.Icons.rebuild");
  private static final Observed.Sample PATHS = Samples.running("haven.Paths.search");
  private static final Observed.Sample SAVING =
      Samples.blocked("haven.MiniMap.read", "haven.MapFile.save");

  @TempDir Path scratch;
  private final Played game = new Played();

  private String explain(Played played, Object... options) {
    return Run.of("explain", played.write(scratch.resolve("played.hlog")), List.of(options))
        .out()
        .replaceAll("\\s+", " ");
  }

  @Test
  void eachCauseOfStutterIsAFinding() {
    game.quick(15)
        .hitches(7, ICONS)
        .hitches(6, SAVING)
        .hitches(5, PATHS)
        .hitches(5, Samples.atFence());
    game.times(5, () -> game.frame(300).collect(280, 300, false).quick(2));
    assertThat(explain(game))
        .containsSubsequence(
            "FAULT frame-stutter",
            "7 times: 16s..16.3s",
            "Cause the method haven.Icons.rebuild",
            "FAULT frame-stutter",
            "6 times",
            "Cause a lock (haven.MapFile) that haven.MiniMap.read waits for, held by a thread in"
                + " haven.MapFile.save",
            "FAULT frame-stutter",
            "Cause the method haven.Paths.search",
            "FAULT frame-stutter",
            "Cause the renderer",
            "FAULT frame-stutter",
            "Cause the garbage collector",
            "5 faults.");
  }

  @Test
  void aMethodIsNamedWhateverItHappensToCall() {
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      Supplier<Observed.Sample> any =
          () -> Samples.running("haven.Leaf.m" + random.nextInt(6) + " haven.Icons.rebuild");
      Played played = new Played().quick(15);
      played.times(
          12, () -> played.frame(300, any.get(), any.get(), any.get(), any.get()).quick(1.7));
      assertThat(explain(played))
          .as("seed %d", seed)
          .contains("12 times", "Cause the method haven.Icons.rebuild", "1 fault.");
    }
  }

  @Test
  void rareHitchesAreANoteAndFewAreNothing() {
    game.quick(15).hitches(4, PATHS).quick(60).times(5, () -> game.hitches(1, ICONS).quick(20));
    assertThat(explain(game))
        .contains("note frame-stutter", "haven.Icons.rebuild", "No fault, and 1 note.");
  }

  @Test
  void aLowRateHasItsCausesAndDoesNotHideAHitch() {
    game.quick(15).times(90, () -> game.frame(333, PATHS)).quick(5);
    game.times(
        10,
        () ->
            game.times(4, () -> game.frame(333, Samples.atFence()))
                .frame(633, Samples.atFence(), ICONS));
    assertThat(explain(game))
        .containsSubsequence(
            "FAULT low-frame-rate: The game ran at 3.0 frames a second for 29.97s",
            "Cause the method haven.Paths.search",
            "FAULT low-frame-rate",
            "Cause the renderer",
            "FAULT frame-stutter",
            "Cause the method haven.Icons.rebuild",
            "3 faults");
  }

  @Test
  void aWindowInTheBackgroundIsNoFault() {
    game.quick(15).times(30, () -> game.frame(200, Samples.pacing()).frame(200).frame(200, ICONS));
    game.quick(2).times(8, () -> game.frame(1010, Samples.pacing(), Samples.pacing()));
    assertThat(explain(game))
        .contains("note low-frame-rate", "the game's own limit", "No fault")
        .doesNotContain("stutter");
  }

  @Test
  void aLoginAndANewMapAreNoFault() {
    Runnable load =
        () -> game.frame(1500, ICONS).times(8, () -> game.frame(300, ICONS).quick(0.1)).quick(20);
    load.run();
    game.add(Input.GridsDropped.ALL).frame(50);
    load.run();
    assertThat(explain(game)).contains("as it loaded", "No fault");
    load.run();
    assertThat(explain(game)).contains("FAULT frame-stall", "FAULT frame-stutter");
  }

  @Test
  void eachStallHasItsTrueCause() {
    game.quick(15)
        .frame(3000, ICONS, ICONS, ICONS)
        .quick(5)
        .frame(60_000)
        .standstill(59_900)
        .quick(5);
    game.frame(2000, PATHS).collect(1500, 300, true).quick(5);
    assertThat(explain(game))
        .containsSubsequence(
            "froze for 3s",
            "Cause the method haven.Icons.rebuild",
            "froze for 60s",
            "Cause the machine, which was asleep",
            "froze for 2s",
            "Cause the garbage collector",
            "about 25% of the time: the method haven.Paths.search",
            "3 faults.");
  }

  @Test
  void withNoSamplesTheCauseIsNotLookedAt() {
    Played old = new Played(Observed.Means.NONE).quick(15).hitches(7, ICONS);
    old.times(30, () -> old.frame(333)).quick(5).times(50, () -> old.frame(200));
    assertThat(explain(old))
        .containsSubsequence(
            "FAULT frame-stutter",
                "Cause not looked at (the log is from a recorder that took no samples)",
            "FAULT low-frame-rate", "Cause not looked at",
            "note low-frame-rate", "as a window in the background does");
  }

  @Test
  void framesThatAReplayMadeAreNotBlamedOnTheSamples() {
    game.quick(15).hitches(1, ICONS).quick(10);
    assertThat(explain(game, "--stall", "3s@16.1s"))
        .contains("FAULT frame-stall", "Cause not looked at (the replay made")
        .doesNotContain("Icons");
    assertThat(explain(game, "--fps", "3"))
        .contains("FAULT low-frame-rate", "Cause not looked at (the replay made");
    assertThat(explain(game, "--fps", "10")).contains("No fault");
  }

  @Test
  void infoCountsWhatWasObserved() {
    game.hitches(2, ICONS).standstill(300);
    assertThat(Run.of("info", game.write(scratch.resolve("a.hlog"))).ok())
        .contains("1 collection, 6 samples, 1 standstill");
  }
}
