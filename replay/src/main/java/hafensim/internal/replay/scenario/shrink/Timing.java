package hafensim.internal.replay.scenario.shrink;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.LateTask;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The steps that shorten a session and round its times. The check's own times never move. */
final class Timing {
  private static final long[] PAUSE_SECONDS = {1, 2, 3, 5, 10, 20, 30, 60, 120, 300, 600, 1800};
  private static final long[] GRAINS = {
    Times.SECOND, Times.SECOND / 10, Times.SECOND / 100, Times.SECOND / 1000
  };
  private static final List<Integer> RATES = List.of(1, 2, 4, 10, 20, 30, Conditions.USUAL_FPS);

  private Timing() {}

  /** Ends the session on the first whole second that shows the failure, or else at the failure. */
  static void cut(Search search) {
    Draft draft = search.best();
    long nanos = search.failsAtNanos();
    if (nanos < draft.stored().endNanos()) {
      search.offerFirst(
          LongStream.of(up(nanos, Times.SECOND), nanos)
              .filter(end -> end <= draft.stored().endNanos())
              .mapToObj(draft::until));
    }
  }

  private static long up(long nanos, long grain) {
    return (nanos + grain - 1) / grain * grain;
  }

  /**
   * Takes the idle time out before each instant in turn, or else rounds it. Nothing changes places.
   */
  static void squeeze(Search search) {
    for (int i = 1; i < instants(search.best()).size(); i++) {
      Draft draft = search.best();
      List<Long> instants = instants(draft);
      long before = instants.get(i - 1);
      long now = instants.get(i);
      long after = i + 1 < instants.size() ? instants.get(i + 1) : Long.MAX_VALUE;
      for (long then : wishes(before, now)) {
        if (search.offer(retime(draft, time -> time >= now ? time + then - now : time))
            || (then < after && search.offer(retime(draft, time -> time == now ? then : time)))) {
          break;
        }
      }
    }
    cut(search);
  }

  /** The same with no pause of over a second. */
  static Draft compact(Draft draft) {
    Map<Long, Long> moved = new HashMap<>();
    long before = 0;
    long then = 0;
    for (long now : instants(draft)) {
      then += Math.min(now - before, Times.SECOND);
      moved.put(now, then);
      before = now;
    }
    return retime(draft, time -> moved.getOrDefault(time, time));
  }

  /** Where an instant would rather be, from the best place down. */
  private static long[] wishes(long before, long now) {
    LongStream earlier =
        LongStream.of(PAUSE_SECONDS)
            .map(pause -> (before / Times.SECOND + pause) * Times.SECOND)
            .filter(time -> time < now);
    LongStream rounder =
        LongStream.of(GRAINS).flatMap(grain -> LongStream.of(now / grain * grain, up(now, grain)));
    return LongStream.concat(earlier, rounder).filter(time -> time > before).distinct().toArray();
  }

  /** The start, and each time at which something happens. */
  private static List<Long> instants(Draft draft) {
    SortedSet<Long> times = new TreeSet<>(List.of(0L, draft.stored().endNanos()));
    draft.events().forEach(event -> times.add(event.nanos()));
    draft.conditions().settings().forEach(setting -> times.add(Math.max(setting.nanos(), 0)));
    draft
        .conditions()
        .stalls()
        .forEach(
            stall ->
                times.addAll(List.of(stall.fromNanos(), stall.fromNanos() + stall.lengthNanos())));
    draft
        .conditions()
        .late()
        .forEach(late -> times.addAll(List.of(late.fromNanos(), late.toNanos())));
    return List.copyOf(times);
  }

  private static Draft retime(Draft draft, LongUnaryOperator move) {
    Conditions conditions = draft.conditions();
    return draft
        .with(
            draft
                .stored()
                .with(new Retiming(move))
                .endingAt(move.applyAsLong(draft.stored().endNanos())))
        .mapLate(
            late ->
                new LateTask(
                    late.name(),
                    move.applyAsLong(late.fromNanos()),
                    move.applyAsLong(late.toNanos())))
        .withSettings(
            conditions.settings().stream()
                .map(
                    setting ->
                        new TimedSetting(setting.change(), move.applyAsLong(setting.nanos())))
                .toList())
        .withStalls(
            conditions.stalls().stream()
                .map(
                    stall -> {
                      long from = move.applyAsLong(stall.fromNanos());
                      return new Stall(
                          from, move.applyAsLong(stall.fromNanos() + stall.lengthNanos()) - from);
                    })
                .toList());
  }

  /**
   * Clock updates that come closer in time come closer in value too. Otherwise any fault of the
   * clock would turn into a server that runs wild.
   */
  private static final class Retiming implements Edit {
    private final LongUnaryOperator move;
    private @Nullable Event last;
    private double lost;

    Retiming(LongUnaryOperator move) {
      this.move = move;
    }

    @Override
    public void pass(Event event, Consumer<Event> out) {
      Input input = event.input();
      if (input instanceof Input.ServerTime update) {
        if (last != null) {
          long was = event.nanos() - last.nanos();
          long is = move.applyAsLong(event.nanos()) - move.applyAsLong(last.nanos());
          double step = update.gameTime() - ((Input.ServerTime) last.input()).gameTime();
          lost += is < was ? step * (double) (was - is) / (double) was : 0;
        }
        last = event;
        input = new Input.ServerTime(update.incremental(), update.gameTime() - lost);
      }
      out.accept(new Event(move.applyAsLong(event.nanos()), input));
    }
  }

  /**
   * Takes the lowest usual frame rate at which every input is still needed. At one that makes an
   * input idle, the long frames themselves have become the fault.
   */
  static void slow(Search search) {
    Draft draft = search.best();
    int now = Objects.requireNonNullElse(draft.conditions().fps(), Conditions.USUAL_FPS);
    search.offerFirst(
        RATES.stream()
            .filter(fps -> fps <= now || !RATES.contains(now))
            .map(fps -> draft.withFps(fps == Conditions.USUAL_FPS ? null : fps))
            .filter(
                slower ->
                    slower.equals(draft)
                        || (search.fails(slower)
                            && Removals.lessOne(slower).noneMatch(search::fails))));
  }
}
