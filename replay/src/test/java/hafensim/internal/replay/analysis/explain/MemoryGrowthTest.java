package hafensim.internal.replay.analysis.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Observed;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hours of play with a heap of 6 GB, in which old garbage piles up as it does under G1. */
class MemoryGrowthTest {
  @TempDir Path scratch;

  /**
   * Takes the megabytes that are alive in each minute, and the minutes between visits to the old
   * objects.
   */
  private String hour(IntUnaryOperator alive, int period, int objectsAMinute) {
    Played game = new Played();
    Random random = new Random(1);
    for (int run = 0; run < 120; run++) {
      int since = run % (2 * period);
      // The garbage is found in one run, and freed in the next.
      int garbage = 15 * (since == 0 && run > 0 ? 2 * period : since);
      game.objects(objectsAMinute / 2).times(300, () -> game.frame(100));
      game.collect(
          5, alive.applyAsInt(run / 2) + garbage + random.nextInt(60), since == 0 && run > 0);
    }
    return explain(game);
  }

  private String explain(Played game) {
    return Run.of("explain", game.write(scratch.resolve("played.hlog")))
        .out()
        .replaceAll("\\s+", " ");
  }

  @Test
  void aFloorThatKeepsRisingIsAFault() {
    assertThat(hour(minute -> 600 + 40 * minute, 5, 0))
        .contains("FAULT memory-growth: The heap's floor rose", "limit of 6144 MB is reached in");
    assertThat(hour(minute -> 600 + 100 * Math.max(minute - 35, 0), 5, 0))
        .as("a late start")
        .contains("FAULT memory-growth");
    assertThat(hour(minute -> 600 + 8 * minute, 5, 0))
        .as("too slow to matter")
        .contains("note memory-growth", "No fault");
  }

  @Test
  void garbageCachesAndANewPlaceAreNoLeak() {
    assertThat(hour(minute -> 600, 10, 0)).as("garbage").startsWith("No fault.");
    assertThat(hour(minute -> 600 + 100 * Math.min(minute, 20), 5, 0))
        .as("a cache that fills")
        .startsWith("No fault.");
    assertThat(hour(minute -> minute < 45 ? 600 : 2000, 5, 0))
        .as("one step")
        .startsWith("No fault.");
    assertThat(hour(minute -> 600 + 50 * (minute % 45), 5, 0))
        .as("freed later")
        .doesNotContain("FAULT");
  }

  @Test
  void aGrowingWorldIsNoLeak() {
    assertThat(hour(minute -> 600 + 25 * minute, 5, 0)).contains("FAULT memory-growth");
    assertThat(hour(minute -> 600 + 25 * minute, 5, 500)).startsWith("No fault.");
  }

  @Test
  void aFastRiseNeedsNoFloorsUnlessTheWorldExplainsIt() {
    assertThat(fastRise(0)).contains("FAULT memory-growth: The heap rose", "may be old garbage");
    assertThat(fastRise(400)).contains("note memory-growth", "No fault in what was looked at");
  }

  /** G1 first goes through the old objects when a leak has filled its small heap. */
  @Test
  void aFewLateFloorsDoNotHideARise() {
    assertThat(riseWithFloors(20, 10, 16)).contains("FAULT memory-growth: The heap rose");
    assertThat(riseWithFloors(11, 4, 16)).contains("FAULT memory-growth: The heap rose");
    assertThat(riseWithFloors(9, 10, 16))
        .contains("note memory-growth", "No fault in what was looked at");
  }

  /**
   * Adds so many megabytes in each 5 s, with the old objects seen in every second run of a span.
   */
  private String riseWithFloors(int megabytes, int firstRun, int lastRun) {
    Played game = new Played();
    for (int run = 1; run <= 18; run++) {
      game.quick(5)
          .collect(5, 100 + megabytes * run, run >= firstRun && run <= lastRun && run % 2 == 0);
    }
    return explain(game);
  }

  /** 4 MB a second, while so many objects leave in every five. */
  private String fastRise(int leaving) {
    Played game = new Played();
    for (int run = 1; run <= 18; run++) {
      game.quick(5)
          .times(leaving, () -> game.add(new Input.ObjectRemoval(7, 1)))
          .collect(5, 300 + 20 * run, false);
    }
    return explain(game);
  }

  @Test
  void whatTheLogCannotShowIsNotLookedAt() {
    assertThat(hour(minute -> 600, 100, 0))
        .contains(
            "note memory-growth: The heap, with any garbage in it",
            "No fault in what was looked at",
            "memory (the collector went through the old objects too seldom");
    assertThat(explain(new Played(Observed.Means.STACKS).quick(5)))
        .contains("Not looked at: memory (the game's Java lacks");
    assertThat(explain(new Played(Observed.Means.NONE).quick(5)))
        .contains("Not looked at: memory (the log is from a recorder");
  }
}
