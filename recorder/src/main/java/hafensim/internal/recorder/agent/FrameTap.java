package hafensim.internal.recorder.agent;

import hafensim.internal.recorder.probe.HeldWeather;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import java.lang.invoke.VarHandle;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Watches one session's frames. It reads a checkpoint in parts, each at a point where the client
 * has sole use of that part, so it takes no lock of its own.
 */
final class FrameTap {
  /** The first checkpoints come sooner, so that a short session has several. */
  private static final long LEAST_APART = Times.SECOND / 10;

  private static final long MOST_APART = 4_500_000_000L;

  /** The session whose sky this thread is ticking, since a weather does not know its own. */
  private static final ThreadLocal<FrameTap> TICKING = new ThreadLocal<>();

  /**
   * Whether a tick is counting its objects. Those that it hands to other threads see what it set
   * first.
   */
  @SuppressWarnings("NonFinalStaticField")
  static boolean anyCounting;

  /** The number of the frame that began last. */
  final AtomicLong number = new AtomicLong();

  volatile @Nullable ObjectCounts counts;

  final ForkSettings settings;
  final OwnSettings own;
  final PlayerTap player = new PlayerTap();
  final Pace pace = new Pace();

  private final Tap tap;
  private final CheckpointReader reader;
  private long nanos;
  private Peek.@Nullable Handle objectFlag;
  private long dueNanos;
  private volatile boolean checkpoint;
  private @Nullable Thread composer;
  private boolean inSky;
  private boolean spawnerRan;
  private boolean weatherWaited;

  private long blobEdgesAtStart;
  private long blobEdges;
  private long clockUpdateEdges;
  private boolean clockInDoubt;
  private Input.@Nullable ClockRace clockBefore;
  private boolean anyRaw;
  private long listedAtEdges;

  FrameTap(Tap tap, ClientReader client, long originNanos) {
    this.settings = new ForkSettings(client);
    this.own = new OwnSettings(client);
    this.reader = new CheckpointReader(client, originNanos);
    this.tap = tap;
  }

  void began(double seconds) {
    nanos = tap.nanos(seconds);
    number.incrementAndGet();
    pace.frameBegan(nanos);
    checkpoint = (nanos >= dueNanos || tap.closed) && !tap.stopped();
    blobEdgesAtStart = tap.network.blobEdges.get();
    composer = null;
    TICKING.set(this);
    inSky = true;
    tap.add(new Note.FrameBegan(nanos));
  }

  static void spawnerRan() {
    FrameTap ticking = TICKING.get();
    if (ticking != null && ticking.inSky) {
      ticking.spawnerRan = true;
    }
  }

  static void spawnerTicked(String resource) {
    FrameTap ticking = TICKING.get();
    if (ticking != null && ticking.inSky) {
      if (!ticking.spawnerRan) {
        ticking.tap.add(new Note.Idle(new Input.IdleWeather(resource)));
      }
      ticking.spawnerRan = false;
    }
  }

  void skyTicked(Object glob) {
    inSky = false;
    tap.add(
        new Note.SkyTicked(
            checkpoint ? reader.sky(glob, nanos, OwnSky.sun(OwnSky.preview())) : null));
  }

  void chaseBegan(Object glob) {
    blobEdges = tap.network.blobEdges.get();
    clockUpdateEdges = tap.network.clockUpdateEdges.get();
    clockBefore = clockInDoubt ? reader.race(glob) : null;
  }

  void chaseEnded(Object glob) {
    // The tick's own writes must be out before we look whether a clock update has begun.
    VarHandle.fullFence();
    long edges = tap.network.clockUpdateEdges.get();
    boolean raced = edges != clockUpdateEdges || edges % 2 == 1;
    Input.ClockRace after = raced ? reader.race(glob) : null;
    Map<Field, Datum> state = checkpoint ? reader.clock(glob, nanos) : null;
    VarHandle.acquireFence();
    // A clock update that is still under way may yet write the game time, or may have done so and
    // lost.
    clockInDoubt = raced && (edges % 2 == 1 || tap.network.clockUpdateEdges.get() != edges);
    tap.add(new Note.ClockTicked(edges / 2, raced ? null : clockBefore, after, state));
    // With a blob in the way the state may be torn, so the checkpoint is left to the next frame.
    checkpoint &= blobEdges % 2 == 0 && tap.network.blobEdges.get() == blobEdges;
    counts = checkpoint ? new ObjectCounts() : null;
    anyCounting = checkpoint;
  }

  void tickEnded(Object glob) {
    anyCounting = false;
    if (checkpoint) {
      dueNanos = nanos + Math.max(LEAST_APART, Math.min(nanos / 8, MOST_APART));
    }
    tap.add(
        new Note.TickEnded(
            settings.read(glob),
            own.read(glob),
            OwnSky.current().indoors(),
            player.read(),
            counts,
            ownFields(glob)));
    counts = null;
    composer = Thread.currentThread();
    weatherWaited = false;
  }

  /** Says whether an object's next tick is to be noted. */
  void flag(Object gob, boolean noted) {
    Peek.Handle known = objectFlag;
    if (known == null) {
      known = new Peek.Handle(gob, HookSites.FLAG);
      objectFlag = known;
    }
    known.set(gob, noted);
  }

  /** A step is noted when it is over, and a field of the profile may see it before then. */
  void applying(Tracked object) {
    if (checkpoint) {
      tap.add(new Note.Applying(object));
    }
  }

  void weatherWaits() {
    weatherWaited = true;
  }

  /** Only the frame's first call is its phase. */
  void composed(Object glob) {
    if (!Thread.currentThread().equals(composer)) {
      return;
    }
    Map<Setting, Choice> choices = settings.read(glob);
    Choice sun = choices.getOrDefault(BuiltInSetting.SUN, Choice.Switch.OFF);
    reader.fields.sunBuilt(new Scope(glob), sun);
    // The map changes only by a blob, or by the building of an entry that is raw.
    long edges = tap.network.blobEdges.get();
    List<HeldWeather> weather = List.of();
    if (anyRaw || edges != listedAtEdges || edges % 2 == 1) {
      listedAtEdges = edges;
      weather = HeldWeather.in(glob);
      anyRaw = weather.stream().anyMatch(held -> held.built() == null);
    }
    tap.add(
        new Note.Composed(
            choices, weather, weatherWaited, checkpoint ? reader.sky(glob, nanos, sun) : null));
  }

  void drawn(Object glob, Collection<?> weathers) {
    if (Thread.currentThread().equals(composer)) {
      composer = null;
      if (checkpoint) {
        tap.add(new Note.Drawn(List.copyOf(weathers), own.read(glob), ownFields(glob)));
      }
    }
  }

  /** Nobody knows what they depend on, so a frame that a blob has landed in has none. */
  private Map<Field, Datum> ownFields(Object glob) {
    Map<Field, Datum> values = checkpoint ? reader.own(glob, nanos) : Map.of();
    return blobEdgesAtStart % 2 == 0 && tap.network.blobEdges.get() == blobEdgesAtStart
        ? values
        : Map.of();
  }
}
