package hafensim.internal.replay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.analysis.diff.RowComparison;
import hafensim.internal.replay.analysis.diff.RowMismatch;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.junit.Client;
import hafensim.junit.Playback;
import hafensim.junit.PlayedFrame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fields and the table that only a real client has. */
class ClientOnlyTest {
  private static final String SESSION =
      """
      fps: 2
      given:
        - {at: 1s, gob: 7, drawable: gfx/terobjs/kiln, plume: 1}
        - {gob: 7, plume: 2}
      end: 2s
      """;

  @TempDir Path scratch;

  private Path scenario(String rest) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), SESSION + rest);
  }

  private static String refusal(String name) {
    return "only a real client has " + name + ", and the model does not; add --client";
  }

  @ParameterizedTest
  @ValueSource(strings = {"scene.nodes", "scene.*", "*.nodes", "part(7,haven.Hitbox).nodes"})
  void theModelRefusesThemInATraceAndAGolden(String name) throws IOException {
    Path file = scenario("golden: {fields: '" + name + "'}");
    assertThat(Run.of("replay", file, "--fields", name).refused()).contains(refusal(name));
    Run update = Run.of("check", file, "--update");
    assertThat(update.status()).isEqualTo(2);
    assertThat(update.err()).contains(refusal(name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"scene.added > 0|scene.added", "absent(part(7, \"a.B\"))|the table parts"})
  void theModelRefusesThemInACheckAndAnAssertion(String that, String name) throws IOException {
    Path file = scenario("expect: {at: end, that: '" + that + "'}");
    Run check = Run.of("check", file);
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains(refusal(name));
    PlayedFrame frame = Playback.of(file).at("end");
    assertThatThrownBy(() -> frame.assertThat().holds(that)).hasMessageContaining(refusal(name));
  }

  @Test
  void theModelRefusesTheTableAndNeverShowsThemUnasked() throws IOException {
    Path file = scenario("");
    assertThat(Run.of("state", file, "--at", "end", "--table", "parts").refused())
        .contains(refusal("the table parts"));
    assertThat(Run.of("state", file, "--at", "end").ok()).doesNotContain("scene.", "parts");
    assertThat(Run.of("replay", file, "--every", 1).ok()).doesNotContain("scene.");
    assertThat(Run.of("diff", file, file).ok()).doesNotContain("scene.", "parts");
    assertThat(Run.of("fields").ok()).contains("scene.nodes", "scene.added");
  }

  @ParameterizedTest
  @ValueSource(strings = {"*", "s*", "*.added"})
  void noOlderPatternOfAGoldenGainsThem(String pattern) {
    assertThat(FieldPatterns.matchForGolden(pattern, Schema.ANY_CLIENT))
        .isNotEmpty()
        .noneMatch(Field::clientOnly);
  }

  @Test
  void twoTracesAreComparedOnThem() throws IOException {
    Path a = Files.writeString(scratch.resolve("a.csv"), "frame,t,scene.nodes\n1,1,5\n");
    Path b = Files.writeString(scratch.resolve("b.csv"), "frame,t,scene.nodes\n1,1,6\n");
    assertThat(Run.of("diff", a, b).out()).contains("They differ at 1s, in scene.nodes");
  }

  private static List<RowMismatch> between(LongStream nodesInA, LongStream nodesInB) {
    return RowComparison.compare(Table.PARTS, halos(nodesInA), halos(nodesInB), () -> true);
  }

  private static List<List<Datum>> halos(LongStream nodes) {
    return nodes
        .mapToObj(
            each ->
                List.<Datum>of(new Datum.Count(7), new Datum.Text("a.Halo"), new Datum.Count(each)))
        .toList();
  }

  @Test
  void severalPartsOfOneClassAreComparedInAnyOrder() {
    assertThat(between(LongStream.of(1, 2), LongStream.of(2, 1))).isEmpty();
    assertThat(between(LongStream.of(1, 2), LongStream.of(1, 3)))
        .extracting(RowMismatch::part)
        .containsExactly("part a.Halo nodes");
    assertThat(between(LongStream.of(1, 1), LongStream.of(1)))
        .extracting(RowMismatch::part)
        .containsExactly("part a.Halo");
  }

  @Test
  void aClientAnswersForThem() throws IOException {
    Path file =
        scenario(
            """
            expect:
              - {at: 1.5s, that: scene.added >= scene.nodes and scene.nodes > 1}
              - {at: end, that: 'part(7, "hafensim.StandIn_PLUME").nodes > 0 and absent(part(7, "haven.Halo"))'}
            """);
    assertThat(Run.of("check", file, "--client", StandInBuild.SOUND).ok())
        .contains("2 checks passed on the client's code");
  }

  @Test
  void aClassThatNoPartCouldHaveIsAnError() throws IOException {
    Path file =
        scenario(
            """
            expect:
              - never: present(part(7, "haven.Hallo"))
              - never: any(parts where class like "Halo*")
              - never: present(part(7, "haven.res.gfx.Served"))
            golden: {fields: 'part(7, Halo).nodes'}
            """);
    Run run = Run.of("check", file, "--client", StandInBuild.SOUND, "--update");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains(
            "'haven.Hallo'; did you mean haven.Halo?",
            "class 'Halo*'",
            "'Halo'; did you mean haven.Halo?");
    assertThat(run.out())
        .contains("1 check passed", "not looked at: the class haven.res.gfx.Served");
    assertThatThrownBy(
            () ->
                assertThat(Playback.of(file).client(Client.of(StandInBuild.SOUND)).at("end"))
                    .holds("absent(part(7, 'Halo'))"))
        .hasMessageContaining("did you mean haven.Halo?");
  }

  @Test
  void aClientsMovesAreTheModels() throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"),
            """
            fps: 2
            given:
              - {at: 1s, gob: 7, walk: {vx: 11, for: 3s}}
              - {gob: 8, follow: 7}
              - {gob: 9, homing: {target: 7, x: 22, y: 33, speed: 11}}
            end: 2s
            """);
    List<Object> moves =
        List.of("state", file, "--at", "end", "--table", "moves", "--format", "csv");
    assertThat(Run.of(moves, "--client", StandInBuild.SOUND).ok())
        .hasLineCount(4)
        .isEqualTo(Run.of(moves).ok());
  }

  @Test
  void diffOfTwoBuildsNamesTheObjectAndTheClass() throws IOException {
    String faulty = StandInBuild.with("no-overlays", scratch);
    Run run = Run.of("diff", scenario(""), "--client", StandInBuild.SOUND, "--against", faulty);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern(
            "They differ .*scene\\.\\*.* object 7 \\(hafensim.StandIn_PLUME and haven.Drawable\\)");
  }
}
