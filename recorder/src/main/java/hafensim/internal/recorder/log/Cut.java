package hafensim.internal.recorder.log;

import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A log up to a time, with only some of its topics. */
public final class Cut extends ForwardingLog {
  private final Log source;
  private final long untilNanos;
  private final Set<Topic> topics;
  private boolean lit;
  private boolean done;

  public Cut(Log source, long untilNanos, Set<Topic> keep) {
    super(source);
    this.source = source;
    this.untilNanos = untilNanos;
    this.topics = Topic.withNeeds(keep);
    this.topics.retainAll(source.header().topics());
  }

  @Override
  public Header header() {
    return super.header().with(topics);
  }

  @Override
  public @Nullable Event next() {
    while (!done) {
      Event event = super.next();
      // A frame that is kept keeps all that happened inside it.
      done = event == null || (event.before() == null && event.nanos() > untilNanos);
      if (event != null && !done && keeps(event.input())) {
        return event.input() instanceof Input.Checkpoint checkpoint
            ? new Event(event.nanos(), event.before(), narrowed(checkpoint))
            : event;
      }
    }
    source.skipToEnd();
    return null;
  }

  private boolean keeps(Input input) {
    Topic topic = input.kind().topic();
    // The fork's own sky draws the clouds by the ground, once there is a light.
    boolean judging = topics.contains(Topic.WEATHER) || topics.contains(Topic.MAP);
    if (judging
        && input instanceof Input.LightChange change
        && !lit
        && source.header().topics().contains(Topic.MAP)) {
      lit = !change.incremental();
      return true;
    }
    return topic == null ? !(input instanceof Input.UnknownBranch) : topics.contains(topic);
  }

  private Input narrowed(Input.Checkpoint checkpoint) {
    Map<Field, Datum> values = new HashMap<>(checkpoint.values());
    values.keySet().removeIf(field -> !topics.containsAll(field.topics()));
    return new Input.Checkpoint(values);
  }

  @Override
  public Ending ending() {
    Ending whole = super.ending();
    if (untilNanos >= whole.nanos()) {
      return whole;
    }
    return new Ending(
        untilNanos,
        false,
        // The counts are of the whole session.
        whole.leftOut().equals(LeftOut.NOTHING) ? LeftOut.NOTHING : LeftOut.UNCOUNTED,
        whole.losses().stream().filter(loss -> loss.kind() == Gap.Kind.PART).toList());
  }
}
