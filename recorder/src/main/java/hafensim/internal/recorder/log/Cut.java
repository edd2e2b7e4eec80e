package hafensim.internal.recorder.log;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.util.Set;
import java.util.function.Consumer;

/** An edit that keeps only the chosen topics of a session, and the topics that they depend on. */
public final class Cut implements Edit {
  private final Set<Topic> topics;
  private boolean mapped;
  private boolean lit;

  public Cut(Set<Topic> keep) {
    this.topics = Topic.withNeeds(keep);
  }

  @Override
  public Header begin(Header header) {
    topics.retainAll(header.topics());
    mapped = header.topics().contains(Topic.MAP);
    return header.with(topics);
  }

  @Override
  public void pass(Event event, Consumer<Event> out) {
    if (event.input() instanceof Input.Checkpoint checkpoint) {
      out.accept(event.with(checkpoint.keeping(field -> topics.containsAll(field.topics()))));
    } else if (keeps(event.input())) {
      out.accept(event);
    }
  }

  private boolean keeps(Input input) {
    Topic topic = input.kind().topic();
    // The fork's own sky draws the clouds by the ground, once there is a light.
    boolean judging = topics.contains(Topic.WEATHER) || topics.contains(Topic.MAP);
    if (judging && input instanceof Input.LightChange change && !lit && mapped) {
      lit = !change.incremental();
      return true;
    }
    return topic == null ? !(input instanceof Input.UnknownBranch) : topics.contains(topic);
  }
}
