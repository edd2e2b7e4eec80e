package hafensim.internal.recorder.log;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Phase;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class EditTest {
  private static Event update(long nanos, int value) {
    return new Event(nanos, new Input.ServerTime(true, value));
  }

  /** Puts each clock update off to the time that it says, unless it says 0. */
  private static final class Late extends PutOff {
    Late(boolean first) {
      super(first ? Tie.FIRST : Tie.LAST);
    }

    @Override
    protected @Nullable Event onTime(Event event) {
      if (event.input() instanceof Input.ServerTime update && update.gameTime() > 0) {
        putOff((long) update.gameTime(), update);
        return null;
      }
      return event;
    }
  }

  private static List<Event> edited(Edit edit, Event... events) {
    try (Log log = edit.on(new ListLog(List.of(events), 10))) {
      return Stream.generate(log::next).takeWhile(Objects::nonNull).toList();
    }
  }

  @Test
  void whatIsPutOffComesInTimeOrderAndNotAfterTheEnd() {
    Event[] sent = {update(1, 11), update(1, 10), update(2, 5), update(5, 0)};
    assertThat(edited(new Late(true), sent))
        .containsExactly(update(5, 5), update(5, 0), update(10, 10));
    assertThat(edited(new Late(false), sent))
        .containsExactly(update(5, 0), update(5, 5), update(10, 10));
  }

  @Test
  void aRecordedFrameIsNeitherEnteredNorCut() {
    Event frame = new Event(2, new Input.FrameStart());
    Event inside = new Event(6, Phase.SKY, new Input.Mark());
    assertThat(edited(new Late(true), update(1, 3), frame, inside))
        .containsExactly(frame, inside, update(3, 3));
    assertThat(edited(new Until(4), frame, inside, update(7, 0))).containsExactly(frame, inside);
  }

  @Test
  void eachEditOfAChainSeesTheEventsAndTheEndOfTheOneBefore() {
    Event[] sent = {update(1, 3), update(2, 8)};
    assertThat(edited(new Until(5).then(new Late(true)), sent)).containsExactly(update(3, 3));
    assertThat(edited(new Late(true).then(Edit.keeping(event -> event.nanos() > 5)), sent))
        .containsExactly(update(8, 8));
  }
}
