package hafensim.internal.sim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.Ordering;
import hafensim.internal.sim.Rules;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Event;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Light;
import hafensim.internal.sim.input.Phase;
import hafensim.internal.sim.input.Step;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a live log needs of the model: an origin, and inputs that land inside a frame. */
class PhasesTest {
  private static final Light DARK = new Light(0xff, 0xff, 0xff, 0, 0);
  private static final Light BRIGHT = new Light(-1, -1, -1, 1, 1);

  @Test
  void aRebaseBeforeTheClockTicksIsTickedOnAndOneAfterIsNot() {
    assertThat(gameTimeWithRebaseBefore(Phase.CLOCK)).isEqualTo(1000 + (0.2 - 0.1) * 3);
    assertThat(gameTimeWithRebaseBefore(Phase.OBJECTS)).isEqualTo(1000);
  }

  private static double gameTimeWithRebaseBefore(Phase phase) {
    Client client = new Client();
    client.frames(1);
    Event update = new Event(2 * Client.STEP + 5, phase, new Input.ServerTime(false, 1000));
    client.model.frame(2 * Client.STEP, List.of(update));
    assertThat(client.number(BuiltInField.CLOCK_EPOCH)).isEqualTo(0.200000005);
    return client.number(BuiltInField.CLOCK_GTIME);
  }

  @Test
  void aLightThatLandsAfterTheSunWasBuiltWaitsAFrame() {
    Client client = new Client();
    client.send(new Input.LightChange(false, DARK));
    client.model.frame(
        1, List.of(new Event(1, Phase.WEATHER, new Input.LightChange(false, BRIGHT))));
    assertThat(client.count(BuiltInField.LIGHT_REBUILDS)).isEqualTo(1);
    client.frames(1);
    assertThat(client.count(BuiltInField.LIGHT_REBUILDS)).isEqualTo(2);
  }

  @Test
  void phasesCanBeRunApart() {
    Client client = new Client();
    client.send(new Input.LightChange(false, DARK));
    client.model.begin(1);
    client.model.run(Phase.SKY);
    assertThat(client.count(BuiltInField.LIGHT_REBUILDS)).isZero();
    client.model.run(Phase.SUN);
    assertThat(client.count(BuiltInField.LIGHT_REBUILDS)).isEqualTo(1);
  }

  @Test
  void inputsOutOfPhaseOrderAreRefused() {
    List<Event> inside =
        List.of(
            new Event(1, Phase.SUN, new Input.Mark()), new Event(1, Phase.SKY, new Input.Mark()));
    assertThatThrownBy(() -> new Client().model.frame(1, inside)).isInstanceOf(BadInput.class);
  }

  @Test
  void secondsAreRoundedAfterTheOriginIsAdded() {
    long origin = 987_654_321_987L;
    Model model = new Model(Rules.BRODGAR, Ordering.ASSUMED, origin);
    model.frame(100_000_000, List.of());
    model.frame(200_000_000, List.of());
    double dt = (double) (origin + 200_000_000) / 1e9 - (double) (origin + 100_000_000) / 1e9;
    assertThat(dt).isNotEqualTo(0.2 - 0.1);
    assertThat(model.read(BuiltInField.CLOCK_GTIME)).isEqualTo(new Datum.Real(dt * 3));
  }

  @Test
  void underARecordedOrderOnlyStepsChangeAnObject() {
    Client client = new Client(Rules.BRODGAR, Ordering.RECORDED);
    int first = client.delta(7, Client.plume(1, 1));
    client.frames(1);
    assertThat(client.count(BuiltInField.OVERLAYS_ADDED)).isZero();
    client.send(new Input.ObjectStep(Step.APPLY, 7, first));
    client.send(new Input.ObjectStep(Step.JOIN, 7, first));
    client.frames(1);
    assertThat(client.count(BuiltInField.PLUMES_COUNT)).isEqualTo(1);
    assertThat(client.count(BuiltInField.PLUMES_SHOWN)).isZero();
    client.send(new Input.ObjectStep(Step.ENTER_SCENE, 7, first));
    client.delta(7, new Attribute.OverlayRemoval(1, true));
    client.send(new Input.ObjectStep(Step.APPLY, 7, first));
    client.frames(50);
    assertThat(client.count(BuiltInField.PLUMES_SHOWN)).isEqualTo(1);
    client.send(new Input.SpriteEnd(7, first, 1));
    client.frames(1);
    assertThat(client.count(BuiltInField.PLUMES_COUNT)).isZero();
  }

  @Test
  void aRemovedObjectAndItsSuccessorCanBothBePresent() {
    Client client = new Client(Rules.BRODGAR, Ordering.RECORDED);
    int first = client.delta(7);
    client.send(new Input.ObjectStep(Step.JOIN, 7, first));
    client.send(new Input.ObjectDelta(7, first + 5, first + 5, false, false, List.of()));
    client.send(new Input.ObjectStep(Step.JOIN, 7, first + 5));
    assertThat(client.count(BuiltInField.GOBS_COUNT)).isEqualTo(2);
    client.send(new Input.ObjectStep(Step.LEAVE, 7, first));
    assertThat(client.count(BuiltInField.GOBS_COUNT)).isEqualTo(1);
  }

  @Test
  void aFinishedSpriteTakesATransientOverlayAwayAndNotAPersistentOne() {
    Client client = new Client();
    int first =
        client.delta(
            7,
            new Attribute.OverlaySet(1, false, Client.HIDE, Bytes.EMPTY),
            new Attribute.OverlaySet(2, true, Client.HIDE, Bytes.EMPTY));
    client.send(new Input.SpriteEnd(7, first, 1));
    client.send(new Input.SpriteEnd(7, first, 2));
    client.frames(1);
    assertThat(client.model.rows(Table.OVERLAYS))
        .extracting(row -> row.get(1))
        .containsExactly(new Datum.Count(2));
  }

  @Test
  void aNamedResourceHoldsThingsUpUntilItArrives() {
    Client client = new Client();
    client.send(new Input.ResourceName(Client.UNNAMED, "gfx/terobjs/oven", 1));
    client.delta(7, new Attribute.Drawable(Client.UNNAMED, Bytes.EMPTY));
    assertThat(client.count(BuiltInField.GOBS_COUNT)).isZero();
    client.send(new Input.ResourceArrival(Client.UNNAMED, Client.mesh(), ""));
    assertThat(client.count(BuiltInField.GOBS_COUNT)).isEqualTo(1);
  }
}
