package hafensim.internal.replay.client.host;

import static hafensim.internal.replay.StandInBuild.SOUND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.junit.Client;
import hafensim.junit.Playback;
import hafensim.junit.PlayedFrame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client's own fields and settings, in each command. */
class ProfileTest {
  static final String PROFILE =
      """
      name: ours
      jvm: [-Dhaven.chosen=7]
      setup: [haven.Knobs.setUp()]
      fields:
        drawn.amb: haven.Knobs.brighten(glob.lightamb)
        my.ambient: haven.Knobs.brighten(glob.lightamb)
        my.season: glob.ast.is
        my.mode: haven.Knobs.mode
        my.setUps: haven.Knobs.setUps
        my.flag: java.lang.Integer.getInteger("haven.chosen")
      settings:
        my.brightness:
          read: haven.Knobs.BRIGHTNESS.get()
          write: haven.Knobs.BRIGHTNESS.set(value)
          neutral: 0
          affects: drawn.amb
        my.noSmoke: {read: haven.Knobs.noSmoke}
        my.mode: {read: haven.Knobs.mode}
      """;

  @TempDir Path scratch;
  private Path profile;
  private List<Object> client;

  @BeforeEach
  void writesTheProfile() throws IOException {
    profile = Files.writeString(scratch.resolve("ours.yaml"), PROFILE);
    client = List.of("--client", SOUND, "--profile", profile);
  }

  private Path scenario(String rest) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        """
        fps: 1
        given:
          - {at: 0s, tm: 1000, light: {amb: "#102030", dif: "#102030", spc: "#102030", ang: 1, elev: 1}}
          - {at: 1.5s, gob: 7, drawable: gfx/terobjs/kiln}
          - {at: 2.5s, gob: 7, plume: 1}
        end: 3s
        resources: %s
        """
                .formatted(Run.RESOURCES)
            + rest);
  }

  private List<Object> with(String lines) throws IOException {
    return List.of("--client", SOUND, "--profile", Files.writeString(profile, lines));
  }

  @Test
  void aTraceHasOwnFieldsAndFollowsOwnSettings() throws IOException {
    List<String> set = List.of("--set", "my.brightness=0.5@2s", "--set", "my.mode=NIGHT@3s");
    assertThat(Run.of("replay", scenario(""), client, set, "--fields", "my.*").ok())
        .isEqualTo(
            """
            frame,t,my.ambient,my.season,my.mode,my.setUps,my.flag
            1,1,#102030ff,,DAY,1,7
            2,2,#422030ff,,DAY,1,7
            3,3,#422030ff,,NIGHT,1,7
            """);
    assertThat(Run.of("fields", "my.season", client).ok()).contains("glob.ast.is");
    assertThat(Run.of("state", scenario(""), client, set, "--at", "end").ok())
        .containsPattern("my.mode +NIGHT")
        .contains("my.brightness=0.5");
  }

  @Test
  void expressionsAndGoldensReadThem() throws IOException {
    Path file =
        scenario(
            """
            set: [my.noSmoke=on, my.brightness=0.5@2s]
            expect:
              - never: plumes.count > 0
              - always: my.mode == "DAY" and my.mode == prev(my.mode) and my.setUps + 1 == 2
              - {at: end, that: 'my.ambient == "#422030" and absent(my.season)'}
            golden: {fields: [my.*], every: 1s, tolerance: {my.setUps: 1}}
            """);
    Run.of("check", file, client, "--update").ok();
    assertThat(scratch.resolve("a.client.golden")).content(UTF_8).contains("my.ambient 2s");
    assertThat(Run.of("check", file, client).ok()).contains("4 checks passed");

    Run planted =
        Run.of(
            "check", file, "--client", StandInBuild.with("black", scratch), "--profile", profile);
    assertThat(planted.status()).isEqualTo(1);
    assertThat(planted.out()).contains("my.ambient = #000000ff", "my.ambient differs in 0s..1s");
  }

  @Test
  void aValueOfAnotherTypeIsAnErrorAndNoPass() throws IOException {
    Run run = Run.of("check", scenario("expect: {never: my.mode > 1}"), client);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("> needs a number, and the client gives DAY");
    assertThat(Run.of("replay", scenario(""), client, "--set", "my.mode=NIHGT").refused())
        .contains("my.mode takes one of [DAY, NIGHT]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"set: [my.mdoe=DAY]", "set: {my.mdoe: DAY}"})
  void aMisspeltSettingIsRefusedAtItsLine(String set) throws IOException {
    Path file = scenario(set + "\nexpect: {crash: false}");
    assertThat(Run.of("check", file).err()).contains("a.yaml:8:7: my.mdoe is a");
    assertThat(Run.of("replay", file, "--client", StandInBuild.SOUND).refused())
        .contains("a.yaml:8:7: unknown setting 'my.mdoe'");
  }

  @Test
  void theModelRefusesThemByName() throws IOException {
    assertThat(Run.of("replay", scenario(""), "--fields", "my.ambient").refused())
        .contains("my.ambient is a client's own field, and the model has none");
    assertThat(Run.of("replay", scenario(""), "--set", "my.noSmoke=on").refused())
        .contains("my.noSmoke is a client's own setting");
    for (String rest : List.of("expect: {never: my.x > 1}", "golden: {fields: my.x}")) {
      Run run = Run.of("check", scenario(rest));
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("a.yaml:8:", "my.x is a client's own field");
    }
    assertThat(Run.of("replay", scenario(""), client, "--fields", "my.ambiant").refused())
        .contains("did you mean my.ambient?");
  }

  @Test
  void diffComparesThemBetweenBuildsAndWithATrace() throws IOException {
    Path trace = scratch.resolve("trace.csv");
    Run.of("replay", scenario(""), client, "--fields", "my.*", "-o", trace).ok();
    assertThat(Run.of("diff", trace, scenario(""), client, "--fields", "my.*").ok())
        .startsWith("No difference in 3 frames of 5 fields");
    Run planted =
        Run.of("diff", scenario(""), client, "--against", StandInBuild.with("black", scratch));
    assertThat(planted.status()).isEqualTo(1);
    assertThat(planted.out()).containsPattern("my.ambient +#102030ff +#000000ff");
    assertThat(Run.of("diff", scenario(""), client, "--against", "model").ok())
        .contains("my.flag (only a real client has");
  }

  @Test
  void whatGlobtimeReturnsIsAFieldWithNoProfile() throws IOException {
    Run run =
        Run.of(
            "diff",
            Run.recording("calm"),
            "--fps",
            "1",
            "--client",
            StandInBuild.with("globtime", scratch),
            "--against",
            "model");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("drawn.time").doesNotContain("clock.gtime");
  }

  @Test
  void shrinkKeepsTheSettingThatAFailureNeeds() throws IOException {
    Path file =
        scenario(
            "set: [my.noSmoke=on, my.brightness=0.5]\n"
                + "expect: {never: 'my.ambient == \"#422030\"'}");
    Run.of("shrink", file, client, "-o", scratch.resolve("small")).ok();
    try (Stream<Path> written = Files.list(scratch.resolve("small"))) {
      assertThat(
              written.filter(each -> each.toString().endsWith(".yaml")).findFirst().orElseThrow())
          .content(UTF_8)
          .contains("my.brightness=0.5")
          .doesNotContain("noSmoke", "kiln");
    }
  }

  @Test
  void theJUnitApiTakesAProfile() throws IOException {
    PlayedFrame frame =
        Playback.of(scenario(""))
            .client(Client.of(SOUND).profile(profile))
            .set("my.mode=NIGHT")
            .at("end");
    assertThat(frame)
        .holds("my.mode == \"NIGHT\"")
        .isTheClientsOwn("my.*")
        .number("my.flag")
        .isEqualTo(7);
    assertThatThrownBy(() -> assertThat(Playback.of(scenario("")).at("end")).number("my.flag"))
        .hasMessageContaining("my.flag is a client's own field");
  }

  @Test
  void doctorTriesEachLineAndNamesTheNearestMember() throws IOException {
    assertThat(Run.of("doctor", client).ok())
        .contains(
            "the field my.mode is DAY",
            "the setting my.noSmoke is false",
            "all of the field my.season");
    List<Object> wrong =
        with(
            """
            fields:
              my.a: glob.lightamv
              my.b: glob.oc
              my.c: haven.Knobs.BRIGHTNESS
              my.d: Knobs.mode
            settings:
              my.e: {read: haven.Knobs.noSmoke, write: haven.Knobs.setUp()}
            """);
    Run run = Run.of("doctor", wrong);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replaceAll("\\s+", " "))
        .contains(
            "ours.yaml:2:14: haven.Glob has no lightamv; the nearest is lightamb",
            "ours.yaml:3:9: glob.oc: it gives OCache",
            "ours.yaml:4:9: haven.Knobs.BRIGHTNESS: it gives Choice",
            "did you mean haven.Knobs?",
            "it does not give the value that was just written");
    assertThat(Run.of("replay", scenario(""), wrong).refused()).contains("ours.yaml:2:14");
    assertThat(
            Run.of(
                    "doctor",
                    with("settings: {my.a: {read: haven.Knobs.noSmoke, affects: gob(7).x}}"))
                .refused())
        .contains("name whole fields here");
  }

  @Test
  void aPathStartsAtTheInterfaceTakesAClassAndGivesText() throws IOException {
    List<Object> asking =
        with(
            """
            fields:
              my.session: ui.sess.equals(session)
              my.player: gameui.plid
              my.bySubclass: widget("root").child.plid
              my.same: widget(2).equals(mapview)
              my.none: widget("menu").plid
              my.kind: glob.getClass().equals(haven.Glob)
              my.text: haven.Knobs.anything
              my.account: haven.Knobs.account
            settings:
              my.account: {read: haven.Knobs.account}
            actions:
              my.refresh: [haven.Knobs.setUp(), gameui.tick(0)]
            """);
    assertThat(
            Run.of("replay", scenario(""), asking, "--fields", "my.*", "--set", "my.account=Bo@2s")
                .ok()
                .replace("\\u0020", " "))
        .contains(
            "1,1,true,-1,-1,true,,true,a player's name,a player's name",
            "2,2,true,-1,-1,true,,true,a player's name,Bo");
    assertThat(Run.of("doctor", asking).ok()).contains("the action my.refresh is there");
    Run unseen =
        Run.of("check", scenario("only: clock\nexpect: {always: absent(my.player)}"), asking);
    assertThat(unseen.status()).isEqualTo(2);
    assertThat(unseen.err()).contains("a value is unknown");
  }

  @Test
  void aProfileComesFromTheClasspathAndNeverFromBesideAScenario() throws IOException {
    Files.copy(profile, scratch.resolve("hafensim-profile.yaml"));
    assertThat(Run.of("replay", scenario(""), "--client", SOUND, "--fields", "my.mode").refused())
        .contains("this client has no field my.mode");
    assertThat(
            Run.of(
                    "replay",
                    scenario(""),
                    "--client",
                    SOUND + File.pathSeparator + scratch,
                    "--fields",
                    "my.mode")
                .ok())
        .contains("3,3,DAY");
    Run path = Run.of("check", scenario("profile: ours.yaml"), "--client", SOUND);
    assertThat(path.status()).isEqualTo(2);
    assertThat(path.err()).contains("unknown key 'profile'");
  }
}
