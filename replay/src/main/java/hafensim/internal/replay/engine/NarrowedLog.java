package hafensim.internal.replay.engine;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.Cut;
import hafensim.internal.recorder.log.ForwardingLog;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A log with only the inputs that an {@link Only} needs. */
final class NarrowedLog extends ForwardingLog {
  private final Only only;
  private final Set<Long> unseen;

  private NarrowedLog(Log source, Only only, Set<Long> asked) {
    super(source);
    this.only = only;
    this.unseen = new TreeSet<>(asked);
    unseen.remove(Only.PLAYER);
  }

  /** Takes all that is needed, and those of the objects that the user asked for. */
  static NarrowedLog of(Log source, Only only, Set<Long> asked) {
    source.needsOnly(id -> only.topics().contains(Topic.OBJECTS) && !only.leavesOut(id));
    return new NarrowedLog(new Cut(source, Frame.END, only.topics()), only, asked);
  }

  @Override
  public @Nullable Event next() {
    for (Event event = super.next(); event != null; event = super.next()) {
      if (event.input() instanceof Input.OfObject object) {
        if (only.leavesOut(object.id())) {
          continue;
        }
        unseen.remove(object.id());
      } else if (event.input() instanceof Input.Checkpoint checkpoint && !only.gobs().isEmpty()) {
        // The live client counted all of the objects.
        Map<Field, Datum> values = new HashMap<>(checkpoint.values());
        values.keySet().removeIf(field -> field.topics().contains(Topic.OBJECTS));
        return new Event(event.nanos(), event.before(), new Input.Checkpoint(values));
      }
      return event;
    }
    return null;
  }

  /** Ask once the log has been read. Whole topics are told of by its header. */
  List<Gap> gaps(Schema schema) {
    if (only.gobs().isEmpty()) {
      return List.of();
    }
    Set<Field> fields = Topic.OBJECTS.fields();
    fields.addAll(schema.ownFields());
    List<Gap> gaps = new ArrayList<>();
    gaps.add(
        Gap.of(
                "every object but " + listed(only.gobs()),
                "`only` leaves them out of the tables and the counts")
            .in(fields));
    if (!unseen.isEmpty()) {
      gaps.add(
          Gap.of("object " + listed(unseen), "the session never has it").as(Gap.Kind.ESSENTIAL));
    }
    return gaps;
  }

  private static String listed(Set<Long> ids) {
    return ids.stream().map(String::valueOf).collect(joining(", "));
  }
}
