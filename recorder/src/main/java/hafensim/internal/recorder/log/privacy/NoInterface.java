package hafensim.internal.recorder.log.privacy;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.wire.LeftOut;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.Topic;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Drops widget messages and the player's actions. They hold chat and names. */
final class NoInterface implements Edit {
  private final Predicate<Input> spared;
  private long dropped;

  /** Takes the inputs that pass all the same. */
  NoInterface(Predicate<Input> spared) {
    this.spared = spared;
  }

  @Override
  public void pass(Event event, Consumer<Event> kept) {
    if (event.input().kind().topic() == Topic.INTERFACE && !spared.test(event.input())) {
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
