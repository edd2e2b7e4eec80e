package hafensim.internal.replay.client.host;

import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A scenario runs a profile's actions, and the profile reads the scenario's widgets. */
class ActionTest {
  @TempDir Path scratch;

  private Run check(String action, String rest, String... flags) throws IOException {
    Path profile =
        Files.writeString(
            scratch.resolve("ours.yaml"),
            """
            fields:
              my.calls: haven.Knobs.setUps
              my.shown: widget("menu").visible
              my.text: haven.Knobs.account
            actions:
              my.hide: [haven.Knobs.setUp(), widget("menu").visible = false, 'haven.Knobs.account = "1 two"']
              my.boom: widget("menu").uimsg("show", null)
              my.lost: widget("gone").destroy()
            """);
    Path file =
        Files.writeString(
            scratch.resolve("a.yaml"),
            """
            fps: 1
            given:
              - {at: 1.5s, widget: menu, create: sm, parent: root, args: [Chop]}
              - {at: 2.5s, do: %s}
            end: 3s
            """
                    .formatted(action)
                + rest);
    return Run.of(
        "check", file, "--client", StandInBuild.SOUND, "--profile", profile, List.of(flags));
  }

  @Test
  void anActionRunsOnceAtItsTime() throws IOException {
    String checks =
        """
        expect:
          - {at: 1s, that: absent(my.shown)}
          - {at: 2s, that: my.shown and my.calls == 0}
          - {at: 3s, that: 'not my.shown and my.calls == 1 and my.text like "1 t*"'}
          - {at: 3s, that: 'all(widgets where parent == "menu" or class == "haven.Menu", not visible)'}
        golden: {fields: my.text, every: 1s}
        """;
    check("my.hide", checks, "--update").ok();
    assertThat(check("my.hide", checks).ok()).contains("5 checks passed");
  }

  @Test
  void anUnknownOneIsAnErrorAtTheScenariosLine() throws IOException {
    Run run = check("my.hdie", "expect: {crash: false}");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a.yaml:4:20: unknown action 'my.hdie'; did you mean my.hide?");
    // It is refused even where the replay would stop before it.
    assertThat(
            Run.of("state", scratch.resolve("a.yaml"), "--client", StandInBuild.SOUND, "--at", "1s")
                .refused())
        .contains("this client has no action my.hdie");
  }

  @Test
  void whatTheClientThrowsIsItsCrashAndANullIsTheProfilesMistake() throws IOException {
    Run crash = check("my.boom", "expect: {crash: false}");
    assertThat(crash.status()).isEqualTo(1);
    assertThat(crash.out()).contains("2.5s", "NullPointerException", "haven.Widget.uimsg");
    Run lost = check("my.lost", "expect: {crash: false}");
    assertThat(lost.status()).isEqualTo(2);
    assertThat(lost.err()).contains("ours.yaml:8:", "what comes before destroy is null");
  }
}
