package hafensim.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A log that a release wrote opens, whole, in every later one. */
class FrozenFormatTest {
  @Test
  void aScenarioAndAGoldenOfTheFirstReleaseStillPass() {
    assertThat(Run.of("check", Run.FIXTURES.resolve("format-1/scenario.yaml")).ok())
        .contains("5 checks passed");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void anImportedLogReplaysAsItsRecordingDoes(int format) {
    Path log = Run.FIXTURES.resolve("format-" + format + "/imported.hlog");
    List<Object> recording = List.of(Run.recording("mixed-1"), "--resources", Run.RESOURCES);
    List<String> sampling =
        List.of(
            "--every",
            "20",
            "--fields",
            "clock.*,astro.*,light.*,weather.*,gobs.*,overlays.*,plumes.*,sprouts.*,sway.*");
    assertThat(Run.of("replay", log, sampling).ok())
        .isEqualTo(Run.of("replay", recording, sampling).ok());
    assertThat(Run.of("info", log).ok()).contains("format " + format, "to the session's close");
  }

  @Test
  void aScenarioAndAGoldenOfFormatThreeStillPass() {
    assertThat(Run.of("check", Run.FIXTURES.resolve("format-3/scenario.yaml")).ok())
        .contains("3 checks passed");
  }

  @Test
  void aLiveLogOfFormatThreeStillVerifiesAndKeepsItsWalkersAndItsPlayer() {
    Path log = Run.FIXTURES.resolve("format-3/live.hlog");
    assertThat(Run.of("verify", log).ok()).startsWith("exact: 11 checkpoints of 64 fields");
    assertThat(Run.of("info", log).ok()).contains("format 3", "overlay-wait", "object 300");
  }

  @Test
  void aLiveLogOfFormatOneStillVerifies() {
    assertThat(Run.of("verify", Run.FIXTURES.resolve("format-1/live.hlog")).ok())
        .startsWith("exact: ");
  }

  @Test
  void aLiveLogOfFormatTwoStillVerifiesAndKeepsItsMap() {
    Path log = Run.FIXTURES.resolve("format-2/live.hlog");
    assertThat(Run.of("verify", log).ok()).startsWith("exact: ");
    assertThat(Run.of("info", log).ok()).contains("format 2", "to the session's close");
    assertThat(Run.of("cat", log).ok())
        .contains("\"ambience\"", "\"sun\"", "\"offset\"", "\"indoors\":true");
    // The share that the real client found at the end of the case.
    List<String> end = List.of("--at", "end", "--set", "camera=5,5");
    assertThat(Run.of("state", log, end).ok()).containsPattern("map.void +0.49994999170303345");
  }

  @Test
  void aLiveLogOfFormatFourStillVerifiesAndKeepsItsPosesAndItsSamples() {
    Path log = Run.FIXTURES.resolve("format-4/live.hlog");

    assertThat(Run.of("verify", log).ok()).startsWith("exact: 18 checkpoints of 64 fields");
    assertThat(Run.of("info", log).ok()).contains("format 4", "8 collections, 21 samples");
    assertThat(Run.of("cat", log).ok()).contains("\"quarters\":2", "\"type\":\"pose\"");
  }

  @Test
  void aLiveLogOfFormatFourStillNamesItsCrash() {
    Run run = Run.of("explain", Run.FIXTURES.resolve("format-4/crash.hlog"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "java.lang.NullPointerException", "haven.Planted.drawLabels", "haven.MapView.draw");
  }
}
