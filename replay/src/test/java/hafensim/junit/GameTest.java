package hafensim.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

/** A test plays the stand-in client. The values follow from the stand-in's rules. */
class GameTest {
  private static final Client SOUND = Client.of(StandInBuild.SOUND);
  private static final String MENU = "widget: menu, create: sm, parent: root, args: [Chop, Pick]";

  @TempDir Path scratch;

  private static void theManualsExample(Client ours) {
    try (Game game = ours.start()) {
      for (int petal = 0; petal < 3; petal++) {
        game.send(
            "widget: m, create: sm, parent: root, place: [{x: 300, y: 300}], args: [A, B, C]");
        game.press(Integer.toString(petal + 1));
        assertEquals(petal + " 0", game.text("sent('cl').arguments"));
        game.send("widget: m, destroy: true");
        game.waitFor("absent(widget('m'))", "1s");
      }
    }
  }

  @Test
  void theManualsExamplePassesAndCatchesAPlantedFault() throws IOException {
    Client broken = Client.of(StandInBuild.with("menu", scratch));
    String manual = Files.readString(Run.ROOT.resolve("docs/testing.md"));
    String source =
        Files.readString(Run.ROOT.resolve("replay/src/test/java/hafensim/junit/GameTest.java"));

    theManualsExample(SOUND);

    assertThatThrownBy(() -> theManualsExample(broken))
        .hasMessageContaining("expected: <0 0> but was: <1 0>");
    assertThat(source)
        .containsIgnoringWhitespaces(
            manual.split("```(java)?\n", -1)[manual.split("```(java)?\n", -1).length - 2]);
  }

  @Test
  void aClassOrAnActionThatIsNotThereIsAMistake() {
    try (Game game = SOUND.start()) {
      assertThatThrownBy(() -> game.expect("not any(parts where class == 'Halo')"))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("did you mean haven.Halo?");
      assertThatThrownBy(() -> game.send("do: my.refresh"))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("this client has no action my.refresh");
      assertThatIllegalStateException().isThrownBy(() -> game.frames(1));
    }
  }

  @Test
  void itGivesWhatAScenarioOfTheSameItemsGives() throws IOException {
    String kiln =
        "gob: 7, move: {x: 0, y: 0}, drawable: gfx/kiln, resource: {name: gfx/kiln, loadTime:"
            + " 100ms}";
    String clock = "tm: 1000, every: 250ms, rate: 5";
    String walk = "gob: 8, move: {x: 0, y: 0}, drawable: gfx/kiln";
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"),
            "end: 1s\ngiven: [{at: 50ms, "
                + kiln
                + "}, {"
                + clock
                + "}, {at: 500ms, "
                + walk
                + "}]");
    List<String> fields =
        List.of("clock.gtime", "clock.sgtime", "gobs.count", "scene.nodes", "gob(8).resource");
    List<String> trace =
        Run.of("replay", file, "--client", StandInBuild.SOUND, "--fields", String.join(",", fields))
            .ok()
            .lines()
            .toList();

    try (Game game = SOUND.start()) {
      game.frames(1);
      game.send(kiln, clock);
      game.expect("gobs.count == 0");
      game.waitFor("gobs.count > prev(gobs.count)", "1s");
      assertThat(game.number("t")).isEqualTo(0.15);
      game.waitFor("frame == 29", "1s");
      game.send(walk);
      game.frames(30);

      assertThat(fields.stream().map(game::text))
          .containsExactly(trace.get(60).split(",", 3)[2].split(",", -1));
    }
  }

  @Test
  void aFailureShowsItsValuesAndAMistakeItsLine() {
    try (Game game =
        SOUND.start(
            MENU,
            "player: 7",
            "gob: 7, move: {x: 11, y: 22}, drawable: gfx/kiln, resource: gfx/kiln")) {
      game.send("click: {text: Pick}");
      game.expect("sent('cl').arguments == '1 0' and position(player).x == 11");

      assertThatThrownBy(() -> game.waitFor("sent('cl').count == 2", "100ms"))
          .isInstanceOf(AssertionError.class)
          .hasMessageContainingAll("within 0.1s", "in frame 9", "sent('cl').count = 1", "click");
      assertThatThrownBy(() -> game.number("clock.gap + wet.shine"))
          .isInstanceOf(AssertionError.class)
          .hasMessageContaining("wet.shine = absent");
      Map.<String, ThrowingCallable>of(
              "did you mean menu?", () -> game.send("widget: mneu, destroy: true"),
              "'at' is for a scenario", () -> game.send("at: 1s, key: a"),
              "before its first use", () -> game.send("resource: gfx/kiln"),
              "did you mean escape?", () -> game.press("escpae"),
              "unknown widget 'mneu'", () -> game.expect("absent(widget('mneu'))"),
              "never has an object 9", () -> game.expect("absent(gob(9))"),
              "did you mean clock.gtime?", () -> game.number("clock.gtim"),
              "this is text", () -> game.number("sent('cl').arguments"),
              "only a wait can do", () -> game.expect("absent(prev(clock.gtime))"),
              "name one of its columns", () -> game.text("widget('menu')"))
          .forEach(
              (reason, step) ->
                  assertThatIllegalArgumentException()
                      .isThrownBy(step)
                      .withMessageStartingWith("GameTest.java:")
                      .withMessageContaining(reason));
      assertThatIllegalArgumentException()
          .isThrownBy(() -> game.set("snow=off"))
          .withMessageContaining("does not support the setting snow");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> game.send("widget: b, create: lbel, parent: root"))
          .withMessageContaining("did you mean lbl?");
      assertThatIllegalStateException().isThrownBy(() -> game.frames(1));
    }
  }

  @Test
  void aSettingOrAnActionOfTheProfileChangesTheClient() throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("p.yaml"),
            "settings: {my.rate: {read: glob.stimefac}}\nactions: {my.slow: glob.stimefac = 2.0}");
    try (Game game = SOUND.profile(profile).start()) {
      game.set("my.rate=7");

      assertThat(game.number("clock.stimefac")).isEqualTo(7);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> game.send("player: 7"))
          .withMessageContaining("give this item to start");
      game.send("do: my.slow");
      assertThat(game.number("clock.stimefac")).isEqualTo(2);
    }
  }

  @Test
  void aCrashFailsTheTestWithTheClientsStack() throws IOException {
    try (Game game = Client.of(StandInBuild.with("throw", scratch)).start("tm: 1000")) {
      assertThatThrownBy(() -> game.frames(600))
          .isInstanceOf(AssertionError.class)
          .hasMessageContainingAll("the client crashes at ", "planted", "at haven.Glob.ctick(");
      assertThatIllegalStateException().isThrownBy(() -> game.number("clock.gtime"));
    }
  }

  @Test
  void anUnknownValueFailsAndWhatWasNotLookedAtAbortsTheTest() {
    Game game =
        SOUND.start(
            MENU,
            "wth: {rain: [400]}",
            "gob: 7, move: {x: 0, y: 0}, drawable: gfx/terobjs/plants/lost");
    game.send("widget: menu, message: shwo");
    game.expect("rain.rate == 400");

    assertThatThrownBy(() -> game.waitFor("sprouts.drawn >= 0", "1s"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("unknown", "in frame 2", "plants/lost");
    assertThatThrownBy(game::close)
        .isInstanceOf(TestAbortedException.class)
        .hasMessageContainingAll(
            "the message at GameTest.java:", "knows no message", "rain.rate (our stand-in");
    game.close();
    assertThatIllegalStateException()
        .isThrownBy(() -> game.frames(1))
        .withMessage("this game is closed");
  }
}
