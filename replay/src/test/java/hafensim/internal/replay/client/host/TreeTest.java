package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.resource.MadeResource;
import hafensim.internal.recorder.wire.Packet;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.standin.Fir;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Trees sway by their library, and their served code needs ground and other resources. */
class TreeTest {
  private static final Path TREE = Run.FIXTURES.resolve("reports/tree.yaml");

  @TempDir Path scratch;

  private Path served(int behaviour) throws IOException {
    return served(behaviour, 15);
  }

  /** The class is renamed, so that the file is the only place where the client can find it. */
  private Path served(int behaviour, int library) throws IOException {
    String name = "haven.res.gfx.fx.Fir";
    byte[] code =
        StandInBuild.renamed("hafensim/standin/Fir", "hafensim/standin/", "haven/res/gfx/fx/");
    Packet entries =
        new Packet().uint8(3).string("spr").string(name).uint8(0).string("").string("");
    entries.uint8(2).string("lib/tree").uint16(library).string("");
    Files.write(
        Files.createDirectories(scratch.resolve("served/gfx/terobjs/trees")).resolve("fir.res"),
        new MadeResource(1)
            .layer("codeentry", entries)
            .layer("code", new Packet().string(name).bytes(code))
            .toArray());
    return Files.writeString(
        scratch.resolve("fir.yaml"),
        "{fps: 4, end: 2s, resources: served, given: {at: 1s, gob: 7,"
            + " drawable: {resource: gfx/terobjs/trees/fir, bytes: '0"
            + behaviour
            + "'}}}");
  }

  private Run onClient(String command, Path scenario, String... more) {
    return Run.of(
        command,
        scenario,
        "--client",
        StandInBuild.SOUND,
        "--resources",
        scratch.resolve("served"),
        List.of(more));
  }

  @Test
  void aTreeSwaysOnTheModelAndOnAClientThatLacksItsCode() {
    assertThat(Run.of("check", TREE).ok()).contains("1 check passed");

    Run run = Run.of("diff", TREE, "--client", StandInBuild.SOUND, "--against", "model");
    assertThat(run.ok()).startsWith("No difference");
    assertThat(run.err()).containsPattern("over our stand-in sprites: .*sway.active");
  }

  /** The values are those of upstream with the game's kingsoak and pine. */
  @ParameterizedTest
  @CsvSource({"14,0", "15,1"})
  void onlyALaterLibraryMakesATreeSway(int version, int swaying) throws IOException {
    assertThat(Run.of("replay", served(0, version), "--fields", "sway.active").ok())
        .endsWith("8,2," + swaying + "\n");
  }

  @Test
  void withoutItsResourceATreesSwayIsUnknown() {
    Run run =
        Run.of(
            "replay",
            Run.FIXTURES.resolve("reports/pines.rec"),
            "--resources",
            scratch,
            "--fields",
            "gobs.count,sway.active",
            "--every",
            "840");

    assertThat(run.ok()).endsWith("840,14,3,\n");
    assertThat(run.err()).contains("gfx/terobjs/trees/pine v21");
  }

  @Test
  void itsServedCodeIsGivenGround() throws IOException {
    assertThat(onClient("replay", served(0), "--fields", "gobs.count,sway.active").ok())
        .endsWith("8,2,1,1\n");
  }

  @Test
  void oneThatStillWaitsIsNamedInTheVerdict() throws IOException {
    assertThat(onClient("diff", served(Fir.WAITS), "--against", "model").out())
        .contains(
            "Not looked at: ", "object 7 (this client kept it waiting for haven.Loading (not yet)");
  }

  @Test
  void aFailureOnOurBlankNamesTheResourceToSupply() throws IOException {
    Run run = onClient("replay", served(Fir.LOADS_LEAVES));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains("cannot tell what the client does from 1s on", "Supply gfx/terobjs/trees/leaf v3")
        .doesNotContain("crash");
  }

  @Test
  void aFailureOfItsOwnIsTheClientsCrash() throws IOException {
    Run run = onClient("replay", served(Fir.HAS_A_BUG));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("the client crashes at 1s: java.lang.IllegalStateException");
  }
}
