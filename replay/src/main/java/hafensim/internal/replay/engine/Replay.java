package hafensim.internal.replay.engine;

import hafensim.internal.recorder.log.Header;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.recorder.log.ReadAhead;
import hafensim.internal.sim.ClientCrash;
import hafensim.internal.sim.Engine;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.model.Model;
import hafensim.internal.sim.view.CellField;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of a log through an engine. */
public final class Replay implements AutoCloseable {
  private final @Nullable Narrowing narrowed;
  private final RecordedCrashes log;
  private final Conditions conditions;
  private final Only needed;
  private final Engine engine;
  private final View view;
  private final OwnSettingGaps ownSettingGaps;
  private final InterfaceInputs interfaceInputs;
  private final FrameLoop loop;
  private final @Nullable WorkAhead workAhead;
  private final TimeLeft timeLeft;

  private long frames;
  private boolean ranOut;
  private long lastFrameNanos;
  private Outcome.@Nullable Crash crash;

  /** Starts to read the log into the model. The log stays the caller's to close. */
  public Replay(Log source, Conditions conditions) {
    this(source, conditions, conditions.only());
  }

  /** Takes the part of the session that the conditions' own choice needs. */
  Replay(Log source, Conditions conditions, Only needed) {
    this(
        source,
        conditions,
        needed,
        new Model(
            conditions.rulesFor(source.header()),
            conditions.orderingFor(source.header()),
            source.header().originNanos()),
        TimeLeft.SILENT);
  }

  /** Takes the engine over. */
  Replay(Log source, Conditions conditions, Only needed, Engine engine, TimeLeft timeLeft) {
    this.needed = needed;
    this.narrowed =
        conditions.only().isAll() ? null : new Narrowing(needed, conditions.only().gobs());
    this.log =
        new RecordedCrashes(ReadAhead.of(narrowed == null ? source : narrowed.narrow(source)));
    this.conditions = conditions;
    this.engine = engine;
    this.timeLeft = timeLeft;
    this.ownSettingGaps = new OwnSettingGaps(header(), engine.schema());
    this.interfaceInputs = new InterfaceInputs(engine.schema());
    this.loop = new FrameLoop(new Timeline(log, conditions), ownSettingGaps, interfaceInputs);
    this.workAhead =
        engine instanceof RemoteEngine remote ? new WorkAhead(loop, remote, this::narrow) : null;
    this.view = narrow(engine);
  }

  private View narrow(View whole) {
    return narrowed == null && header().topics().size() == Topic.values().length
        ? whole
        : new TopicView(whole, header().topics(), needed);
  }

  /** Gives the log's header, with only the topics that are replayed. */
  public Header header() {
    return log.header();
  }

  public Outcome run(Listener listener) {
    return run(Frame.END, listener);
  }

  /** Shows the frames up to and including a time, and closes the replay. */
  public Outcome run(long untilNanos, Listener listener) {
    try (this) {
      expect(untilNanos, listener::willRead, listener.topics());
      for (Frame frame = next(); frame != null && frame.nanos() <= untilNanos; frame = next()) {
        show(frame, listener);
        if (frame.nextNanos() > untilNanos && frame.nextNanos() != Frame.UNKNOWN) {
          break;
        }
      }
      return finish();
    }
  }

  /** Runs to the end, and closes the replay. Gives the tasks that a real client queued. */
  public List<QueuedTask> listTasks() {
    try (this) {
      List<QueuedTask> tasks = new ArrayList<>();
      if (engine instanceof RemoteEngine remote) {
        do {
          tasks.addAll(remote.queuedTasks());
        } while (next() != null);
      }
      return tasks;
    }
  }

  /** Reading a field may run the client's code. */
  private void show(Frame frame, Listener listener) {
    try {
      listener.frame(frame);
    } catch (ClientCrash e) {
      crash = new Outcome.Crash(frame.nanos(), String.valueOf(e.getMessage()), e.stack());
    }
  }

  /** Says what {@link #next}'s frames will be read for, as a {@link Listener} does. */
  public void expect(
      long untilNanos, Function<Frame, @Nullable List<Field>> willRead, Set<Topic> topics) {
    if (workAhead != null) {
      workAhead.expect(untilNanos, frame -> replayed(willRead.apply(frame)));
      timeLeft.expect(untilNanos, topics, conditions.only());
    }
  }

  /** A single thing is read from a table, so the client has to wait for it. */
  private @Nullable List<Field> replayed(@Nullable List<Field> fields) {
    if (fields == null || fields.stream().anyMatch(CellField.class::isInstance)) {
      return null;
    }
    Set<Topic> topics = header().topics();
    return topics.size() == Topic.values().length
        ? fields
        : fields.stream().filter(field -> field.isKnownWith(topics)).toList();
  }

  /** Runs the next frame. Gives null at the end of the log, or if the client crashes. */
  public @Nullable Frame next() {
    try {
      Frame frame =
          crash != null ? null : workAhead == null ? loop.next(engine, view) : workAhead.next();
      if (frame != null) {
        frames = frame.number();
        lastFrameNanos = frame.nanos();
        timeLeft.reached(lastFrameNanos);
      }
      ranOut = frame == null;
      return frame;
    } catch (ClientCrash e) {
      long nanos = workAhead == null ? loop.nowNanos() : workAhead.failedNanos();
      List<Event> inputs = workAhead == null ? loop.given() : workAhead.failedInputs();
      crash = new Outcome.Crash(nanos, String.valueOf(e.getMessage()), e.stack(), inputs);
      return null;
    }
  }

  /** See {@link Engine#changedGobs}. */
  public Set<Long> changedGobs() {
    return engine.changedGobs();
  }

  /** See {@link Engine#moving}. */
  public List<Drawn> moving() {
    return engine.moving();
  }

  /** See {@link Engine#revision}. */
  public OptionalLong revision(Topic topic) {
    return engine.revision(topic);
  }

  /** Whether its log has the inputs for that table, and its engine can list the rows. */
  public boolean canList(Table table) {
    return replays(table) && provenance().canList(table);
  }

  /** Whether its log has the inputs for that table. */
  public boolean replays(Table table) {
    return header().topics().containsAll(table.topics());
  }

  public OwnSettingGaps ownSettingGaps() {
    return ownSettingGaps;
  }

  public Provenance provenance() {
    return engine.provenance();
  }

  /** Stops here. The rest of the log is only read, for its ending. */
  public Outcome finish() {
    log.skipToEnd();
    List<Gap> gaps = new ArrayList<>(conditions.gaps(log.header(), log.ending()));
    gaps.addAll(engine.gaps());
    gaps.addAll(narrowed == null ? List.of() : narrowed.gaps(engine.schema()));
    gaps.addAll(ownSettingGaps.gaps());
    gaps.addAll(interfaceInputs.gaps());
    Provenance provenance = engine.provenance();
    if (conditions.rules() != null && conditions.rules() != provenance.rules()) {
      gaps.add(
          Gap.of(
                  "the " + conditions.rules() + " rules",
                  "a client follows its own rules, so they are for the model alone")
              .as(Gap.Kind.INEXACT));
    }
    return new Outcome(
        frames,
        lastFrameNanos,
        crash,
        log.all().stream()
            .filter(each -> ranOut || crash != null || each.nanos() <= lastFrameNanos)
            .toList(),
        log.ending(),
        log.header(),
        gaps,
        provenance,
        conditions.lackedBy(provenance),
        needed,
        loop.anyPlayer());
  }

  @Override
  public void close() {
    log.close();
    engine.close();
  }
}
