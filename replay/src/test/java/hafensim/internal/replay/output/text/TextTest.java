package hafensim.internal.replay.output.text;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.engine.TimedSetting;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @Property(seed = "11", tries = 2000)
  void aNumberReadsBackAsTheSameDouble(@ForAll long seed) {
    double value = Double.longBitsToDouble(new Random(seed).nextLong());
    double modest = new Random(seed).nextGaussian() * Math.pow(10, (double) (seed % 20));
    assertThat(List.of(Double.valueOf(Numbers.exact(value)), Double.valueOf(Numbers.exact(modest))))
        .containsExactly(value, modest);
  }

  /** JDK 17 spells the last 1.9999999999999998E23, where later ones do not. */
  @ParameterizedTest
  @CsvSource({
    "3,3",
    "-0.0,-0",
    "8.654899427414897E7,86548994.27414897",
    "9.0E-4,0.0009",
    "NaN,NaN",
    "2E23,2.0E23"
  })
  void aNumberHasOneSpelling(double value, String text) {
    assertThat(Numbers.exact(value)).isEqualTo(text);
  }

  @Property(seed = "12")
  void aNameIsOneInertWord(@ForAll String name) {
    assertThat(Plain.word(name)).doesNotContainPattern("[\\p{Cc}\\p{Z}]|^[=+@-]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "smoke=off",
        "crops=36@10s",
        "camera=-2,3@1.5s",
        "offset=0.5,-11",
        "sun=#102030ff,#405060ff,#70809080,1.5,0.25@2s",
        "sun=off"
      })
  void aSettingReadsBackAsItWasWritten(String text) {
    assertThat(TimedSetting.parse(text)).hasToString(text);
  }
}
