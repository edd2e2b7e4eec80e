package hafensim.internal.sim.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.sim.BadInput;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Motion;
import hafensim.internal.sim.view.Drawn;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoversTest {
  private final Map<Long, Gob> gobs = new HashMap<>();
  private int lookups;
  private final Movers movers =
      new Movers(
          id -> {
            lookups++;
            return gobs.get(id);
          });

  private void send(long id, Attribute attribute) {
    Gob gob = gobs.computeIfAbsent(id, key -> new Gob(id, 1, false));
    gob.index = 0;
    gob.inScene = true;
    Movers.apply(gob, attribute);
    movers.changed(gob);
  }

  /** Object 0 stands a tile from the origin, and each other follows the one before it. */
  private void chain(int followers, boolean lastFirst) {
    send(0, new Attribute.Move(1024, 0, 0));
    for (int i = 0; i < followers; i++) {
      int id = lastFirst ? followers - i : i + 1;
      send(id, new Attribute.Follow(id - 1));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void placingAChainLooksEachLinkUpOnce(boolean lastFirst) {
    chain(Leaders.MAX_CHAIN, lastFirst);
    movers.place();
    assertThat(gobs.values()).allMatch(gob -> movers.drawn(gob).x() == 11);
    assertThat(lookups).isEqualTo(Leaders.MAX_CHAIN);
  }

  @Test
  void aBrokenLinkMovesAllThatHangOnIt() {
    chain(4, true);
    assertThat(movers.drawn()).extracting(Drawn::x).containsOnly(11.0);
    send(2, new Attribute.Stop(Motion.FOLLOWING));
    assertThat(movers.drawn(gobs.get(4L)).x()).isZero();
  }

  @Test
  void aChainOverTheLimitIsRefused() {
    chain(Leaders.MAX_CHAIN + 1, true);
    assertThatThrownBy(movers::place).isInstanceOf(BadInput.class).hasMessageContaining("limit");
  }
}
