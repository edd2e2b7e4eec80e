package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.ListLog;
import hafensim.internal.replay.engine.Conditions;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.Stall;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A generated session that is healthy, until a fault is planted in it. */
final class Login {
  static final long LENGTH = 240 * Times.SECOND;
  private static final int KILN = 1, SMOKE = 2, RAIN = 3, UNNAMED = 9;

  private final Random random;
  private final List<Event> events = new ArrayList<>();
  private final List<Stall> stalls = new ArrayList<>();
  private final List<TimedSetting> settings = new ArrayList<>();
  private final int fps;
  private final double start;

  /** When the fault is planted. */
  final long faultNanos;

  private int frame = 1000;

  Login(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    fps = 20 + random.nextInt(60);
    start = 1e6 + 1e8 * random.nextDouble();
    faultNanos = seconds(40 + 80 * random.nextDouble());
    updates(3.29);
    long login = seconds(0.3);
    add(login, light(false));
    LongStream.rangeClosed(1, 7).forEach(i -> add(i * 30 * Times.SECOND, light(true)));
    add(
        login,
        new Input.WeatherChange(
            false, List.of(new WeatherPair(Value.Scalar.of(RAIN), List.of(Value.Scalar.of(50))))));
    // Names come a little after what uses them.
    Map.of(KILN, "gfx/terobjs/kiln", SMOKE, Resource.PLUME, RAIN, "gfx/fx/rain").entrySet().stream()
        .sorted(Map.Entry.comparingByKey())
        .forEach(
            name -> {
              long nanos = login + seconds(2 * random.nextDouble());
              add(nanos, new Input.ResourceName(name.getKey(), name.getValue(), 1));
              add(nanos, new Input.ResourceArrival(name.getKey(), null, ""));
            });
    LongStream.range(10, 20).forEach(this::kiln);
    IntStream.range(0, 4)
        .forEach(
            i ->
                stalls.add(
                    new Stall(
                        seconds(i * 50 + 5 * random.nextDouble()),
                        seconds(0.8 * random.nextDouble()))));
    settings.add(TimedSetting.parse("rain=off@" + random.nextInt(200) + "s"));
  }

  private static long seconds(double seconds) {
    return Math.round(seconds * 1e6) * 1000;
  }

  private void add(long nanos, Input input) {
    events.add(new Event(nanos, input));
  }

  /**
   * Every five seconds, up to 150 ms late, and now and then a full one, as a live server sends
   * them.
   */
  private void updates(double rate) {
    for (double sent = 0.2; sent < 239; sent += 5) {
      add(
          seconds(sent + 0.15 * random.nextDouble()),
          new Input.ServerTime(
              sent > 1 && (rate != 3.29 || random.nextInt(40) > 0), start + rate * sent));
    }
  }

  private Input light(boolean incremental) {
    return new Input.LightChange(
        incremental,
        new Light(
            random.nextInt(),
            random.nextInt(),
            random.nextInt(),
            random.nextDouble(),
            random.nextDouble()));
  }

  /** It is lit and put out, and the transport repeats its first delta. */
  private void kiln(long id) {
    long lit = seconds(0.4 + 20 * random.nextDouble());
    Input first = delta(id, new Attribute.Drawable(KILN, Bytes.EMPTY), plume());
    add(lit, first);
    add(lit + seconds(random.nextDouble()), first);
    add(lit + seconds(2), delta(id, new Attribute.Move(1, 2, 3)));
    add(lit + seconds(2.1), first);
    add(seconds(150 + 60 * random.nextDouble()), delta(id, new Attribute.OverlayRemoval(1, true)));
  }

  private static Attribute plume() {
    return new Attribute.OverlaySet(1, true, SMOKE, PlumeState.of(20, 0));
  }

  private Input delta(long id, Attribute... attributes) {
    return new Input.ObjectDelta(id, ++frame, 0, false, false, List.of(attributes));
  }

  private void changeUpdates(
      long fromNanos, long toNanos, BiFunction<Event, Input.ServerTime, Event> change) {
    events.replaceAll(
        event ->
            event.input() instanceof Input.ServerTime update
                    && event.nanos() >= fromNanos
                    && event.nanos() < toNanos
                ? change.apply(event, update)
                : event);
  }

  Login plant(Kind kind) {
    long later = faultNanos + seconds(20 + 10 * random.nextDouble());
    switch (kind) {
      case FRAME_STALL -> stalls.add(new Stall(faultNanos, seconds(1.2 + 5 * random.nextDouble())));
      case CLOCK_RATE -> {
        // While the gap is near its widest, so that the chase pushes hardest.
        events.removeIf(event -> event.input() instanceof Input.ServerTime);
        updates(3.3);
        stalls.add(new Stall(seconds(30), seconds(100 + 30 * random.nextDouble())));
      }
      case CLOCK_LAG -> {
        events.removeIf(event -> event.input() instanceof Input.ServerTime);
        updates(4 + random.nextDouble());
      }
      case CLOCK_REBASE ->
          changeUpdates(
              faultNanos,
              LENGTH,
              (event, update) ->
                  new Event(event.nanos(), new Input.ServerTime(true, update.gameTime() + 600)));
      // Each in a frame of its own: in one frame, the first takes off the rate what the rest add.
      case MESSAGE_BURST ->
          changeUpdates(
              faultNanos,
              later,
              (event, update) ->
                  new Event(
                      later + (event.nanos() - faultNanos) / 1_000_000 * 12_000,
                      new Input.ServerTime(true, update.gameTime())));
      case CLOCK_NAN ->
          changeUpdates(
              faultNanos,
              later,
              (event, update) -> new Event(later, new Input.ServerTime(true, update.gameTime())));
      case PLUME_LEAK ->
          settings.addAll(
              List.of(TimedSetting.parse("smoke=off@140s"), TimedSetting.parse("smoke=on@230s")));
      case STALE_DELTA -> {
        add(faultNanos - Times.SECOND, delta(99, plume()));
        add(faultNanos + Times.SECOND, delta(99, new Attribute.OverlayRemoval(1, true)));
        add(faultNanos, delta(99, new Attribute.Move(1, 2, 3)));
      }
      case UNNAMED_RESOURCE ->
          add(faultNanos, delta(99, new Attribute.Drawable(UNNAMED, Bytes.EMPTY)));
      case SLOW_RESOURCE -> {
        add(faultNanos, new Input.ResourceName(UNNAMED, "gfx/terobjs/smelter", 1, true));
        add(faultNanos, delta(99, new Attribute.Drawable(UNNAMED, Bytes.EMPTY)));
        add(later, new Input.ResourceArrival(UNNAMED, null, ""));
      }
      case MOVE_FREEZE -> {
        // So slow that the step which ends the wait is no snap.
        add(faultNanos, delta(99, new Attribute.Walk(0, 0, 256, 0)));
        add(faultNanos + 3 * Times.SECOND, delta(99, new Attribute.WalkStep(3072, 3072)));
      }
      case MOVE_SNAP -> {
        add(faultNanos, delta(99, new Attribute.Walk(0, 0, 2048, 0)));
        add(
            faultNanos + Times.SECOND / 3,
            delta(
                99,
                new Attribute.Stop(Motion.WALKING),
                new Attribute.Move(0, 3072 + random.nextInt(9999), 0)));
      }
      case GHOST_OBJECT -> {
        add(faultNanos - Times.SECOND, delta(99, new Attribute.Move(0, 0, 0)));
        add(faultNanos + Times.SECOND, delta(99, new Attribute.Move(1, 2, 3)));
        add(faultNanos, new Input.ObjectRemoval(99, frame + 1));
      }
      case CLIENT_CRASH ->
          events.removeIf(
              event -> event.input() instanceof Input.LightChange change && !change.incremental());
      default -> throw new IllegalArgumentException(kind.toString());
    }
    return this;
  }

  Login mark(long nanos) {
    add(nanos, new Input.Mark());
    return this;
  }

  Source source() {
    events.sort(Comparator.comparingLong(Event::nanos));
    return new Source(
        () -> new ListLog(events, LENGTH),
        new Conditions(fps, stalls, settings, null, false),
        List.of(),
        List.of(),
        null);
  }
}
