package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.ScriptedLogin;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A recording's own login, on the stand-in client. The recording is scripted. */
class WholeRecordingTest {
  @TempDir Path scratch;

  private Run onClient(Object... words) {
    return Run.of(
        Stream.concat(Stream.of(words), Stream.of("--client", StandInBuild.SOUND)).toArray());
  }

  @Test
  void theClientGetsItsWidgetsMapAndEquipmentAndAScenarioAddsToThem() throws IOException {
    ScriptedLogin.write(scratch, "");
    Path profile =
        Files.writeString(
            scratch.resolve("profile.yml"),
            """
            fields:
              my.player: gameui.plid
              my.followed: mapview.plgob
              my.height: glob.map.height(0, 0)
              my.bone: haven.Attributes.equipment
            """);
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"),
            """
            log: login.rec
            fps: 2
            given:
            - {at: 2.5s, key: "2"}
            - {at: 3s, widget: note, create: lbl, parent: gameui, args: [hello]}
            - {at: 3s, click: {place: {x: 300, y: 300}}}
            expect:
            - {at: 0.5s, that: 'absent(widget("gameui")) and widget(1).class == "haven.Label"'}
            - {at: end, that: 'my.player == 70 and my.followed == 70 and absent(widget(2))'}
            - {at: end, that: 'my.height == 22 and my.bone == "hand"'}
            - {at: end, that: 'sent("cl").arguments == "1 0" and sent("cl").widget == "9"'}
            - {at: end, that: 'widget("note").parent == "gameui" and sent("click").widget == "mapview"'}
            - {at: end, that: 'absent(widget(10)) and absent(widget(11)) and absent(widget(12))'}
            """);
    Run run = onClient("check", file, "--profile", profile);
    assertThat(run.ok() + run.err())
        .contains("the code of ui/pointer v3", "move to another server")
        .doesNotContain("PRIVATE", "SECRET");
  }

  @Test
  void noOutputHasItsTextEvenWhereTheClientQuotesIt() throws IOException {
    Path recording =
        ScriptedLogin.write(
            scratch, ScriptedLogin.create("3", 20, "lbl", 6, "PRIVATE words", "number"));
    Path page = scratch.resolve("a.html");
    Path log = scratch.resolve("a.hlog");
    Path check =
        Files.writeString(
            scratch.resolve("a.yaml"),
            "{log: login.rec, fps: 2, expect: [{at: 2s, that: gobs.count == 9}]}");
    StringBuilder all = new StringBuilder();
    for (Run run :
        List.of(
            onClient("check", check),
            onClient("explain", recording, "--fps", "2"),
            onClient("report", recording, "--fps", "2", "-o", page),
            Run.of("cat", recording),
            Run.of("import", recording, "--no-cache", "-o", log),
            Run.of("cat", log))) {
      all.append(run.out()).append(run.err());
    }
    assertThat(all.append(Files.readString(page)).toString())
        .contains("NumberFormatException: For input string: \"(text)\"", "widget 20: create lbl")
        .doesNotContain("PRIVATE", "SECRET");
  }
}
