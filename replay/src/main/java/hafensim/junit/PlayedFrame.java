package hafensim.junit;

import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Gaps;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.Provenance;
import java.util.List;
import org.assertj.core.api.AssertProvider;
import org.jspecify.annotations.Nullable;

/** One frame of a {@link Playback}. Hand it to AssertJ's {@code assertThat}. */
public final class PlayedFrame implements AssertProvider<FrameAssert> {
  final Frame frame;
  final Provenance provenance;
  final @Nullable ClientBuild client;

  private final Gaps gaps;

  PlayedFrame(Frame frame, Provenance provenance, Gaps gaps, @Nullable ClientBuild client) {
    this.client = client;
    this.provenance = provenance;
    this.frame = frame;
    this.gaps = gaps;
  }

  /**
   * What the replay up to this frame lacked, a phrase each, such as the rest of a log that is cut.
   */
  public List<String> notLookedAt() {
    return gaps.lines();
  }

  @Override
  public FrameAssert assertThat() {
    return new FrameAssert(this);
  }

  @Override
  public String toString() {
    return "frame "
        + frame.number()
        + ", at "
        + Times.format(frame.nanos())
        + (gaps.isEmpty() ? "" : ". " + gaps);
  }
}
