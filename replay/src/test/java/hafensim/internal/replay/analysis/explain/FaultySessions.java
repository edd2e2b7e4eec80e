package hafensim.internal.replay.analysis.explain;

import hafensim.internal.recorder.log.Header;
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
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A generated session with some faults in it. It can be made again without any of them, and with
 * all else the same, which checks a cause with none of the code that found it.
 */
final class FaultySessions {
  /** Each with the words that name it. */
  enum Fault {
    ODD_RATE("the server's rate was "),
    STEP("stepped .* at |was over 500 game seconds"),
    BURST("came (unevenly|together) at "),
    EARLY_STALL("frame \\d+, at 1?\\d(\\.\\d+)?s, was "),
    LATE_STALL("frame \\d+, at ([2-9]\\d|\\d{3})(\\.\\d+)?s, was "),
    SMOKE_OFF("smoke=off was set from 5"),
    DORMANT("dormant=on was set from 6"),
    LATE_DELTA("the delta of frame 8 came after that of frame 9"),
    LATE_NAME("the name came only at |no name came for #3");

    private final Pattern words;

    Fault(String words) {
      this.words = Pattern.compile(words);
    }

    static Set<Fault> namedIn(String cause) {
      Set<Fault> named = EnumSet.allOf(Fault.class);
      named.removeIf(each -> !each.words.matcher(cause).find());
      return named;
    }
  }

  private static final int SECONDS = 150;
  private static final int FPS = 5;
  private static final int SMOKE = 1, KILN = 3;

  private final long seed;
  private final Set<Fault> faults;
  private final List<Event> events = new ArrayList<>();

  private FaultySessions(long seed, Set<Fault> faults) {
    this.seed = seed;
    this.faults = faults;
  }

  /** About two in five of them. */
  static Set<Fault> chosen(long seed) {
    SplittableRandom random = new SplittableRandom(~seed);
    Set<Fault> chosen = EnumSet.allOf(Fault.class);
    chosen.removeIf(each -> random.nextInt(5) >= 2);
    return chosen;
  }

  /** An odd seed's frames are in the log, as a live client's are. */
  static Source session(long seed, Set<Fault> faults) {
    return new FaultySessions(seed, faults).source();
  }

  private SplittableRandom random(Fault fault) {
    return new SplittableRandom(seed * 100 + List.of(Fault.values()).indexOf(fault));
  }

  private static long nanos(double seconds) {
    return Math.round(seconds * 1000) * 1_000_000;
  }

  private void add(double seconds, Input input) {
    events.add(new Event(nanos(seconds), input));
  }

  private void updates() {
    SplittableRandom odd = random(Fault.ODD_RATE);
    double oddFrom = odd.nextBoolean() ? 0 : 30;
    double extra = odd.nextInt(4) == 0 ? -odd.nextDouble(1, 2) : odd.nextDouble(1.2, 4);
    SplittableRandom steps = random(Fault.STEP);
    double stepAt = steps.nextDouble(20, 50);
    double step = (steps.nextBoolean() ? 1 : -1) * (steps.nextBoolean() ? 100 : 900);
    SplittableRandom bursts = random(Fault.BURST);
    double heldFrom = bursts.nextDouble(70, 100);
    double heldTo = heldFrom + bursts.nextDouble(15, 25);
    SplittableRandom network = new SplittableRandom(seed);
    for (double sent = 0.2; sent < SECONDS; sent += 5) {
      double time = 1e6 + 3.29 * sent;
      time += faults.contains(Fault.ODD_RATE) ? extra * Math.max(sent - oddFrom, 0) : 0;
      time += faults.contains(Fault.STEP) && sent > stepAt ? step : 0;
      double came = sent + network.nextDouble(0.15);
      boolean held = faults.contains(Fault.BURST) && came > heldFrom && came < heldTo;
      add(held ? heldTo - (heldTo - came) / 500 : came, new Input.ServerTime(sent > 1, time));
    }
  }

  private void objects() {
    name(0, SMOKE, Resource.PLUME);
    Attribute plume = new Attribute.OverlaySet(1, true, SMOKE, PlumeState.of(20, 0));
    Attribute out = new Attribute.OverlayRemoval(1, true);
    delta(1, 7, 1, plume);
    delta(70, 7, 2, out);
    delta(1, 8, 1, plume);
    delta(faults.contains(Fault.LATE_DELTA) ? 12 : 10, 8, 8, out);
    delta(11, 8, 9, new Attribute.Move(1, 2, 3));
    delta(5, 9, 1, new Attribute.Drawable(KILN, Bytes.EMPTY));
    boolean late = faults.contains(Fault.LATE_NAME);
    if (!late || random(Fault.LATE_NAME).nextBoolean()) {
      name(late ? 40 : 0, KILN, "gfx/terobjs/kiln");
    }
  }

  private void name(double seconds, int id, String name) {
    add(seconds, new Input.ResourceName(id, name, 1));
    add(seconds, new Input.ResourceArrival(id, null, ""));
  }

  private void delta(double seconds, long gob, int frame, Attribute attribute) {
    add(seconds, new Input.ObjectDelta(gob, frame, 0, false, false, List.of(attribute)));
  }

  private List<Stall> stalls() {
    List<Stall> stalls = new ArrayList<>();
    for (Fault stall : List.of(Fault.EARLY_STALL, Fault.LATE_STALL)) {
      SplittableRandom random = random(stall);
      double from =
          stall == Fault.EARLY_STALL ? random.nextDouble(2, 14) : random.nextDouble(20, 60);
      if (faults.contains(stall)) {
        stalls.add(new Stall(nanos(from), nanos(random.nextDouble(1.2, 4))));
      }
    }
    return stalls;
  }

  private Source source() {
    updates();
    objects();
    List<TimedSetting> settings =
        Stream.of(
                faults.contains(Fault.SMOKE_OFF) ? "smoke=off@50s smoke=on@120s" : "rain=off",
                faults.contains(Fault.DORMANT) ? "dormant=on@60s dormant=off@110s" : "snow=off")
            .flatMap(Pattern.compile(" ")::splitAsStream)
            .map(TimedSetting::parse)
            .toList();
    List<Stall> stalls = stalls();
    boolean live = seed % 2 == 1;
    if (live) {
      settings.forEach(each -> events.add(new Event(Math.max(each.nanos(), 0), each.change())));
      LongStream.rangeClosed(1, SECONDS * FPS)
          .map(frame -> frame * Times.SECOND / FPS)
          .filter(time -> stalls.stream().noneMatch(each -> covers(each, time)))
          .forEach(time -> events.add(new Event(time, new Input.FrameStart())));
    }
    events.sort(Comparator.comparingLong(Event::nanos));
    Header header = new Header(0, 0, null, live, "", EnumSet.allOf(Topic.class));
    // A live one has no loaders' steps, so it runs as a what-if.
    return new Source(
        () -> new ListLog(header, events, SECONDS * Times.SECOND),
        live
            ? new Conditions(null, List.of(), List.of(), null, true)
            : new Conditions(FPS, stalls, settings, null, false),
        List.of(),
        List.of(),
        null);
  }

  private static boolean covers(Stall stall, long nanos) {
    return nanos >= stall.fromNanos() && nanos < stall.fromNanos() + stall.lengthNanos();
  }
}
