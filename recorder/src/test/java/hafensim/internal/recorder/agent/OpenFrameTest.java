package hafensim.internal.recorder.agent;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.Step;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpenFrameTest {
  /** The object's tick is noted only when it returns, so one that throws leaves no note. */
  private static OpenFrame withAStep() {
    OpenFrame frame = new OpenFrame(0);
    frame.add(
        new Note.Stepped(
            new Tracked(null, 7, 1), new Input.ObjectStep(Step.APPLY, 7, 1), Map.of(), null, 0));
    return frame;
  }

  @Test
  void aStepGoesAfterItsFrameUnlessThatFailed() {
    assertThat(withAStep().place()).singleElement().extracting(OpenFrame.Placed::before).isNull();
    OpenFrame failed = withAStep();
    failed.failed = true;
    assertThat(failed.place())
        .singleElement()
        .extracting(OpenFrame.Placed::before)
        .isEqualTo(Phase.OBJECTS);
  }
}
