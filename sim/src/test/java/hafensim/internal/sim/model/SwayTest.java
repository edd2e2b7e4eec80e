package hafensim.internal.sim.model;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Table;
import org.junit.jupiter.api.Test;

class SwayTest {
  /** The client turns y over, and with no offset it adds nothing that would make -0 into 0. */
  @Test
  void theOriginOfAnObjectAtZeroKeepsItsSign() {
    Client client = new Client();
    client.delta(1, new Attribute.Custom(Client.SWAY, null));

    assertThat(client.model.rows(Table.GOBS).get(0))
        .endsWith(new Datum.Real(0.0), new Datum.Real(-0.0));
  }
}
