package hafensim.internal.replay.analysis.diff;

import static java.util.Objects.requireNonNull;

import hafensim.internal.recorder.log.Log;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.replay.engine.History;
import hafensim.internal.replay.engine.Outcome;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Drawn;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Provenance;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import hafensim.internal.sim.view.View;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The side of a comparison that comes from replaying a log. */
public final class ReplaySide implements Side {
  private final Log log;
  private final Replay replay;
  private final Schema schema;
  private final Provenance provenance;
  private final History history = new History();
  final UnreadAttributes unread = new UnreadAttributes();
  private @Nullable Frame frame;
  private @Nullable Outcome outcome;

  public ReplaySide(Source source) {
    schema = source.schema();
    log = source.open();
    try {
      replay = source.start(log);
    } catch (BadInput e) {
      log.close();
      throw e;
    }
    provenance = replay.provenance();
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public List<Field> fields() {
    return schema.fields().stream().filter(this::has).toList();
  }

  @Override
  public boolean has(Field field) {
    return field.isKnownWith(replay.header().topics())
        && provenance.of(field) != Origin.UNSUPPORTED;
  }

  @Override
  public boolean next() {
    frame = replay.next();
    if (frame != null) {
      history.frame(frame);
      unread.note(frame.inputs());
    }
    return frame != null;
  }

  @Override
  public long frame() {
    return requireNonNull(frame).number();
  }

  @Override
  public long nanos() {
    return requireNonNull(frame).nanos();
  }

  @Override
  public Datum read(Field field) {
    return requireNonNull(frame).read(field);
  }

  @Override
  public boolean complete() {
    return true;
  }

  @Override
  public List<String> before(Set<Topic> topics, Set<Long> gobs) {
    return history.describe(topics, gobs);
  }

  /** Says that only these fields will be read, and no table. */
  void expect(List<Field> fields) {
    replay.expect(Frame.END, coming -> fields, Topic.of(fields));
  }

  boolean replays(Table table) {
    return replay.replays(table);
  }

  boolean has(Table table) {
    return replay.canList(table);
  }

  List<Drawn> moving() {
    return replay.moving();
  }

  OptionalLong revision(Topic topic) {
    return replay.revision(topic);
  }

  Set<Long> changedGobs() {
    return replay.changedGobs();
  }

  View view() {
    return requireNonNull(frame).view();
  }

  @Override
  public Gaps gaps(List<Field> wanted) {
    return Gaps.of(outcome(), wanted);
  }

  /** Stops the replay. */
  public Outcome outcome() {
    if (outcome == null) {
      outcome = replay.finish();
    }
    return outcome;
  }

  @Override
  public void close() {
    replay.close();
    log.close();
  }
}
