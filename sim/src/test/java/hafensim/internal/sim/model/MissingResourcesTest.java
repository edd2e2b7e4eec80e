package hafensim.internal.sim.model;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.Gap;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import org.junit.jupiter.api.Test;

class MissingResourcesTest {
  private final Client client = new Client();

  @Test
  void sproutsAreAbsentOnlyWhileAnUnknownDrawableIsPresent() {
    client.delta(1, new Attribute.Drawable(Client.WHEAT, Client.bytes(0)));
    int frame = client.delta(2, new Attribute.Drawable(Client.MISSING, Bytes.EMPTY));
    assertThat(client.model.read(BuiltInField.SPROUTS_DRAWN)).isEqualTo(Datum.UNKNOWN);
    assertThat(client.count(BuiltInField.GOBS_COUNT)).isEqualTo(2);
    client.send(new Input.ObjectRemoval(2, frame + 1));
    assertThat(client.count(BuiltInField.SPROUTS_DRAWN)).isEqualTo(20);
    assertThat(client.model.gaps())
        .singleElement()
        .extracting(Gap::toString)
        .asString()
        .contains("gfx/missing v1");
  }

  @Test
  void newBytesForAnUnknownSpriteMayOrMayNotAddAnOverlay() {
    client.delta(1, new Attribute.OverlaySet(1, true, Client.MISSING, Client.bytes(1)));
    assertThat(client.count(BuiltInField.OVERLAYS_ADDED)).isEqualTo(1);
    client.delta(1, new Attribute.OverlaySet(1, true, Client.MISSING, Client.bytes(2)));
    assertThat(client.model.read(BuiltInField.OVERLAYS_ADDED)).isEqualTo(Datum.UNKNOWN);
    assertThat(client.count(BuiltInField.OVERLAYS_COUNT)).isEqualTo(1);
  }

  @Test
  void aPlumeSentOverAnUnknownSpriteMayOrMayNotBeThere() {
    client.delta(
        1, new Attribute.OverlaySet(1, true, Client.MISSING, Client.bytes(1)), Client.plume(1, 5));
    assertThat(client.model.read(BuiltInField.PLUMES_COUNT)).isEqualTo(Datum.UNKNOWN);
    assertThat(client.count(BuiltInField.GOBS_COUNT)).isEqualTo(1);
  }
}
