package hafensim.internal.recorder.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.sim.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForkHookTest {
  @TempDir Path scratch;

  private Profile read(String hook, boolean optional) throws IOException {
    Path file = Files.writeString(scratch.resolve("ours.yaml"), "hooks:\n  " + hook + "\n");
    return Profiles.of(getClass().getClassLoader(), file, optional);
  }

  @Test
  void aHookMayBeInAnyClass() throws IOException {
    Line line = read("ownSky: java.util.Locale.getDefault", false).hooks().get(ForkHook.OWN_SKY);
    assertThat(ForkHook.owner(line)).isEqualTo("java/util/Locale");
    assertThat(ForkHook.name(line)).isEqualTo("getDefault");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dormant: ours.Tabs.asleep           | no such method static boolean asleep(Glob)
          ownSky: java.util.Locale.getCountry | no such method static Object getCountry()
          withhold: java.util.Timer.cancel    | no such method void cancel() of haven.Gob
          withhold: haven.Gob.refresh()       | name a method after its class
          withold: haven.Gob.refresh          | withhold
          """)
  void aWrongHookIsRefusedWithItsPlace(String hook, String why) {
    assertThatThrownBy(() -> read(hook, false))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("ours.yaml:2:")
        .hasMessageContaining(why);
  }

  @Test
  void theOtherBuildOfADiffMayLackAHook() throws IOException {
    assertThat(read("dormant: ours.Tabs.asleep", true).hooks()).containsOnlyKeys(ForkHook.DORMANT);
  }
}
