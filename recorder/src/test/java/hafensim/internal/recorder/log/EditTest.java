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
  private static Event figure(long nanos, int value) {
    return new Event(nanos, new Input.ServerTime(true, value));
  }

  /** Puts each figure off to the time that it says, unless it says 0. */
  private static final class Late extends PutOff {
    Late(boolean first) {
      super(first ? Tie.FIRST : Tie.LAST);
    }

    @Override
    protected @Nullable Event onTime(Event event) {
      if (event.input() instanceof Input.ServerTime figure && figure.gameTime() > 0) {
        putOff((long) figure.gameTime(), figure);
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
    Event[] sent = {figure(1, 11), figure(1, 10), figure(2, 5), figure(5, 0)};
    assertThat(edited(new Late(true), sent))
        .containsExactly(figure(5, 5), figure(5, 0), figure(10, 10));
    assertThat(edited(new Late(false), sent))
        .containsExactly(figure(5, 0), figure(5, 5), figure(10, 10));
  }

  @Test
  void aRecordedFrameIsNeitherEnteredNorCut() {
    Event frame = new Event(2, new Input.FrameStart());
    Event inside = new Event(6, Phase.SKY, new Input.Mark());
    assertThat(edited(new Late(true), figure(1, 3), frame, inside))
        .containsExactly(frame, inside, figure(3, 3));
    assertThat(edited(new Until(4), frame, inside, figure(7, 0))).containsExactly(frame, inside);
  }

  @Test
  void eachEditOfAChainSeesTheEventsAndTheEndOfTheOneBefore() {
    Event[] sent = {figure(1, 3), figure(2, 8)};
    assertThat(edited(new Until(5).then(new Late(true)), sent)).containsExactly(figure(3, 3));
    assertThat(edited(new Late(true).then(Edit.keeping(event -> event.nanos() > 5)), sent))
        .containsExactly(figure(8, 8));
  }
}
