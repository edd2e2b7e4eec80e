package hafensim.internal.replay.scenario.expr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.View;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private static final Map<Field, Datum> VALUES =
      Map.of(
          BuiltInField.CLOCK_GAP, new Datum.Real(-2.5),
          BuiltInField.CLOCK_GTIME, new Datum.Real(Double.NaN),
          BuiltInField.GOBS_COUNT, new Datum.Count(3),
          BuiltInField.ASTRO_NIGHT, new Datum.Flag(true),
          BuiltInField.LIGHT_AMB, new Datum.Colour(0xff8000ff),
          BuiltInField.WEATHER_HELD, new Datum.Names(List.of("gfx/fx/rain")));

  private static final View VIEW =
      new View() {
        @Override
        public Datum read(Field field) {
          return VALUES.getOrDefault(field, Datum.ABSENT);
        }

        @Override
        public List<List<Datum>> rows(Table table) {
          return List.of();
        }

        @Override
        public List<List<Datum>> rows(Table table, long gob) {
          List<Datum> plume =
              List.of(
                  new Datum.Count(7),
                  new Datum.Count(1),
                  new Datum.Text("gfx/fx/ismoke"),
                  new Datum.Text("0a"),
                  new Datum.Flag(true),
                  new Datum.Flag(false));
          return table == Table.OVERLAYS && gob == 7 ? List.of(plume) : List.of();
        }
      };

  private static Frame frame(long number) {
    return new Frame(
        number, number * Times.SECOND, Frame.UNKNOWN, List.of(), VIEW, Input.Player.NONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "gobs.count - 1 - 1 + 2 * 3 % 4 == 3; TRUE",
        "-abs(clock.gap) == min(1, clock.gap, max(2, 3)); TRUE",
        "t/2 == 45 and t == 1m30s && frame < 1e2; TRUE",
        "not astro.night or gobs.count > 2 and gobs.count > 3; FALSE",
        "light.amb == #ff8000 and light.amb != \"#ff800000\"; TRUE",
        "gfx/fx/rain in weather.held and 'gfx/fx/snow' not in weather.held and count(weather.held)"
            + " == 1; TRUE",
        "overlay(7, 1).shown and overlay(7, 1).bytes == '0a' and absent(overlay(7, 2)); TRUE",
        "red(light.amb) == 255 and green(light.amb) == 128 and blue(light.amb) == 0; TRUE",
        "alpha(#01020304) == 4 and lightness(light.amb) == 0.5; TRUE",
        "saturation(light.amb) == 1 and saturation(#204060) == 0.5; TRUE",
        "saturation(#ffffff) == 0 and saturation(#9fbfdf) == lightness(light.amb); TRUE",
        "saturation(light.dif) > 0; ABSENT",
        "overlay(8, 1).shown; ABSENT",
        "rain.rate + 1 > 0; ABSENT",
        "not (rain.rate > 0); ABSENT",
        "present(rain.rate) and rain.rate > 0; FALSE",
        "rain.rate > 0 or astro.night; TRUE",
        "rain.rate > 0 and astro.night; ABSENT",
        "clock.gtime != 1; NAN",
        "not (max(clock.gtime, 1) > 5); NAN",
        "(clock.gtime > 1) == (clock.gtime > 1); NAN",
        "rain.rate > 0 or clock.gtime > 0; NAN",
        "isnan(clock.gtime); TRUE"
      })
  void evaluates(String text, String truth) {
    assertThat(new Expression(text).test(frame(90))).isEqualTo(Truth.valueOf(truth));
  }

  @Test
  void prevLooksAsFarBackAsItIsNested() {
    Expression expression = new Expression("frame - prev(prev(frame)) == 2");
    for (int number = 1; number <= 5; number++) {
      assertThat(expression.ready(frame(number))).isEqualTo(number > 2);
      assertThat(expression.test(frame(number))).isEqualTo(number > 2 ? Truth.TRUE : Truth.ABSENT);
      expression.remember(frame(number));
    }
  }

  @Test
  void showsTheValueOfEachTerm() {
    assertThat(new Expression("abs(clock.gap) * 2 < rain.rate").terms(frame(1)))
        .containsExactly(
            "clock.gap = -2.5",
            "abs(clock.gap) = 2.5",
            "abs(clock.gap) * 2 = 5",
            "rain.rate = absent");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1 < clock.gpa; 4; did you mean clock.gap?",
        "clock.gap = 1; 10; did you mean ==?",
        "clock.gap; 0; compare it",
        "0 < clock.gap < 1; 14; join comparisons with and",
        "astro.night > 1; 0; needs a number",
        "red(clock.gap) > 1; 4; needs a colour",
        "astro.night == no; 15; did you mean false?",
        "light.amb == 1; 13; needs a colour",
        "weather.held == gfx/fx/rain; 0; NAME in LIST",
        "clock.gap < 1,5; 13; decimal mark",
        "asb(clock.gap) < 1; 0; did you mean abs?",
        "overlay(7, 1).shwn; 14; did you mean shown?",
        "gob(t).sways; 0; gob(ID)",
        "clock.gap ≤ 1; 10; U+2264",
        "1 < 2; 0; reads no field"
      })
  void aMistakeHasItsPlaceAndASuggestion(String text, int offset, String message) {
    assertThatThrownBy(() -> new Expression(text))
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(Mistake.class, e -> assertThat(e.offset()).isEqualTo(offset));
  }

  @Property(seed = "14", tries = 20_000)
  void whateverCompilesCanBeEvaluated(@ForAll long seed) {
    String[] words =
        "clock.gap rain.rate astro.night light.amb weather.held gfx/fx/rain overlay(7,1) .shown .bytes 1 #ffffff ( ( ) ) , + - < == == and not in prev( abs( min( present( count("
            .split(" ", -1);
    Random random = new Random(seed);
    String text =
        random
            .ints(1 + random.nextInt(6), 0, words.length)
            .mapToObj(i -> words[i])
            .collect(joining(" "));
    try {
      Expression expression = new Expression(text);
      expression.remember(frame(1));
      assertThat(expression.test(frame(2))).isNotNull();
    } catch (Mistake e) {
      assertThat(e.offset()).isBetween(0, text.length());
    }
  }
}
