package hafensim.internal.sim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Value;
import hafensim.internal.sim.input.WeatherPair;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SingleParticlesTest {
  private final Client client = new Client();

  private static double cell(List<Datum> row, String column) {
    return Datum.number(row.get(Table.PARTICLES.columns().indexOf(column)));
  }

  private static List<List<Datum>> ofKind(Client client, String kind) {
    return client.model.rows(Table.PARTICLES).stream()
        .filter(row -> row.get(0).equals(new Datum.Text(kind)))
        .toList();
  }

  @Property(tries = 60)
  void thereAreAsManyAsAreCounted(@ForAll long seed) {
    Random random = new Random(seed);
    Client own = new Client();
    for (int step = 0; step < 6; step++) {
      float rate = random.nextFloat() * (random.nextBoolean() ? 5 : 300);
      own.send(
          new Input.WeatherChange(
              true,
              Stream.of(Client.RAIN, Client.SNOW)
                  .map(
                      id ->
                          new WeatherPair(
                              Value.Scalar.of(id.intValue()), List.of(Value.Scalar.of(rate))))
                  .toList()));
      own.frames(
          1 + random.nextInt(60),
          1_000_000L * (1 + random.nextInt(random.nextInt(4) == 0 ? 2500 : 100)));

      assertThat(ofKind(own, "drop")).hasSize((int) own.count(BuiltInField.RAIN_DROPS));
      assertThat(ofKind(own, "splash")).hasSize((int) own.count(BuiltInField.RAIN_SPLASHES));
      assertThat(ofKind(own, "flake")).hasSize((int) own.count(BuiltInField.SNOW_FLAKES));
    }
  }

  @Test
  void dropsKeepToTheWindTheSpreadAndTheArea() {
    client.weather(Client.RAIN, 2000);
    client.frames(30);
    List<List<Datum>> drops = ofKind(client, "drop");

    Map.of("vx", List.of(35, 65), "vy", List.of(5, 35), "vz", List.of(-450, -150))
        .forEach(
            (axis, ends) -> {
              var seen = drops.stream().mapToDouble(row -> cell(row, axis)).summaryStatistics();
              assertThat(seen.getMin()).isBetween(ends.get(0) - 0.001, ends.get(0) + 2.0);
              assertThat(seen.getMax()).isBetween(ends.get(1) - 2.0, ends.get(1) + 0.001);
            });
    assertThat(drops)
        .allSatisfy(
            row -> {
              assertThat(cell(row, "x") + 1.5 * cell(row, "vx")).isBetween(-825.01, 825.01);
              assertThat(cell(row, "z") + 1.5 * cell(row, "vz")).isCloseTo(0, within(0.01));
              assertThat(cell(row, "age")).isBetween(0.1 - 1e-6, 1.5);
              assertThat(cell(row, "normal")).as("the third byte is never used").isLessThan(65_536);
            });
    assertThat(ofKind(client, "splash"))
        .isNotEmpty()
        .allSatisfy(
            row -> {
              assertThat(cell(row, "life")).isBetween(0.15, 0.3001);
              assertThat(cell(row, "age")).isBetween(0.1 - 1e-6, cell(row, "life"));
            });
  }

  @Test
  void aParticleIsTheSameInTheNextFrameButOlder() {
    client.weather(Client.RAIN, 100);
    client.frames(20);
    List<List<Datum>> before = ofKind(client, "drop");
    List<Datum> youngest = before.get(before.size() - 1);
    client.frames(1);

    assertThat(ofKind(client, "drop"))
        .filteredOn(row -> row.subList(2, 8).equals(youngest.subList(2, 8)))
        .singleElement()
        .satisfies(
            row ->
                assertThat(cell(row, "age")).isCloseTo(cell(youngest, "age") + 0.1, within(1e-5)));
  }

  @Test
  void anotherSeedDrawsOthersOfTheSameNumber() {
    client.weather(Client.SNOW, 100);
    client.frames(20);

    assertThat(client.model.particles(1))
        .hasSameSizeAs(client.model.particles(0))
        .doesNotContainAnyElementsOf(client.model.particles(0))
        .isEqualTo(client.model.particles(1));
  }

  @Test
  void tooManyToListAreRefused() {
    client.weather(Client.RAIN, 1e9f);
    client.frames(2);

    assertThatThrownBy(() -> client.model.rows(Table.PARTICLES))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("limit");
  }
}
