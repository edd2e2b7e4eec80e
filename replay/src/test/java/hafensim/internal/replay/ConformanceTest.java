package hafensim.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every case against what the real client computed from it. */
class ConformanceTest {
  /** The client's populations are random. Each may be off by 3%, and by this share of its peak. */
  private static final Map<String, Double> SLACK =
      Map.of("rain.drops", 0.02, "rain.splashes", 0.04, "snow.flakes", 0.02);

  @TempDir Path scratch;

  static List<Path> cases() throws IOException {
    try (Stream<Path> cases = Files.list(Run.FIXTURES.resolve("cases"));
        Stream<Path> corners = Files.list(Run.FIXTURES.resolve("corners"))) {
      return Stream.concat(cases, corners).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void fromTheRecording(Path folder) throws IOException {
    conform(folder, List.of(folder.resolve("session.rec"), "--resources", Run.RESOURCES), false);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void fromItsLogWithNoResources(Path folder) throws IOException {
    Path log = scratch.resolve("session.hlog");
    Run.of("import", folder.resolve("session.rec"), "--resources", Run.RESOURCES, "-o", log).ok();
    conform(folder, List.of(log), false);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void withNoResourcesAValueIsRightOrAbsent(Path folder) throws IOException {
    // Whether a plant crashes the client is one of the things that depend on its resource.
    if (!folder.endsWith("plant-crash")) {
      conform(folder, List.of(folder.resolve("session.rec"), "--resources", scratch), true);
    }
  }

  private static void conform(Path folder, List<Object> source, boolean mayBeAbsent)
      throws IOException {
    int status =
        Files.exists(folder.resolve("exit")) ? Integer.parseInt(words(folder, "exit").get(0)) : 0;
    Run trace = Run.of("replay", source, words(folder, "flags"), words(folder, "columns"));
    assertThat(trace.status()).as(trace.err()).isEqualTo(status);
    compare(trace.out(), folder.resolve("expected.csv"), mayBeAbsent);
    for (String table : List.of("overlays", "sprouts", "positions")) {
      if (Files.exists(folder.resolve(table + ".csv")) && !mayBeAbsent) {
        Run state =
            Run.of(
                "state",
                source,
                words(folder, "flags"),
                "--at",
                "end",
                "--table",
                table,
                "--format",
                "csv");
        compare(state.ok(), folder.resolve(table + ".csv"), false);
      }
    }
  }

  private static List<String> words(Path folder, String name) throws IOException {
    return List.of(Files.readString(folder.resolve(name)).strip().split("\\s+", -1));
  }

  private static void compare(String output, Path expected, boolean mayBeAbsent)
      throws IOException {
    List<String[]> got = output.lines().map(line -> line.split(",", -1)).toList();
    List<String[]> want =
        Files.readAllLines(expected).stream().map(line -> line.split(",", -1)).toList();
    assertThat(got.size()).isEqualTo(want.size());
    assertThat(got.get(0)).isEqualTo(want.get(0));
    for (int column = 0; column < want.get(0).length; column++) {
      String name = want.get(0)[column];
      boolean optional =
          mayBeAbsent && name.matches("(gobs|overlays|plumes|sprouts|sway|map)\\..*");
      double slack = SLACK.containsKey(name) ? SLACK.get(name) * peak(want, column) : -1;
      for (int row = 1; row < want.size(); row++) {
        String cell = got.get(row)[column];
        if (!(optional && cell.isEmpty()) && !same(name, cell, want.get(row)[column], slack)) {
          assertThat(cell)
              .as("%s, line %d, %s", expected, row + 1, name)
              .isEqualTo(want.get(row)[column]);
        }
      }
    }
  }

  private static double peak(List<String[]> rows, int column) {
    return rows.stream()
        .skip(1)
        .mapToDouble(row -> Double.parseDouble("0" + row[column]))
        .max()
        .orElseThrow();
  }

  private static boolean same(String column, String got, String want, double slack) {
    if (got.equals(want)
        || column.equals("bytes")
        || !got.matches("-?[0-9].*")
        || !want.matches("-?[0-9].*")) {
      return got.equals(want);
    }
    double difference = Math.abs(Double.parseDouble(got) - Double.parseDouble(want));
    return difference <= (slack < 0 ? 0 : slack + 0.03 * Double.parseDouble(want));
  }
}
