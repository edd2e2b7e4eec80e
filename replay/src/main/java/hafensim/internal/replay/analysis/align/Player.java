package hafensim.internal.replay.analysis.align;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.analysis.diff.Revisions;
import hafensim.internal.replay.analysis.explain.Diagnosis;
import hafensim.internal.replay.analysis.explain.Incident;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.engine.TimedSetting;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.InputKind;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of the two sessions that are being aligned, replayed up to a time that both share. */
final class Player implements AutoCloseable {
  /** No player sees the clock stand still between two frames that are closer than this. */
  private static final long SMOOTH_NANOS = Times.SECOND / 2;

  /** What a frame showed, since its view moves on. */
  private record Shown(long nanos, Map<BuiltInField, Datum> values) {}

  final String name;

  private final long offsetNanos;
  private final Log log;
  private final Replay replay;
  private final Diagnosis diagnosis = new Diagnosis();
  private final History history = new History();
  private final Map<InputKind, Event> lastOfKind = new EnumMap<>(InputKind.class);
  private Shown now = new Shown(Long.MIN_VALUE, Map.of());
  private final Map<Table, List<List<Datum>>> tables = new EnumMap<>(Table.class);
  private final Revisions revisions;

  private @Nullable Frame ahead;

  /** Takes what to add to its own times to get the shared ones. */
  Player(String name, Source source, long offsetNanos) {
    this.name = name;
    this.offsetNanos = offsetNanos;
    log = source.open();
    replay = source.start(log);

    revisions = new Revisions(replay::revision);
    ahead = replay.next();
  }

  /** The shared time of its next frame; {@link Frame#UNKNOWN} if there is none. */
  long nextNanos() {
    return ahead == null ? Frame.UNKNOWN : ahead.nanos() + offsetNanos;
  }

  void advance() {
    Frame frame = requireNonNull(ahead);
    diagnosis.frame(frame);
    history.frame(frame);
    frame.inputs().forEach(event -> lastOfKind.put(event.input().kind(), event));
    Map<BuiltInField, Datum> values = new EnumMap<>(BuiltInField.class);
    Alignment.READ.forEach(field -> values.put(field, frame.read(field)));
    now = new Shown(frame.nanos(), values);
    for (Table table : Shared.TABLES) {
      if (!table.ofObjects() && has(table) && revisions.changed(table)) {
        tables.put(table, frame.view().rows(table));
      }
    }
    ahead = replay.next();
  }

  boolean has(Table table) {
    return replay.canList(table);
  }

  /** Of a table that is not of objects, as its last frame showed it. */
  List<List<Datum>> rows(Table table) {
    return tables.getOrDefault(table, List.of());
  }

  /** The id of its own object in its next frame, or {@link Input.Player#NONE}. */
  long self() {
    return requireNonNull(ahead).player();
  }

  /** Gives the view of its next frame. */
  View view() {
    return requireNonNull(ahead).view();
  }

  /** The objects that may have come, changed or gone in that view since the last call. */
  Set<Long> changedGobs() {
    return replay.changedGobs();
  }

  long shared(long ownNanos) {
    return ownNanos + offsetNanos;
  }

  Datum read(BuiltInField field) {
    return now.values().getOrDefault(field, Datum.ABSENT);
  }

  /** Whether the server has set its clock, and so it is in the world. */
  boolean loggedIn() {
    return read(BuiltInField.CLOCK_SGTIME) instanceof Datum.Real update && update.value() != 0;
  }

  /** One of its clocks at a shared time, which is seldom that of one of its frames. */
  double gameTime(BuiltInField clock, long nanos) {
    long since = Math.min(own(nanos) - now.nanos(), SMOOTH_NANOS);
    return number(clock) + (double) since / 1e9 * number(BuiltInField.CLOCK_CTIMEFAC);
  }

  double number(BuiltInField field) {
    return Datum.numeric(read(field)) ? Datum.number(read(field)) : Double.NaN;
  }

  long own(long sharedNanos) {
    return sharedNanos - offsetNanos;
  }

  /** Its last message of that kind, in words; empty if it has had none. */
  String last(InputKind kind) {
    Event event = lastOfKind.get(kind);
    return event == null ? "" : history.line(event);
  }

  /** Those that are not at their defaults, and bear on the topic. */
  List<TimedSetting> settings(Topic topic) {
    return history.settings().stream()
        .filter(each -> each.change().setting().bearsOn(topic) && !each.change().initial())
        .toList();
  }

  Outcome finish() {
    Outcome outcome = replay.finish();
    diagnosis.finish(outcome);
    return outcome;
  }

  /** Once it has finished. */
  List<Incident> incidents() {
    return diagnosis.incidents();
  }

  @Override
  public void close() {
    replay.close();
    log.close();
  }
}
