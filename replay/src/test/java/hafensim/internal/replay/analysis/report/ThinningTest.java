package hafensim.internal.replay.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Datum;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ThinningTest {
  private static final long FRAME = Times.SECOND / 60;
  private static final Datum NAN = new Datum.Real(Double.NaN);
  private static final NavigableSet<Long> NOWHERE = new TreeSet<>();

  private static List<Point> frames(int count, IntFunction<Datum> value) {
    return IntStream.range(0, count).mapToObj(i -> new Point(i * FRAME, value.apply(i))).toList();
  }

  private static Series seriesOf(List<Point> points, int mostHeld, int mostShown) {
    Series series = new Series(mostHeld, mostShown);
    for (Point point : points) {
      series.add(point.nanos(), point.value());
      if (series.held() > mostHeld) {
        throw new AssertionError("it holds " + series.held());
      }
    }
    return series;
  }

  private static Series.Shown thin(List<Point> points) {
    return show(seriesOf(points, 600, 200), NOWHERE);
  }

  /** Without the marks of what is missing, so that its points equal the frames'. */
  private static Series.Shown show(Series series, NavigableSet<Long> moments) {
    Series.Shown shown = Series.show(List.of(series), moments).get(0);
    return new Series.Shown(
        shown.points().stream().map(point -> new Point(point.nanos(), point.value())).toList(),
        shown.bucketNanos());
  }

  private static Point at(List<Point> points, long nanos) {
    return points.stream()
        .filter(point -> point.nanos() <= nanos)
        .reduce((a, b) -> b)
        .orElseThrow();
  }

  /** It stays level for a while, and then moves by a little. */
  private static List<Point> fidgeting(long seed, int count) {
    Random random = new Random(seed);
    long[] level = {0};
    return frames(
        count,
        i -> new Datum.Count(level[0] += random.nextInt(4) == 0 ? random.nextInt(7) - 3 : 0));
  }

  @Property(seed = "6", tries = 50)
  void twoStepsInOneBucketStayInTheirFrames(@ForAll @IntRange(min = 1, max = 4900) int at) {
    // The slope puts the bucket's least and greatest at its ends, away from the steps.
    List<Point> points =
        frames(5000, i -> new Datum.Count(-i - (i >= at ? 900 : 0) - (i >= at + 9 ? 500 : 0)));
    assertThat(thin(points).points())
        .containsSequence(points.subList(at - 1, at + 1))
        .containsSequence(points.subList(at + 8, at + 10));
  }

  @Property(seed = "6", tries = 20)
  void everyFramesValueIsRightOrMarked(@ForAll long seed, @ForAll boolean paired) {
    List<Point> points = fidgeting(seed, 3000);
    List<Series> runs =
        Stream.of(points, fidgeting(seed + 1, 2000))
            .limit(paired ? 2 : 1)
            .map(each -> seriesOf(each, 600, 200))
            .toList();
    List<Point> shown = Series.show(runs, new TreeSet<>(Set.of(900 * FRAME))).get(0).points();
    assertThat(shown).anyMatch(Point::skips).anyMatch(point -> !point.skips());
    for (Point frame : points) {
      Point point = at(shown, frame.nanos());
      if (!point.skips() || point.nanos() == frame.nanos()) {
        assertThat(point.value()).isEqualTo(frame.value());
      }
    }
  }

  @Property(seed = "6", tries = 20)
  void twoRunsLookEqualForAsLongAsTheyAre(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 2999) int parting) {
    List<Point> a = fidgeting(seed, 3000);
    List<Point> b = frames(3000, i -> i < parting ? a.get(i).value() : wave(i));
    List<Series.Shown> shown =
        Series.show(List.of(seriesOf(a, 9000, 200), seriesOf(b, 9000, 200)), NOWHERE);
    for (Point frame : a.subList(0, parting)) {
      assertThat(at(shown.get(0).points(), frame.nanos()).value())
          .isEqualTo(at(shown.get(1).points(), frame.nanos()).value());
    }
  }

  private static Datum wave(int i) {
    return new Datum.Real(Math.sin(i / 50.0));
  }

  @Test
  void aShortSeriesIsKeptWhole() {
    List<Point> points = frames(200, ThinningTest::wave);
    assertThat(thin(points)).isEqualTo(new Series.Shown(points, 0));
  }

  @Test
  void noFramesGiveNoPoints() {
    assertThat(thin(List.of()).points()).isEmpty();
  }

  @Test
  void aRunOfOneValueKeepsItsEndsAndIsNotThinned() {
    List<Point> points = frames(9000, i -> new Datum.Count(i < 5000 ? 1 : 2));
    assertThat(thin(points))
        .isEqualTo(new Series.Shown(Stream.of(0, 4999, 5000, 8999).map(points::get).toList(), 0));
  }

  @Test
  void aStretchOfNaNOrAbsenceKeepsItsEdges() {
    List<Point> points =
        frames(
            9000,
            i -> i >= 1000 && i < 1010 ? NAN : i >= 1020 && i < 7000 ? Datum.ABSENT : wave(i));
    assertThat(thin(points).points())
        .containsAll(
            Stream.of(999, 1000, 1009, 1010, 1019, 1020, 6999, 7000).map(points::get).toList());
  }

  @Test
  void aFlashInOneChannelOfAColourIsKept() {
    // Red swings widely, so the flash of blue is no extreme of the colour as a number.
    List<Point> points =
        frames(9000, i -> new Datum.Colour((i * 7 % 256) << 24 | (i == 4321 ? 0xffff : 0xff)));
    assertThat(thin(points).points()).contains(points.get(4321));
  }

  @Test
  void framesAtOneInstantStayBounded() {
    List<Point> points =
        IntStream.range(0, 5000).mapToObj(i -> new Point(7, new Datum.Count(i))).toList();
    assertThat(thin(points).points())
        .hasSizeLessThanOrEqualTo(200)
        .contains(points.get(0), points.get(4999));
  }

  @Test
  void anHourKeepsEveryFrameNearAFinding() {
    List<Point> points = frames(60 * 3600, ThinningTest::wave);
    Series.Shown shown =
        show(
            seriesOf(points, Series.MOST_HELD, Series.MOST_SHOWN),
            new TreeSet<>(Set.of(100_000 * FRAME)));
    assertThat(shown.points())
        .hasSizeLessThanOrEqualTo(2 * Series.MOST_SHOWN)
        .containsSequence(points.subList(100_000 - 300, 100_000 + 301));
  }

  @Property(seed = "6")
  void aSpikeOfOneFrameStaysOneFrameWide(
      @ForAll @IntRange(min = 1, max = 4998) int at, @ForAll @IntRange(max = 4) int kind) {
    Datum spike =
        List.of(
                new Datum.Real(9),
                new Datum.Real(-9),
                NAN,
                new Datum.Real(Double.POSITIVE_INFINITY),
                Datum.ABSENT)
            .get(kind);
    List<Point> points = frames(5000, i -> i == at ? spike : wave(i));
    assertThat(thin(points).points()).containsSequence(points.subList(at - 1, at + 2));
  }

  @Property(seed = "6", tries = 100)
  void everyBucketKeepsItsExtremesAndItsHoles(@ForAll long seed) {
    Random random = new Random(seed);
    List<Point> points = new ArrayList<>();
    long nanos = 0;
    double level = 0;
    for (int left = 1 + random.nextInt(4000); left > 0; left--) {
      nanos += 1 + random.nextLong(random.nextInt(300) == 0 ? 60 * Times.SECOND : 2 * FRAME);
      level += random.nextGaussian();
      int dice = random.nextInt(200);
      points.add(
          new Point(
              nanos,
              dice == 0
                  ? NAN
                  : dice == 1 ? Datum.ABSENT : new Datum.Real(dice == 2 ? level * 50 : level)));
    }
    Series.Shown shown =
        show(seriesOf(points, 600, 200), new TreeSet<>(Set.of(random.nextLong(nanos))));

    assertThat(shown.points())
        .hasSizeLessThanOrEqualTo(400)
        .startsWith(points.get(0))
        .endsWith(points.get(points.size() - 1));
    assertThat(points).containsSubsequence(shown.points());
    long width = Math.max(shown.bucketNanos(), 1);
    assertThat(outline(shown.points(), width)).isEqualTo(outline(points, width));
    // A bucket of numbers and two kinds of hole keeps 22 points at most, and the greatest steps
    // take 10, so eight of them always fit.
    assertThat(width).isLessThanOrEqualTo(nanos * 2 / 7);
  }

  /** For each bucket: its least and greatest number, and the holes that it has. */
  private static Map<Long, Set<Datum>> outline(List<Point> points, long width) {
    Map<Long, Set<Datum>> outline = new TreeMap<>();
    points.stream()
        .collect(Collectors.groupingBy(point -> point.nanos() / width))
        .forEach(
            (bucket, inside) -> {
              Set<Datum> values =
                  inside.stream().map(Point::value).collect(Collectors.toCollection(HashSet::new));
              List<Datum> numbers =
                  values.stream()
                      .filter(value -> Datum.numeric(value) && !value.equals(NAN))
                      .sorted(Comparator.comparingDouble(Datum::number))
                      .toList();
              numbers.stream()
                  .skip(1)
                  .limit(Math.max(numbers.size() - 2, 0))
                  .forEach(values::remove);
              outline.put(bucket, values);
            });
    return outline;
  }
}
