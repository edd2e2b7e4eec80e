package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.view.Topic;
import java.util.function.Consumer;

/** Drops widget messages and the player's actions. They hold chat and names. */
final class NoInterface implements Edit {
  private long dropped;

  @Override
  public void pass(Event event, Consumer<Event> kept) {
    if (event.input().kind().topic() == Topic.INTERFACE) {
      dropped++;
    } else {
      kept.accept(event);
    }
  }

  @Override
  public LeftOut leftOut() {
    return LeftOut.of(LeftOut.Part.MESSAGE, dropped);
  }
}
