package hafensim.junit;

import hafensim.internal.replay.run.Frame;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Provenance;
import org.assertj.core.api.AssertProvider;

/** One frame of a {@link Playback}. Hand it to AssertJ's {@code assertThat}. */
public final class PlayedFrame implements AssertProvider<FrameAssert> {
  final Frame frame;
  final Provenance provenance;

  PlayedFrame(Frame frame, Provenance provenance) {
    this.provenance = provenance;
    this.frame = frame;
  }

  @Override
  public FrameAssert assertThat() {
    return new FrameAssert(this);
  }

  @Override
  public String toString() {
    return "frame " + frame.number() + ", at " + Times.format(frame.nanos());
  }
}
