package hafensim.internal.sim.model;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.BuiltInSetting;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Setting;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** What holds of every session. */
class InvariantsTest {
  @Property(seed = "3")
  void theRunningTotalsAreThoseOfTheTables(@ForAll long seed) {
    Random random = new Random(seed);
    Client client = new Client();
    for (int i = 0; i < 150; i++) {
      client.send(input(random, i));
      client.frames(random.nextInt(3));
      List<List<Datum>> overlays = client.model.rows(Table.OVERLAYS);
      List<List<Datum>> plumes = where(overlays, 2, new Datum.Text(Resource.PLUME));
      List<List<Datum>> gobs = client.model.rows(Table.GOBS);
      assertThat(client.count(BuiltInField.GOBS_COUNT)).isEqualTo(gobs.size());
      assertThat(client.count(BuiltInField.SWAY_ACTIVE))
          .isEqualTo(where(gobs, 9, new Datum.Flag(true)).size());
      assertThat(client.count(BuiltInField.OVERLAYS_COUNT)).isEqualTo(overlays.size());
      assertThat(client.count(BuiltInField.PLUMES_COUNT)).isEqualTo(plumes.size());
      assertThat(client.count(BuiltInField.PLUMES_SHOWN))
          .isEqualTo(where(plumes, 4, new Datum.Flag(true)).size());
      assertThat(client.count(BuiltInField.SPROUTS_DRAWN))
          .isEqualTo(client.model.rows(Table.SPROUTS).size());
    }
  }

  @Property(seed = "4")
  void repeatingAnInputChangesNothing(@ForAll long seed) {
    Random random = new Random(seed);
    Client once = new Client();
    Client twice = new Client();
    for (int i = 0; i < 150; i++) {
      Input input = input(random, i);
      once.send(input);
      twice.send(input);
      twice.send(input);
      once.frames(1);
      twice.frames(1);
    }
    for (Table table : Table.values()) {
      assertThat(twice.model.rows(table)).isEqualTo(once.model.rows(table));
    }
    assertThat(twice.count(BuiltInField.OVERLAYS_ADDED))
        .isEqualTo(once.count(BuiltInField.OVERLAYS_ADDED));
  }

  @Property(seed = "5")
  void aLowerSettingKeepsAPrefixOfTheSameSprouts(
      @ForAll long id, @ForAll @IntRange(min = 1, max = 99) int percent, @ForAll boolean forage) {
    Client client = new Client();
    client.delta(id, new Attribute.Drawable(forage ? Client.HERB : Client.WHEAT, Client.bytes(0)));
    List<List<Datum>> all = client.model.rows(Table.SPROUTS);
    client.set(forage ? BuiltInSetting.FORAGE : BuiltInSetting.CROPS, new Choice.Percent(percent));
    List<List<Datum>> fewer = client.model.rows(Table.SPROUTS);
    assertThat(fewer).isNotEmpty().isEqualTo(all.subList(0, fewer.size()));
  }

  @Property(seed = "6")
  void aFadeStaysBetweenItsEndsAndLandsOnItsTarget(
      @ForAll int from, @ForAll int to, @ForAll @IntRange(min = 1, max = 900) int stepMillis) {
    Client client = new Client();
    client.send(new Input.LightChange(false, new Light(from, 0, 0, 0, 0)));
    client.frames(1);
    client.send(new Input.LightChange(true, new Light(to, 0, 0, 0, 0)));
    int colour = from;
    for (int millis = 0; millis <= 2001; millis += stepMillis) {
      client.frames(1, stepMillis * 1_000_000L);
      colour = ((Datum.Colour) client.model.read(BuiltInField.LIGHT_AMB)).rgba();
      for (int shift = 0; shift < 32; shift += 8) {
        int start = (from >>> shift) & 0xff;
        int end = (to >>> shift) & 0xff;
        assertThat((colour >>> shift) & 0xff).isBetween(Math.min(start, end), Math.max(start, end));
      }
    }
    assertThat(colour).isEqualTo(to);
  }

  @Test
  void everyIdKeepsItsFrameAsTheTableGrows() {
    Client client = new Client();
    for (int round = 0; round < 2; round++) {
      for (long id = -10_000; id < 10_000; id++) {
        client.send(new Input.ObjectDelta(id, 5, 0, false, false, List.of()));
        if (round == 0 && id % 2 == 0) {
          client.send(new Input.ObjectRemoval(id, 6));
        }
      }
      assertThat(client.count(BuiltInField.GOBS_COUNT)).isEqualTo(10_000);
    }
  }

  /**
   * The client calls Math, whose last bit may differ by machine. As floats the two never differ.
   */
  @Test
  void strictTrigonometryGivesTheClientsFloatsAtEveryAngle() {
    for (int step = 0; step < 65536; step++) {
      double angle = step / 65536.0 * Math.PI * 2;
      assertThat((float) StrictMath.sin(angle)).isEqualTo((float) Math.sin(angle));
      assertThat((float) StrictMath.cos(angle)).isEqualTo((float) Math.cos(angle));
    }
  }

  private static List<List<Datum>> where(List<List<Datum>> rows, int column, Datum value) {
    return rows.stream().filter(row -> row.get(column).equals(value)).toList();
  }

  private static Input input(Random random, int now) {
    long id = random.nextInt(6);
    int frame = now + random.nextInt(10);
    return switch (random.nextInt(10)) {
      case 0 -> new Input.ObjectRemoval(id, frame);
      case 1 -> {
        Setting setting =
            List.of(BuiltInSetting.SMOKE, BuiltInSetting.DORMANT, BuiltInSetting.TREE_EFFECTS)
                .get(random.nextInt(3));
        yield new Input.SettingChange(setting, Choice.Switch.of(random.nextBoolean()));
      }
      case 2 ->
          new Input.SettingChange(
              random.nextBoolean() ? BuiltInSetting.CROPS : BuiltInSetting.FORAGE,
              new Choice.Percent(1 + random.nextInt(100)));
      default ->
          new Input.ObjectDelta(
              id,
              frame,
              random.nextInt(8) == 0 ? frame : 0,
              id == 0,
              random.nextBoolean(),
              List.of(attribute(random), attribute(random)));
    };
  }

  private static Attribute attribute(Random random) {
    int overlay = random.nextInt(4);
    return switch (random.nextInt(8)) {
      case 0 -> new Attribute.Move(0, 0, random.nextInt(65536));
      case 1 ->
          new Attribute.Drawable(Client.WHEAT + random.nextInt(3), Client.bytes(random.nextInt(2)));
      case 2 -> new Attribute.Composite(random.nextInt(10) == 0 ? Client.UNNAMED : Client.KILN);
      case 3 -> new Attribute.Custom(Client.SWAY, null);
      case 4 ->
          new Attribute.OverlaySet(
              overlay, random.nextBoolean(), Client.HIDE, Client.bytes(random.nextInt(2)));
      case 5 -> new Attribute.OverlayRemoval(overlay, true);
      default -> Client.plume(overlay, random.nextInt(6));
    };
  }
}
