package hafensim.internal.replay.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Motion;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrailTest {
  private static final long FRAME = Times.SECOND / 50;
  private static final Leg.State WALKING = new Leg.State("", new Leg.Place(0, 0), Motion.WALKING);

  private static Trail trail(long gob, int frames, IntToDoubleFunction x) {
    Trail trail = new Trail(gob);
    for (int i = 0; i < frames; i++) {
      trail.see(i * FRAME, (i - 1) * FRAME, new Leg.Place(x.applyAsDouble(i), 0), WALKING);
    }
    return trail;
  }

  private static MapFocus near(long nanos) {
    return new MapFocus(new TreeSet<>(Set.of(nanos)), Stream.empty());
  }

  @Test
  void aLegEndsWhereAWalkerFreezesAndTheNextStartsAtItsSnap() {
    assertThat(trail(7, 900, i -> i < 300 || i >= 600 ? i : 299).legs)
        .map(leg -> leg.from().x() + " to " + leg.to().x() + " by " + leg.untilNanos() / FRAME)
        .containsExactly("0.0 to 299.0 by 299", "600.0 to 899.0 by 899");
  }

  @Test
  void aStallIsNotDrawnAsAWalk() {
    Trail trail = trail(7, 10, i -> i);
    trail.see(29 * FRAME, 9 * FRAME, new Leg.Place(29, 0), WALKING);
    assertThat(trail.legs).map(Leg::untilNanos).containsExactly(9 * FRAME, 29 * FRAME);
  }

  @Test
  void thinningKeepsWhatIsNearAMomentAndMarksWhatItDrops() {
    Trail whole = trail(7, 30_000, i -> Math.abs(i % 100 - 50));
    long moment = 300 * Times.SECOND;
    List<Leg> kept = MapThinning.of(List.of(whole), 100, near(moment)).trails().get(0).legs;
    assertThat(kept).hasSize(100);
    assertThat(kept)
        .containsAll(
            whole.legs.stream()
                .filter(leg -> Math.abs(leg.fromNanos() - moment) < 4 * Times.SECOND)
                .toList());
    List<Long> starts = kept.stream().map(Leg::fromNanos).toList();
    for (Leg leg : whole.legs) {
      Leg shown =
          kept.stream()
              .filter(each -> each.fromNanos() <= leg.fromNanos())
              .reduce((a, b) -> b)
              .orElseThrow();
      assertThat(shown.skipsNanos() <= leg.fromNanos())
          .isEqualTo(!starts.contains(leg.fromNanos()));
    }
  }

  @Test
  void theObjectsThatStayAreSpreadOverTheSession() {
    List<Trail> all = LongStream.range(100, 2100).mapToObj(Trail::new).toList();
    for (Trail trail : all) {
      trail.see(trail.gob * Times.SECOND, 0, WALKING.sent(), WALKING);
      trail.leftNanos = (trail.gob + 10) * Times.SECOND;
    }
    assertThat(MapThinning.of(all, 200, near(0)).trails())
        .filteredOn(trail -> trail.gob >= 1100)
        .hasSizeBetween(70, 130);
  }

  @Test
  void tooManyObjectsAreToldOfAndThePlayerStays() {
    List<Trail> all = LongStream.range(0, 50).mapToObj(gob -> trail(gob, 1, i -> 0)).toList();
    all.get(49).player = true;
    MapThinning thinning = MapThinning.of(all, 20, near(0));
    assertThat(thinning.trails()).hasSize(20).anyMatch(trail -> trail.gob == 49);
    assertThat(thinning.leftOut())
        .singleElement()
        .hasToString("the map (the page has room for only 20 of 50 objects)");
  }
}
