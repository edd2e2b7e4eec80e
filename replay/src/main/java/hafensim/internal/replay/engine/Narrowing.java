package hafensim.internal.replay.engine;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.log.Cut;
import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.log.Log;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Removes the objects that an {@link Only} does not need. */
final class Narrowing implements Edit {
  private final Only only;
  private final Set<Long> unseen;

  /** Takes all that is needed, and those of the objects that the user asked for. */
  Narrowing(Only only, Set<Long> asked) {
    this.only = only;
    this.unseen = new TreeSet<>(asked);
    unseen.remove(Only.PLAYER);
  }

  /** The log with only the topics and the objects that are needed. */
  Log narrow(Log source) {
    source.needsOnly(id -> only.topics().contains(Topic.OBJECTS) && !only.leavesOut(id));
    Edit cut = new Cut(only.topics());
    return (only.gobs().isEmpty() ? cut : cut.then(this)).on(source);
  }

  @Override
  public void pass(Event event, Consumer<Event> out) {
    if (event.input() instanceof Input.Checkpoint checkpoint) {
      // The live client counted all of the objects.
      out.accept(event.with(checkpoint.keeping(field -> !field.topics().contains(Topic.OBJECTS))));
    } else if (!(event.input() instanceof Input.OfObject object)) {
      out.accept(event);
    } else if (!only.leavesOut(object.id())) {
      unseen.remove(object.id());
      out.accept(event);
    }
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
