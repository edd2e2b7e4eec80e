package hafensim.internal.replay.client.host;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.replay.StandInBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code leaks: false}. The stand-in's {@code Hoard} has the planted leaks. */
class LeaksTest {
  private static final String MENU =
      """
        - {at: 1s, widget: menu, create: sm, parent: root, args: [Chop, Pick]}
        - {at: 2s, widget: menu, destroy: true}
      """;

  @TempDir Path scratch;

  private static String comeAndGo(IntStream ids) {
    return ids.mapToObj(
            id ->
                "  - {at: 1s, gob: %d, drawable: gfx/kiln, plume: 1}\n  - {at: 2s, gob: %1$d, remove: true}\n"
                    .formatted(id))
        .collect(joining());
  }

  private Path scenario(String given, String rest) throws IOException {
    return Files.writeString(
        scratch.resolve("a.yaml"),
        "fps: 2\nend: 4s\ngiven:\n  - {resource: gfx/kiln}\n" + given + rest);
  }

  private Run hoarding(String command, Path file, Object... options) throws IOException {
    return Run.of(command, file, "--client", StandInBuild.with("hoard", scratch), List.of(options));
  }

  @Test
  void aSoundClientHoldsNothing() throws IOException {
    Path file = scenario(comeAndGo(IntStream.of(1, 2)) + MENU, "expect: [leaks: false]");

    assertThat(Run.of("check", file, "--client", StandInBuild.SOUND).ok())
        .contains("1 check passed");
  }

  @Test
  void eachWayToHoldIsShownAsItsShortestChain() throws IOException {
    Path file =
        scenario(
            comeAndGo(
                    IntStream.concat(
                        IntStream.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16),
                        IntStream.rangeClosed(50, 57)))
                + MENU,
            "expect: [leaks: false]");
    Path report = scratch.resolve("junit.xml");

    Run run = hoarding("check", file, "--junit", report);

    assertThat(run.status()).isEqualTo(1);
    assertThat(inOneLine(run))
        .contains(
            "the client still holds 14 things that had gone, at 4s",
            held(1) + "static haven.Hoard.LIST[0] (and 2 more in the same way) object",
            held(4) + "static haven.Hoard.LINKED[2] object",
            held(5) + "static haven.Hoard.MAPS[\"herd\"][5] haven.Hoard$Note.gob object",
            held(6) + "static haven.Hoard.SET[an item] object",
            held(7) + "static haven.Hoard.WEAK[a java.lang.Object] object",
            held(8) + "static haven.Hoard.CIRCULAR[a haven.Gob] haven.Hoard$Note.gob object",
            held(9)
                + "static haven.Hoard.TEST java.util.concurrent.atomic.AtomicReference.value a"
                + " lambda in java.util.function.Predicate a lambda in haven.Hoard object",
            held(15) + "static haven.Hoard.KEYS[a key] object",
            held(16) + "static haven.Hoard$Plugin.kept widget",
            "widget menu (haven.Menu), which was destroyed at 2s, is held by: static"
                + " haven.Hoard.lastDestroyed (and 2 more through this one)");
    assertThat(report).content().contains("<failure", "static haven.Hoard.LIST[0]");
  }

  @Test
  void threadsTimersAndPoolsHoldAsTheRealOnesDo() throws IOException {
    Path file =
        scenario(
            comeAndGo(IntStream.concat(IntStream.rangeClosed(10, 14), IntStream.of(53))),
            "expect: [leaks: false]");

    assertThat(inOneLine(hoarding("check", file)))
        .contains(
            "the client still holds 5 things",
            held(10)
                + "the thread started by haven.Chores.onATimer[an item] haven.Chores$1.val$work a"
                + " lambda in haven.Hoard object",
            held(11)
                + "the thread started by haven.Hoard.left[an item] a lambda in haven.Hoard object",
            held(12) + "the thread Sleeper a lambda in haven.Chores a lambda in haven.Hoard object",
            held(13)
                + "static haven.Hoard.cleanups haven.Hoard$Cleanup.next haven.Hoard$Cleanup.gob"
                + " object",
            held(14) + "a ThreadLocal of the thread Keeper debug it");
  }

  private static String held(int id) {
    return "object " + id + " (gfx/kiln), which left at 2s, is held by: ";
  }

  private static String inOneLine(Run run) {
    return run.out().replaceAll("\\s+", " ");
  }

  @Test
  void aSweepFindsALeakThatNeedsALateMessage() throws IOException {
    Path file =
        scenario(
            """
              - {at: 0s, every: 0.5s, until: 3s, gob: 17, drawable: gfx/kiln}
              - {at: 0.25s, every: 0.5s, until: 3.25s, gob: 17, remove: true}
            """,
            "expect: [leaks: false]");

    Run run =
        hoarding("sweep", file, "--seeds", 6, "--faults", "delay", "-o", scratch.resolve("out"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("leaks: false", "the client still holds");
  }

  @Test
  void aKnownLeakPassesUntilItIsMended() throws IOException {
    Path file = scenario(MENU, "expect: [{leaks: false, known: it keeps the last one}]");

    assertThat(hoarding("check", file).ok()).contains("1 known bug", "is held by:");
    assertThat(Run.of("check", file, "--client", StandInBuild.SOUND).out())
        .contains("it passes now");
  }

  @Test
  void aShrunkLeakStillLeavesTimeToLetGo() throws IOException {
    Path file = scenario(comeAndGo(IntStream.of(6, 60)), "expect: [leaks: false]");

    hoarding("shrink", file, "-o", scratch.resolve("out")).ok();

    Path shrunk = scratch.resolve("out/a.min.yaml");
    assertThat(shrunk)
        .content()
        .contains("gob: 6", "remove", "leaks: false")
        .doesNotContain("gob: 60", "plume");
    assertThat(hoarding("check", shrunk).out())
        .contains("haven.Hoard.SET")
        .doesNotContain("only just");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "true|expect: [leaks: false]|no object has left and no widget has been destroyed",
        "true|'only: objects\nexpect: [leaks: false]'|`only` leaves out the interface",
        "false|expect: [leaks: false]|`leaks` needs a real client",
        "false|expect: [leaks: true]|write `leaks: false`",
        "false|expect: [{leaks: false, during: 1s..2s}]|does not go with leaks"
      })
  void oneThatCannotFailIsAnError(boolean onClient, String rest, String message)
      throws IOException {
    Path file = scenario("  - {at: 1s, gob: 1, drawable: gfx/kiln}\n", rest);

    Run run = onClient ? hoarding("check", file) : Run.of("check", file);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
