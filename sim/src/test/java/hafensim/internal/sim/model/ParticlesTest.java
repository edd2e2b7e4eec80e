package hafensim.internal.sim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.view.BuiltInField;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The counted populations, against the rules run particle by particle and against measured lives.
 */
class ParticlesTest {
  @Property(seed = "2", tries = 10)
  void rainAgreesWithSingleDropsUnderUnevenFrames(@ForAll long seed) {
    Random random = new Random(seed);
    Client client = new Client();
    client.weather(Client.RAIN, 5000);
    client.frames(1);
    List<double[]> drops = new ArrayList<>();
    List<double[]> splashes = new ArrayList<>();
    long spawned = 0;
    for (int frame = 0; frame < 120; frame++) {
      long step = (random.nextInt(20) == 0 ? 400 : 5 + random.nextInt(40)) * 1_000_000L;
      double dt = (double) step / 1e9;
      client.frames(1, step);
      for (; spawned < client.count(BuiltInField.RAIN_SPAWNED); spawned++) {
        drops.add(new double[] {random.nextDouble() * (frame == 0 ? 1.5 : dt), 1.5});
      }
      for (double[] drop : drops) {
        drop[0] += dt;
        for (int i = 0; i < 4 && drop[0] >= drop[1]; i++) {
          splashes.add(new double[] {drop[0] - drop[1], 0.15 + 0.15 * random.nextDouble()});
        }
      }
      splashes.forEach(splash -> splash[0] += dt);
      drops.removeIf(drop -> drop[0] >= drop[1]);
      splashes.removeIf(splash -> splash[0] >= splash[1]);
      assertThat(client.count(BuiltInField.RAIN_DROPS)).isCloseTo(drops.size(), within(250L));
      assertThat(client.count(BuiltInField.RAIN_SPLASHES)).isCloseTo(splashes.size(), within(500L));
    }
  }

  @ParameterizedTest
  @CsvSource({"30,15.7", "60,14.3", "144,12.6"})
  void steadySnowHoldsItsRateTimesTheClientsMeanLife(int fps, double meanLife) {
    Client client = new Client();
    client.weather(Client.SNOW, 1000);
    client.frames(30 * fps, Times.SECOND / fps);
    assertThat(client.count(BuiltInField.SNOW_FLAKES) / 1000.0).isCloseTo(meanLife, within(0.1));
  }

  @Test
  void aLongFrameInSnowIsOwnedUpTo() {
    Client client = new Client();
    client.weather(Client.SNOW, 1000);
    client.frames(5);
    assertThat(client.model.gaps()).isEmpty();
    client.frames(1, 2 * Times.SECOND);
    assertThat(client.model.gaps())
        .singleElement()
        .extracting(Gap::toString)
        .asString()
        .contains("snow.flakes");
  }
}
