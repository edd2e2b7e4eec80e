package hafensim.internal.recorder.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SamplerTest {
  private static final long MILLI = 1_000_000;

  /** Looks every 20 ms for a minute, at frames of one length. */
  private static long samples(long frameMillis) {
    Sampler sampler = new Sampler();
    return LongStream.range(1, 3000)
        .map(look -> look * 20)
        .filter(
            now ->
                sampler.isDue(
                    new Pace.Now(
                        Thread.currentThread(),
                        (now - now % frameMillis) * MILLI,
                        now < frameMillis ? 0 : frameMillis * MILLI),
                    now * MILLI))
        .count();
  }

  @Test
  void healthyFramesAreNeverSampled() {
    assertThat(samples(99)).isZero();
  }

  @Test
  void slowFramesGetFourSamplesASecondAfterTheFirstForty() {
    assertThat(samples(333)).isBetween(270L, 280L);
  }

  @Test
  void aFrameThatNeverEndsIsSampledLessAndLess() {
    assertThat(samples(100_000)).isBetween(20L, 30L);
  }
}
