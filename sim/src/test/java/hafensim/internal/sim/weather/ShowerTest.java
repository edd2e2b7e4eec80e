package hafensim.internal.sim.weather;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShowerTest {
  @Test
  void aNormalsThirdComponentGoesIntoTheSecondsByte() {
    // x 0.6 is 76, y 0 is 0, and z 0.8 is 101.
    assertThat(DropBatch.normal(0.6f, 0)).isEqualTo(76 | (101 << 8));
    // y 0.6 is 0x4c and z 0.8 is 0x65, which or together to 0x6d.
    assertThat(DropBatch.normal(0, 0.6f)).isEqualTo(0x6d00);
    // There is no room for z, and -114 is 0x8e.
    assertThat(DropBatch.normal(-0.9f, 0.9f)).isEqualTo(0x728e);
  }
}
