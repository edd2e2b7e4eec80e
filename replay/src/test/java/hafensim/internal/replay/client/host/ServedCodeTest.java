package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.sim.input.ResourceFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A resource that brings its own code. */
class ServedCodeTest {
  @TempDir Path scratch;
  private Path scenario;

  /** The class is renamed, so that the file is the only place where the client can find it. */
  @BeforeEach
  void serveRain() throws IOException {
    String name = "haven.res.gfx.fx.Drizzle";
    byte[] code =
        StandInBuild.renamed("hafensim/standin/Drizzle", "hafensim/standin/", "haven/res/gfx/fx/");
    Files.write(
        Files.createDirectories(scratch.resolve("served/gfx/fx")).resolve("rain.res"),
        new MadeResource(1)
            .entries(List.of(new ResourceFacts.Entry("wtr", name, List.of())))
            .layer("code", new Packet().string(name).bytes(code))
            .toArray());
    scenario =
        Files.writeString(
            scratch.resolve("rain.yaml"),
            "{fps: 4, given: {wth: {rain: [400]}}, end: 1s, resources: served}");
  }

  private Run replay() {
    return Run.of(
        "replay",
        scenario,
        "--client",
        StandInBuild.SOUND,
        "--fields",
        "rain.rate",
        "--format",
        "csv");
  }

  @Test
  void itRunsAndIsCreditedAsTheResourcesOwn() {
    Run run = replay();
    String trace = run.ok().strip();
    assertThat(Double.parseDouble(trace.substring(trace.lastIndexOf(',') + 1)))
        .isStrictlyBetween(400.0, 402.0);
    assertThat(run.err()).contains("by the resource's own code, in the client: rain.rate");
  }

  @Test
  void itsRandomnessIsSeeded() {
    assertThat(replay().ok()).isEqualTo(replay().ok());
  }
}
