package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.sim.input.ResourceFacts;
import hafensim.junit.Client;
import hafensim.junit.Playback;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A resource that brings its own code: rain that is heavier than the 400 that were sent. */
class ServedCodeTest {
  private static final List<String> CLIENT = List.of("--client", StandInBuild.SOUND);

  @TempDir Path scratch;
  private Path scenario;
  private Path served;

  /** The class is renamed, so that the file is the only place where the client can find it. */
  @BeforeEach
  void serveRain() throws IOException {
    String name = "haven.res.gfx.fx.Drizzle";
    byte[] code =
        StandInBuild.renamed("hafensim/standin/Drizzle", "hafensim/standin/", "haven/res/gfx/fx/");
    served = scratch.resolve("served");
    Files.write(
        Files.createDirectories(served.resolve("gfx/fx")).resolve("rain.res"),
        new MadeResource(1)
            .entries(List.of(new ResourceFacts.Entry("wtr", name, List.of())))
            .layer("code", new Packet().string(name).bytes(code))
            .toArray());
    scenario =
        Files.writeString(
            scratch.resolve("rain.yaml"),
            "{fps: 4, given: {wth: {rain: [400]}}, end: 1s, resources: served,"
                + " expect: {at: end, that: rain.rate == 400}}");
  }

  private Run replay(Object... options) {
    return Run.of("replay", scenario, "--fields", "rain.rate", "--format", "csv", List.of(options));
  }

  private Run trusting() {
    return replay("--client", StandInBuild.SOUND, "--resources", served);
  }

  private static double lastRate(Run run) {
    String trace = run.ok().strip();
    return Double.parseDouble(trace.substring(trace.lastIndexOf(',') + 1));
  }

  @Test
  void itRunsAndIsCreditedAsTheResourcesOwn() {
    Run run = trusting();
    assertThat(lastRate(run)).isStrictlyBetween(400.0, 402.0);
    assertThat(run.err())
        .contains("by the resource's own code, in the client: rain.rate")
        .doesNotContain("art alone");
  }

  @Test
  void itsRandomnessIsSeeded() {
    assertThat(trusting().ok()).isEqualTo(trusting().ok());
  }

  @Test
  void itDoesNotRunOnAScenariosWord() {
    Run run = replay("--client", StandInBuild.SOUND);
    assertThat(lastRate(run)).isEqualTo(400);
    assertThat(run.err()).contains("the code of gfx/fx/rain", "--resources " + served);
  }

  @Test
  void checkNamesTheFlagThatLetsItRunAndTakesIt() {
    assertThat(Run.of("check", scenario, CLIENT).ok())
        .contains("the code of gfx/fx/rain", "--resources " + served);
    Run trusting = Run.of("check", scenario, CLIENT, "--resources", served);
    assertThat(trusting.status()).isEqualTo(1);
    assertThat(trusting.out()).contains("--resources " + served).doesNotContain("art alone");
  }

  @Test
  void aProfileLetsItRunByAPathRelativeToItself() throws IOException {
    Path folder = Files.createDirectory(scratch.resolve("classes"));
    Path profile =
        Files.writeString(folder.resolve("hafensim-profile.yaml"), "resources: [../served]");
    assertThat(lastRate(replay("--client", StandInBuild.SOUND, "--profile", profile)))
        .isGreaterThan(400);
    assertThat(lastRate(replay("--client", StandInBuild.SOUND + File.pathSeparator + folder)))
        .isGreaterThan(400);

    Files.writeString(profile, "resources: [../serve]");
    assertThat(Run.of("doctor", CLIENT, "--profile", profile).refused())
        .contains("hafensim-profile.yaml:1:13: there is no", "relative to the profile");
  }

  @Test
  void theJUnitApiRunsItOnlyFromAPlaceThatTheTestNames() {
    Client client = Client.of(StandInBuild.SOUND);
    Playback playback = Playback.of(scenario).client(client);
    assertThat(playback.at("end")).number("rain.rate").isEqualTo(400);
    assertThat(playback.client(client.resources(served)).at("end"))
        .number("rain.rate")
        .isGreaterThan(400);
  }
}
