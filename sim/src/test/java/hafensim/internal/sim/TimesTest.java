package hafensim.internal.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesTest {
  @ParameterizedTest
  @CsvSource({
    "90s,90000000000",
    "250ms,250000000",
    "1.5s,1500000000",
    "2m,120000000000",
    "1h,3600000000000",
    "1m30s,90000000000",
    "0.000000001s,1"
  })
  void readsEachUnit(String text, long nanos) {
    assertThat(Times.parse(text)).isEqualTo(nanos);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "90|did you mean 90s",
        "30s1m|not a time",
        "1,5s|not a time",
        "-1s|not a time",
        "''|not a time",
        "1000000000s|limit of 30 days",
        "0.0000000001s|finer than"
      })
  void saysWhyATimeIsWrong(String text, String why) {
    assertThatThrownBy(() -> Times.parse(text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(why);
  }

  @Property(seed = "1")
  void readsBackWhatItWrites(@ForAll @LongRange(max = Times.MAX_NANOS) long nanos) {
    assertThat(Times.parse(Times.format(nanos))).isEqualTo(nanos);
  }
}
