package hafensim.internal.replay.analysis.explain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import hafensim.internal.sim.input.Observed;
import java.util.List;
import org.junit.jupiter.api.Test;

class HoldupTest {
  private static Holdup of(Observed.Sample... samples) {
    return Holdup.of(List.of(samples));
  }

  @Test
  void namesTheDeepestMethodOfTheClientThatMostSamplesShare() {
    assertEquals(
        "the method haven.Icons.rebuild (under haven.MapView.draw, haven.UI.draw)",
        of(
                Samples.running("java.util.HashMap.get haven.Icons.find haven.Icons.rebuild"),
                Samples.running("java.util.HashMap.get haven.Icons.rebuild"),
                Samples.running("java.util.HashMap.get haven.Icons.scale haven.Icons.rebuild"),
                Samples.running("haven.Text.render"),
                Samples.atFence())
            .toString());
  }

  @Test
  void namesALockWithItsOwner() {
    assertEquals(
        "a lock (haven.MapFile) that haven.MiniMap.read waits for, held by a thread in"
            + " haven.MapFile.save",
        of(
                Samples.blocked(
                    "haven.MiniMap.read", "java.io.FileOutputStream.write haven.MapFile.save"),
                Samples.blocked("haven.MiniMap.read", "haven.ZMessage.flush haven.MapFile.save"))
            .toString());
  }

  @Test
  void onlyTheLoopsOwnSleepIsPacing() {
    assertEquals(Holdup.Sort.PACING, of(Samples.pacing()).sort());
    assertEquals(
        Holdup.Sort.METHOD,
        of(Samples.waiting("java.lang.Thread.sleep haven.Bot.pause haven.GLPanel$Loop.run"))
            .sort());
    assertEquals(Holdup.Sort.RENDERER, of(Samples.atFence()).sort());
    assertEquals(Holdup.Sort.UNKNOWN, of().sort());
  }
}
