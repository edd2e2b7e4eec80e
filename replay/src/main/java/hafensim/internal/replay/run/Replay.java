package hafensim.internal.replay.run;

import hafensim.internal.recorder.Header;
import hafensim.internal.recorder.Log;
import hafensim.internal.recorder.ReadAhead;
import hafensim.internal.sim.Caveat;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Engine;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.model.Model;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One run of a log through an engine. Inputs are held back until a frame follows them, so that the
 * engine stands at the end of a frame for as long as that frame may be the last.
 */
public final class Replay {
  /** More inputs than this are not held back, so that a long stall takes no more memory. */
  private static final int MOST_HELD = 50_000;

  private final Log log;
  private final Log timeline;
  private final Conditions conditions;
  private final Engine engine;
  private final View view;
  private final List<Event> inputs = new ArrayList<>();
  private final List<Event> inside = new ArrayList<>();
  private long frames;
  private long lastFrameNanos;
  private long nowNanos;

  /** The last frame, while the engine still stands at its end. */
  private @Nullable Frame standing;

  /** Starts to read the log, so one of the {@code run} methods must follow. */
  public Replay(Log source, Conditions conditions) {
    Header header = source.header();
    Ordering ordering =
        header.live() && !conditions.whatIf(header) ? Ordering.RECORDED : Ordering.ASSUMED;
    this.log = ReadAhead.of(source);
    this.timeline = new Timeline(log, conditions);
    this.conditions = conditions;
    this.engine = new Model(conditions.rulesFor(header), ordering, header.originNanos());
    this.view =
        header.topics().size() == Topic.values().length
            ? engine
            : new TopicView(engine, header.topics());
  }

  public Outcome run(Listener listener) {
    return run(Long.MAX_VALUE, listener);
  }

  /**
   * Runs the frames up to and including a time. The rest of the log is only read, for its ending.
   */
  public Outcome run(long untilNanos, Listener listener) {
    try (log) {
      Outcome.Crash crash = null;
      try {
        play(untilNanos, listener);
      } catch (ClientCrash e) {
        crash = new Outcome.Crash(nowNanos, String.valueOf(e.getMessage()));
      }
      log.skipToEnd();
      return new Outcome(frames, lastFrameNanos, crash, log.ending(), caveats());
    }
  }

  private void play(long untilNanos, Listener listener) {
    Event event = timeline.next();
    while (event != null) {
      if (!(event.input() instanceof Input.FrameStart)) {
        if (event.nanos() <= untilNanos) {
          inputs.add(event);
        }
        if (inputs.size() == MOST_HELD) {
          moveOn(listener);
        }
        event = timeline.next();
      } else if (event.nanos() <= untilNanos) {
        event = frame(event.nanos(), listener);
      } else {
        break;
      }
    }
    // What comes after the last frame can still crash the client.
    moveOn(listener);
  }

  /** Gives the first event after the frame. */
  private @Nullable Event frame(long nanos, Listener listener) {
    applyInputs();
    inside.clear();
    Event event = timeline.next();
    for (; event != null && event.before() != null; event = timeline.next()) {
      inside.add(event);
      inputs.add(event);
    }
    nowNanos = nanos;
    engine.frame(nanos, inside);
    lastFrameNanos = nanos;
    standing = new Frame(++frames, nanos, inputs, view);
    listener.frame(standing);
    inputs.clear();
    return event;
  }

  private void moveOn(Listener listener) {
    if (standing != null) {
      listener.lastSoFar(standing);
    }
    applyInputs();
    inputs.clear();
  }

  private void applyInputs() {
    standing = null;
    for (int i = 0; i < inputs.size(); i++) {
      nowNanos = inputs.get(i).nanos();
      engine.apply(inputs.get(i));
    }
  }

  private List<Caveat> caveats() {
    List<Caveat> caveats = new ArrayList<>();
    if (conditions.whatIf(log.header())) {
      caveats.add(
          new Caveat(
              "this is a what-if, not the session: the options overrule what was recorded", true));
    } else if (!log.header().live()) {
      caveats.add(
          new Caveat(
              "the log has no frame times or settings, so the player's own client was only close to"
                  + " this",
              false));
    }
    long end = log.ending().nanos();
    StringJoiner late = new StringJoiner(", ");
    for (TimedSetting setting : conditions.settings()) {
      if (setting.nanos() > end) {
        late.add(setting.toString());
      }
    }
    for (Stall stall : conditions.stalls()) {
      if (stall.fromNanos() > end) {
        late.add(stall.toString());
      }
    }
    if (late.length() > 0) {
      caveats.add(new Caveat("the log ends at " + Times.format(end) + ", before " + late, true));
    }
    caveats.addAll(engine.caveats());
    return caveats;
  }
}
