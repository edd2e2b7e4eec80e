package hafensim.internal.replay.scenario.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.recorder.log.Edit;
import hafensim.internal.recorder.resource.ResourcePlace;
import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import hafensim.internal.replay.client.host.ClientBuild;
import hafensim.internal.replay.client.host.ClientSetup;
import hafensim.internal.replay.engine.Source;
import hafensim.internal.replay.scenario.GivenWriter;
import hafensim.internal.replay.scenario.Naming;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.ScenarioWriter;
import hafensim.internal.replay.scenario.StoredSession;
import hafensim.internal.replay.scenario.check.AcceptedSkips;
import hafensim.internal.replay.scenario.check.Target;
import hafensim.internal.sim.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sessions with widgets and actions, on the stand-in client. The recording is scripted. */
class InterfaceShrinkTest {
  private static final String NAME = "Ethelred";
  private static final String WOUND = "paginae/wound/scar";

  @TempDir Path scratch;
  private final List<String> notes = new ArrayList<>();

  private static Target client() {
    return new Target(
        new ClientBuild(StandInBuild.SOUND, ClientSetup.USUAL), "client", AcceptedSkips.NONE);
  }

  private Path file(String text) throws IOException {
    return Files.writeString(scratch.resolve("a.yaml"), "fps: 2\nend: 4s\n" + text);
  }

  /** The name is in a text, a list, a map, some bytes, and a message that does not decode. */
  private Scenario recording(String more, String check) throws IOException {
    String hex = HexFormat.of().formatHex(NAME.getBytes(UTF_8));
    Scenario written =
        Scenario.read(
            file(
                """
                given:
                - {at: 1s, gob: 1, move: {x: 1}}
                - {at: 1s, widget: 7, create: sm, parent: root, args: [Keeper, NAME]}
                - {at: 1s, widget: 8, create: lbl, parent: 7, args: [NAME says hello]}
                - {at: 1s, widget: 8, message: tip, args: [{resource: WOUND}]}
                MORE
                expect: [CHECK]
                """
                    .replace("MORE", more)
                    .replace("CHECK", check)
                    .replace("NAME", NAME)
                    .replace("HEX", hex)
                    .replace("WOUND", WOUND)));
    Source source = written.source().edited(() -> Edit.changing(InterfaceShrinkTest::recorded));
    return written.again(source, written.checks());
  }

  private static Input recorded(Input input) {
    return input instanceof Input.Message sent
        ? new Input.Message(sent.type(), sent.bytes(), sent.resources(), "", "")
        : input;
  }

  /** All that the files hold, as text. */
  private static String contents(Path folder) throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        all.append(Scenario.isScenario(file) ? Files.readString(file) : Run.of("cat", file).ok());
      }
    }
    return all.toString();
  }

  private static void assertNothingPrivateIn(String text) {
    assertThat(text).doesNotContain(NAME, HexFormat.of().formatHex(NAME.getBytes(UTF_8)), WOUND);
  }

  @Test
  void shrinkRemovesWidgetsActionsAndArguments() throws IOException {
    Path file =
        file(
            """
            given:
            - {at: 1s, widget: other, create: sm, parent: root, place: [{x: 500, y: 0}], args: [A]}
            - {at: 1s, widget: child, create: lbl, parent: other, args: [B]}
            - {at: 1s, widget: child, message: show, args: [0]}
            - {at: 1s, click: other}
            - {at: 2s, widget: menu, create: sm, parent: root, args: [Chop, Pick]}
            - {at: 2s, key: ctrl+3}
            expect: [{at: end, that: 'sent("cl").arguments != "2 0" and sent("cl").arguments != "2 1"'}]
            """);
    assertThat(Run.of("shrink", file, "-o", scratch, "--client", StandInBuild.SOUND).ok())
        .containsPattern(
            "given:\n  - \\{at: \\w+, widget: menu, create: sm, parent: root}\n"
                + "  - \\{at: \\w+, key: '3'}\nend");
  }

  @Test
  void shrinkKeepsAndListsOnlyTheTextThatTheFailureNeeds() throws IOException {
    Scenario scenario =
        recording(
            "- {at: 1s, widget: 9, create: sm, parent: root, args: [NAME, Keeper]}",
            "{at: end, that: 'widget(\"9/Label#2\").text != \"Keeper\"'}");
    Path folder = scratch.resolve("out");
    assertThat(new Shrinker(scenario, client(), null, folder, notes::add).run(null))
        .containsPattern("widget: 9, create: sm, parent: root, args: \\[text[0-9]+, Keeper]");
    assertNothingPrivateIn(contents(folder));
    assertThat(notes).filteredOn(note -> note.startsWith("  ")).containsExactly("  \"Keeper\"");
  }

  private static final String CRASH =
      "- {at: 2s, widget: 9, create: lbl, parent: 7, args: [1, [[NAME]], {bytes: HEX}]}";

  @Test
  void anInterruptedShrinkWritesNoTextAtAll() throws IOException {
    Scenario scenario =
        recording(
            CRASH
                + "\n- {at: 3s, widget: 7, message: m, args: [{map: {who: NAME}}]}"
                + "\n- {at: 3s, message: {type: 99, bytes: HEX}}"
                + "\n- {at: 3s, message: {type: 13, bytes: '01'}}",
            "{crash: false}");
    Path folder = scratch.resolve("out");
    new Shrinker(scenario, client(), null, folder, notes::add).interrupt();
    assertThat(contents(folder)).contains("type: 99", "message: m").doesNotContain("type: 13");
    assertNothingPrivateIn(contents(folder));
  }

  @Test
  void explainWritesOnlyThePartOfARecordingThatACrashNeeds() throws IOException {
    Source source = recording(CRASH, "{crash: false}").source();
    Path folder = Files.createDirectory(scratch.resolve("out"));
    new Excerpts(client(), notes::add)
        .ifALogFallsShort(source, folder.resolve("b.yaml"), "b", Map.of("crash", "false"));
    assertThat(contents(folder))
        .contains("widget: 9", "{bytes: 0000000000000000}")
        .doesNotContain("widget: 8");
    assertNothingPrivateIn(contents(folder));
    assertThat(notes).noneMatch(note -> note.startsWith("  "));
  }

  @Test
  void explainGivesBesideTheLogWhatNoLogHolds() throws IOException {
    Path file =
        file(
            """
            given:
            - {at: 1s, gob: 1, move: {x: 1}, health: 2}
            - {at: 1s, gob: 1, attribute: {type: 99, bytes: 0a}}
            - {at: 1s, gob: 1, move: {x: 2}}
            - {at: 1s, grid: {x: 0, y: 0, tiles: a/grass, height: 30}}
            - {at: 1.5s, key: a}
            - {at: 2s, widget: b, create: lbl, parent: root, args: [1]}
            """);
    Path folder = scratch.resolve("out");
    Run run = Run.of("explain", file, "--client", StandInBuild.SOUND, "--scenario", folder);
    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(Files.readString(folder.resolve("client-crash.yaml")))
        .contains("log: client-crash.hlog", "type: 99", "height: 30", "key: a", "create: lbl")
        .containsSubsequence("type: 99", "move: {x: 2}")
        .doesNotContain("health");
  }

  @Test
  void sweepWritesAFailedSeedWithItsWidgetsAndActions() throws IOException {
    Path file =
        file(
            """
            given:
            - {at: 0.5s, widget: menu, create: sm, parent: root, args: [Chop]}
            - {at: 1s, click: menu}
            - {at: 2.5s, widget: menu, destroy: true}
            expect: [{at: 2.5s, that: 'absent(widget("menu"))'}]
            """);
    Path folder = scratch.resolve("out");
    Run run =
        Run.of(
            "sweep",
            file,
            "--client",
            StandInBuild.SOUND,
            "--faults",
            "delay",
            "--seeds",
            "4",
            "-o",
            folder);
    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(contents(folder))
        .contains("{at: 1s, click: {widget: menu}}", "destroy: true")
        .doesNotContain("at: 2.5s, widget");
  }

  @Test
  void aRecordedNumberMayBeTheIdOfAResource() throws IOException {
    Source source =
        recording(
                """
                - {resource: [{name: ui/used, id: "#40"}, {name: ui/unused, id: "#41"}]}
                - {widget: 8, message: icon, args: [[40]]}\
                """,
                "{crash: false}")
            .source();
    assertThat(Naming.among(StoredSession.shareable(source, notes::add).events()).values())
        .extracting(Naming::name)
        .containsExactlyInAnyOrder(WOUND, "ui/used");
  }

  @Test
  void aCrashThatQuotesAPlaceholderIsTheSameCrash() {
    assertThat(RecordedText.alike("no such kin: Ethelred.", "no such kin: text4.")).isTrue();
    assertThat(RecordedText.alike("no such kin: Ethelred.", "no such item: text4.")).isFalse();
    assertThat(RecordedText.alike("no such kin: (text).", "no such kin: Ethelred.")).isTrue();
  }

  @Test
  void aRecordingsOwnLoginBecomesTheUsualOne() throws IOException {
    StoredSession stored =
        StoredSession.of(
            recording(
                    """
                    - {widget: 1, create: img, parent: root}
                    - {widget: 5, create: gameui, parent: root, args: [NAME]}
                    - {widget: 6, create: mapview, parent: 5}
                    - {widget: 6, message: move}
                    - {widget: 9, create: inv, parent: 5}
                    - {widget: 1, destroy: true}\
                    """,
                    "{crash: false}")
                .source());
    assertThat(
            GivenWriter.items(stored.with(new LoginRenumbering(stored.events())).events()).stream()
                .map(ScenarioWriter::flow))
        .endsWith(
            "{at: 1s, widget: 5, create: img, parent: root}",
            "{at: 1s, widget: mapview, message: move}",
            "{at: 1s, widget: 9, create: inv, parent: gameui}",
            "{at: 1s, widget: 5, destroy: true}");
  }

  @Test
  void explainNamesTheGamesCacheWithoutTheHomeFolderThatHoldsIt() throws IOException {
    Path theirs = Files.createDirectories(scratch.resolve(NAME + "/.haven/data"));
    PathUtils.copyDirectory(Run.FIXTURES.resolve("cache"), theirs);
    // A label with a number for its text crashes the stand-in.
    Path recording =
        Files.writeString(
            scratch.resolve("a.rec"),
            "1 rmsg 0 \\09\\00\\00\\00lbl\\00\\00\\00\\00\\00\\00\\04\\01\n2 close\n");
    Path written = scratch.resolve("out/client-crash.yaml");
    String home = System.setProperty("user.home", scratch.resolve(NAME).toString());
    try {
      Run.of(
          "explain", recording, "--client", StandInBuild.SOUND, "--scenario", written.getParent());
      assertThat(written).content().contains("cache: true").doesNotContain(NAME);
      assertThat(Scenario.read(written).source().resources())
          .contains(new ResourcePlace(theirs, true));
      // The maintainer who gets it may have no cache.
      System.setProperty("user.home", scratch.toString());
      assertThat(Run.of("check", written, "--client", StandInBuild.SOUND).status()).isEqualTo(1);
    } finally {
      System.setProperty("user.home", home);
    }
  }
}
