package hafensim.internal.replay.engine;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.ReadAhead;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Engine;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.model.Model;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of a log through an engine. Inputs are held back until a frame follows them, so that the
 * engine stands at the end of a frame while it is looked at, and it is known when the next one
 * comes.
 */
public final class Replay implements AutoCloseable {
  /** More inputs than this are not held back, so that a long stall takes no more memory. */
  private static final int MOST_HELD = 50_000;

  private final Log log;
  private final Log timeline;
  private final Conditions conditions;
  private final Engine engine;
  private final View view;
  private final LackedOptions lackedOptions;
  private final List<Event> inside = new ArrayList<>();

  /** The inputs since the last frame, of which the first {@link #applied} have been applied. */
  private List<Event> held = new ArrayList<>();

  private List<Event> spare = new ArrayList<>();
  private int applied;

  /** The event that reading stopped at: a frame's start, unless too many inputs were held. */
  private @Nullable Event ahead;

  private boolean started;
  private long frames;
  private long lastFrameNanos;
  private long nowNanos;
  private Outcome.@Nullable Crash crash;

  /** Starts to read the log into the model. The log stays the caller's to close. */
  public Replay(Log source, Conditions conditions) {
    this(
        source,
        conditions,
        new Model(
            conditions.rulesFor(source.header()),
            conditions.orderingFor(source.header()),
            source.header().originNanos()));
  }

  /** Takes the engine over. */
  Replay(Log source, Conditions conditions, Engine engine) {
    Header header = source.header();
    this.log = ReadAhead.of(source);
    this.timeline = new Timeline(log, conditions);
    this.conditions = conditions;
    this.engine = engine;
    this.lackedOptions = new LackedOptions(header, engine.schema());
    this.view =
        header.topics().size() == Topic.values().length
            ? engine
            : new TopicView(engine, header.topics());
  }

  public Outcome run(Listener listener) {
    return run(Frame.END, listener);
  }

  /** Shows the frames up to and including a time, and closes the replay. */
  public Outcome run(long untilNanos, Listener listener) {
    try (this) {
      for (Frame frame = next(); frame != null && frame.nanos() <= untilNanos; frame = next()) {
        listener.frame(frame);
        if (frame.nextNanos() > untilNanos && frame.nextNanos() != Frame.UNKNOWN) {
          break;
        }
      }
      return finish();
    }
  }

  /** Runs the next frame. Gives null at the end of the log, or if the client crashes. */
  public @Nullable Frame next() {
    try {
      return crash == null ? advance() : null;
    } catch (ClientCrash e) {
      crash = new Outcome.Crash(nowNanos, String.valueOf(e.getMessage()), e.stack());
      return null;
    }
  }

  private @Nullable Frame advance() {
    if (!started) {
      started = true;
      hold(timeline.next());
    }
    // What comes after the last frame is applied too, since it can still crash the client.
    applyHeld();
    while (ahead != null && !(ahead.input() instanceof Input.FrameStart)) {
      held.removeIf(
          event ->
              !(event.input() instanceof Input.SettingChange
                  || event.input() instanceof Input.ResourceName));
      applied = held.size();
      hold(ahead);
      applyHeld();
    }
    return ahead == null ? null : frame(ahead.nanos());
  }

  private Frame frame(long nanos) {
    List<Event> inputs = held;
    inside.clear();
    Event event = timeline.next();
    for (; event != null && event.before() != null; event = timeline.next()) {
      lackedOptions.follow(event);
      inside.add(event);
      inputs.add(event);
    }
    nowNanos = nanos;
    engine.frame(nanos, inside);
    lastFrameNanos = nanos;
    held = spare;
    spare = inputs;
    held.clear();
    applied = 0;
    hold(event);
    boolean known = ahead != null && ahead.input() instanceof Input.FrameStart;
    return new Frame(
        ++frames, nanos, known ? requireNonNull(ahead).nanos() : Frame.UNKNOWN, inputs, view);
  }

  private void hold(@Nullable Event first) {
    Event event = first;
    while (event != null
        && !(event.input() instanceof Input.FrameStart)
        && held.size() - applied < MOST_HELD) {
      held.add(event);
      event = timeline.next();
    }
    ahead = event;
  }

  private void applyHeld() {
    while (applied < held.size()) {
      Event event = held.get(applied++);
      nowNanos = event.nanos();
      lackedOptions.follow(event);
      engine.apply(event);
    }
  }

  /** See {@link Engine#changedGobs}. */
  public Set<Long> changedGobs() {
    return engine.changedGobs();
  }

  public LackedOptions lackedOptions() {
    return lackedOptions;
  }

  public Provenance provenance() {
    return engine.provenance();
  }

  /** Stops here. The rest of the log is only read, for its ending. */
  public Outcome finish() {
    log.skipToEnd();
    List<Caveat> caveats = new ArrayList<>(conditions.caveats(log.header(), log.ending()));
    caveats.addAll(engine.caveats());
    caveats.addAll(lackedOptions.caveats());
    Provenance provenance = engine.provenance();
    if (conditions.rules() != null && conditions.rules() != provenance.rules()) {
      caveats.add(
          new Caveat(
              "a client follows its own rules, so the "
                  + conditions.rules()
                  + " rules are for the model alone",
              Caveat.Kind.WARNING));
    }
    return new Outcome(
        frames,
        lastFrameNanos,
        crash,
        log.ending(),
        log.header(),
        caveats,
        provenance,
        conditions.lackedBy(provenance));
  }

  @Override
  public void close() {
    log.close();
    engine.close();
  }
}
