package hafensim.internal.replay.client.host;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A scenario drives a client's widgets, keys and mouse. The values follow from the stand-in's
 * rules.
 */
class InterfaceTest {
  private static final String MENU =
      "{at: 1s, widget: menu, create: sm, parent: root, place: [{x: 300, y: 200}], args: [Chop,"
          + " Pick]}";

  @TempDir Path scratch;

  private Path scenario(String given, String... checks) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        "fps: 2\nend: 9s\ngiven:\n"
            + given.lines().map(line -> "  - " + line + "\n").collect(joining())
            + "expect: ["
            + String.join(", ", checks)
            + "]\n");
  }

  private static String at(String time, String condition) {
    return "{at: " + time + ", that: '" + condition + "'}";
  }

  @ParameterizedTest
  @ValueSource(strings = {"toolkit", "awt"})
  void keysTextAndClicksGoThroughTheClientsOwnEvents(String era) throws IOException {
    Path file =
        scenario(
            MENU
                +
"""

{at: 1s, gob: 8, move: {x: 20, y: 30}, drawable: gfx/kiln, resource: gfx/kiln}
{at: 2s, key: ctrl+2}
{at: 3s, click: {text: Chop}}
{at: 4s, widget: menu, destroy: true}
{at: 5s, click: {gob: 8, button: right, hold: shift+alt}}
{at: 6s, click: {place: {x: 7, y: 9}}}
{at: 7s, widget: entry, create: text, parent: root, args: [100, "a "]}
{at: 7s, type: "B:c"}
{at: 8s, key: enter}
""",
            at("1.5s", "sent(\"cl\").count == 0 and sent.count == 0 and widgets.count == 6"),
            at(
                "1.5s",
                "widget(\"menu/Label#2\").text == \"Pick\" and widget(\"menu/Label#2\").y == 220"),
            at("2.5s", "sent(\"cl\").arguments == \"1 1\" and sent(\"cl\").widget == \"menu\""),
            at("3.5s", "sent(\"cl\").arguments == \"0 0\" and sent(\"cl\").count == 2"),
            at("4.5s", "absent(widget(\"menu\")) and widgets.count == 3"),
            at("5.5s", "sent(\"click\").arguments == \"[120 130] 3 [SHIFT, ALT] [20 30] 8\""),
            at("6.5s", "sent(\"click\").arguments == \"[107 109] 1 [] [7 9]\""),
            at("end", "sent(\"activate\").arguments == \"a B:c\" and sent.count == 5"));

    assertThat(Run.of("check", file, "--client", StandInBuild.with(era, scratch)).ok())
        .contains("8 checks passed on the client's code");
  }

  @Test
  void aChangeInWhatAWidgetSendsFailsTheCheckAndIsADifference() throws IOException {
    Path file =
        scenario(MENU + "\n{at: 2s, key: \"2\"}", at("end", "sent(\"cl\").arguments == \"1 0\""));
    String broken = StandInBuild.with("menu", scratch);

    Run check = Run.of("check", file, "--client", broken);
    Run diff = Run.of("diff", file, "--client", broken, "--against", StandInBuild.SOUND);

    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).contains("sent(\"cl\").arguments = 2 0", "at 2s: key 2");
    assertThat(diff.status()).isEqualTo(1);
    assertThat(diff.out()).contains("at 2s", "cl", "2 0", "1 0");
  }

  @Test
  void aGoldenHoldsWidgetsAndWhatWasSentAndNamesAWidgetThatIsNeverThere() throws IOException {
    Path file = scenario(MENU + "\n{at: 2s, key: \"2\"}");
    String session = Files.readString(file);
    String misspelt = "widget(\"mneu\").visible";
    Files.writeString(file, session + "golden: {fields: [" + misspelt + "]}");
    assertThat(Run.of("check", file, "--update", "--client", StandInBuild.SOUND).refused())
        .contains("the golden would say nothing");

    Files.writeString(
        file,
        session
            + "golden: {fields: [sent(\"cl\").arguments, widget(\"menu\").x, "
            + misspelt
            + "]}");
    Run.of("check", file, "--update", "--client", StandInBuild.SOUND).ok();
    Run broken = Run.of("check", file, "--client", StandInBuild.with("menu", scratch));

    assertThat(broken.status()).isEqualTo(1);
    assertThat(broken.out())
        .contains(
            "sent(\"cl\").arguments differs",
            "1 0",
            "2 0",
            "not looked at: " + misspelt + " in the golden");
  }

  @Test
  void theTableOfWidgetsNamesEachOne() throws IOException {
    Path file = scenario(MENU + "\n{at: 2s, widget: menu, message: show, args: [0]}");

    assertThat(
            Run.of(
                    "state",
                    file,
                    "--client",
                    StandInBuild.SOUND,
                    "--at",
                    "2s",
                    "--table",
                    "widgets",
                    "--format",
                    "csv")
                .ok()
                .lines())
        .contains(
            "widget,class,parent,visible,x,y,width,height,text",
            "mapview,haven.MapView,gameui,true,0,0,1280,800,",
            "menu/Label#2,haven.Label,menu,false,300,220,100,20,Pick");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
{at: 2s, widget: b, create: lbel, parent: root}    | unknown widget type 'lbel'; did you mean lbl?
{at: 2s, widget: b, create: lbl, parent: mneu}     | unknown widget 'mneu'; did you mean menu?
{at: 0s, widget: menu, message: show, args: [1]}   | this widget is not there at this time
{at: 2s, click: {gob: 9}}                          | the client has no object 9
{at: 2s, click: {text: Chip}}                      | did you mean Chop?
{at: 2s, click: {widget: menu, x: 2000, y: 0}}     | outside the window
{at: 2s, key: ctrl+escpae}                         | did you mean escape?
{at: 2s, key: ":"}                                 | use its console, which a scenario may not do
""")
  void aMistakeGetsItsLineAndItsReason(String item, String reason) throws IOException {
    Path file = scenario(MENU + "\n" + item, "{crash: false}");

    assertThat(Run.of("check", file, "--client", StandInBuild.SOUND).refused())
        .contains("a.yaml:5:", reason);
  }

  @Test
  void aWrongArgumentIsACrashThatNamesItsLine() throws IOException {
    Run run =
        Run.of(
            "check",
            scenario("{at: 2s, widget: b, create: lbl, parent: root, args: [1]}", "{crash: false}"),
            "--client",
            StandInBuild.SOUND);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().replaceAll("\\s+", " "))
        .contains("ClassCastException", "a.yaml:4:", "check the number and types of its `args`");
  }

  @Test
  void aMessageThatNoWidgetKnowsIsNamedAndAMisspeltWidgetIsRefused() throws IOException {
    String given = MENU + "\n{at: 2s, widget: menu, message: shwo}";

    Run run =
        Run.of(
            "check",
            scenario(
                given,
                at("end", "sent(\"cl\").count + sent(\"c" + given.length() + "\").count == 0")),
            "--client",
            StandInBuild.SOUND);

    assertThat(run.ok() + run.err())
        .contains("that widget knows no message of that name")
        .containsOnlyOnce("nowhere in the client's code");
    assertThat(
            Run.of(
                    "check",
                    scenario(given, at("end", "absent(widget(\"mneu/Label\"))")),
                    "--client",
                    StandInBuild.SOUND)
                .refused())
        .contains("did you mean menu?");
  }

  @Test
  void theModelRefusesWhatOnlyAClientHas() throws IOException {
    assertThat(Run.of("replay", scenario("{at: 2s, key: a}")).refused())
        .contains("a.yaml:4:", "only a real client can take 'key a'");
    assertThat(Run.of("state", scenario(MENU), "--at", "2s", "--table", "widgets").refused())
        .contains("widgets", "--client");
    assertThat(Run.of("check", scenario(MENU, at("end", "sent.count == 0"))).refused())
        .contains("sent.count", "--client");
    assertThat(Run.of("check", scenario(MENU, "{crash: false}")).refused())
        .contains("interface", "--client");
  }

  @Test
  void aLogNeverHoldsTheInterface() throws IOException {
    Path log = scratch.resolve("a.hlog");

    Run.of("trim", scenario(MENU + "\n{at: 2s, type: Chop}\n{at: 3s, tm: 5}"), "-o", log).ok();

    assertThat(Run.of("cat", log).ok()).contains("\"tm\"").doesNotContain("Chop", "widget");
    assertThat(Run.of("info", log).ok()).contains("2 messages that no rule reads");
  }

  /** The menu covers 300,200 to 400,240, and the place is drawn at 310,205. */
  @Test
  void aClickOnTheMapMovesOutFromUnderAWindow() throws IOException {
    Path file =
        scenario(
            MENU + "\n{at: 2s, click: {place: {x: 210, y: 105}}}",
            at("end", "sent(\"click\").arguments == \"[280 200] 1 [] [210 105]\""));

    Run.of("check", file, "--client", StandInBuild.SOUND).ok();
  }
}
