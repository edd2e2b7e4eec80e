package hafensim.internal.replay.output.trim;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrimTest {
  private static final List<Object> MIXED =
      List.of(Run.recording("mixed-1"), "--resources", Run.RESOURCES);

  @TempDir Path scratch;

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"MOVEMENT", "INTERFACE"})
  void aTopicReplaysTheSameAloneAndTheOthersAreAbsent(Topic topic) {
    Path log = scratch.resolve("a.hlog");
    Run.of("trim", MIXED, "--keep", topic, "--until", "100s", "-o", log).ok();
    String kept =
        Stream.of(BuiltInField.values())
            .filter(field -> !field.clientOnly())
            .filter(field -> field.topic() == topic)
            .map(Field::toString)
            .collect(joining(","));
    String others =
        Stream.of(BuiltInField.values())
            .filter(field -> !field.clientOnly())
            .filter(
                field ->
                    field.topic() != topic
                        && !(topic == Topic.WEATHER && field.topic() == Topic.MAP))
            .map(Field::toString)
            .collect(joining(","));
    String trace = Run.of("replay", log, "--fields", kept, "--fps", "10").ok();
    assertThat(trace).hasLineCount(1001);
    assertThat(Run.of("replay", MIXED, "--fields", kept, "--fps", "10").ok()).startsWith(trace);
    assertThat(Run.of("replay", log, "--fields", others, "--every", "6000").ok())
        .containsPattern("\n6000,100,+\n$");
    assertThat(Run.of("cat", log).ok().contains("gfx/fx/rain")).isEqualTo(topic == Topic.WEATHER);
  }

  @Test
  void theWeatherKeepsTheGroundThatTheForksSkyGoesBy() {
    Path log = scratch.resolve("a.hlog");
    List<Object> rooms = List.of(Run.recording("rooms"), "--resources", Run.RESOURCES);
    List<String> options =
        List.of(
            "--set",
            "ambience=on",
            "--set",
            "camera=0,0",
            "--every",
            "30",
            "--fields",
            "map.*,weather.*");
    Run.of("trim", rooms, "--keep", "weather", "-o", log).ok();
    assertThat(Run.of("replay", log, options).ok())
        .contains(",true,")
        .isEqualTo(Run.of("replay", rooms, options).ok());
  }

  @ParameterizedTest
  @ValueSource(strings = {"cases/mixed-2", "cases/kilns", "cases/fields", "corners/random-brodgar"})
  void scrubbingChangesNoFieldAndNoSprout(String name) {
    List<Object> whole =
        List.of(Run.FIXTURES.resolve(name + "/session.rec"), "--resources", Run.RESOURCES);
    Path log = scratch.resolve("a.hlog");
    Run.of("trim", whole, "--scrub", "-o", log).ok();
    assertThat(
            Run.of(
                    "diff",
                    whole,
                    log,
                    "--fields=*",
                    "--set",
                    "smoke=off@20s",
                    "--set",
                    "smoke=on@40s",
                    "--set",
                    "crops=40@30s")
                .ok())
        .startsWith("No difference");
    List<String> sprouts = List.of("--at", "end", "--table", "sprouts");
    assertThat(Run.of("state", log, sprouts).ok()).isEqualTo(Run.of("state", whole, sprouts).ok());
  }

  @Test
  void scrubbingLeavesNoPositionOrUnreadByte() throws IOException {
    String lines =
        """
        0 rmsg 6 \\01\\00gfx/terobjs/kiln\\00\\01\\00
        1 objd n 1 1 1:XXXXYYYYaa 2:\\01\\80\\06SECRET 12:\\03\\00\\00\\00\\01\\80\\06SECRET
        1 objd n 2 1 1:XXXXYYYYbb 2:\\01\\80\\06SECRET
        1 objd n 3 1 1:XXXXZZZZaa 2:\\01\\80\\06SECRES
        2 close
        """;
    Path log = scratch.resolve("a.hlog");
    Run.of(
            "trim",
            Files.writeString(scratch.resolve("a.rec"), lines),
            "--resources",
            Run.RESOURCES,
            "--scrub",
            "-o",
            log)
        .ok();
    assertThat(Run.of("cat", log).ok())
        .doesNotContain("5345", "\"53", Integer.toString(0x58585858));
    List<String> rows =
        Run.of("state", log, "--at", "end", "--table", "gobs", "--format", "csv")
            .ok()
            .lines()
            .skip(1)
            .map(line -> String.join(",", List.of(line.split(",", -1)).subList(2, 5)))
            .toList();
    assertThat(rows.get(0)).isEqualTo(rows.get(1)).isNotEqualTo(rows.get(2));
  }
}
