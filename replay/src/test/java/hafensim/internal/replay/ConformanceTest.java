package hafensim.internal.replay;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every case against what the real client computed from it. */
class ConformanceTest {
  /** The client's populations are random. Each may be off by 3%, and by this share of its peak. */
  private static final Map<String, Double> SLACK =
      Map.of("rain.drops", 0.02, "rain.splashes", 0.04, "snow.flakes", 0.02);

  /** Any drawable whose resource is missing may be a plant. */
  private static final Set<String> SPROUTS = Set.of("sprouts.drawn");

  /** An overlay that gets new bytes may be updated or replaced. */
  private static final Set<String> SPROUTS_AND_ADDED = Set.of("sprouts.drawn", "overlays.added");

  /** An overlay may also be a plume, or block its object. */
  private static final Set<String> ALL_COUNTS =
      Set.of(
          "gobs.count",
          "overlays.count",
          "overlays.added",
          "plumes.count",
          "plumes.shown",
          "sprouts.drawn",
          "sway.active");

  /** The fields that each case loses. A case that is not listed loses none. */
  private static final Map<String, Set<String>> UNKNOWN_WITHOUT_RESOURCES =
      Map.ofEntries(
          entry("background", SPROUTS),
          entry("calm", SPROUTS),
          entry("drawable-two-ids", SPROUTS),
          entry("fields", SPROUTS),
          entry("unjoined-plant", SPROUTS),
          entry("mixed-1", SPROUTS_AND_ADDED),
          entry("mixed-2", SPROUTS_AND_ADDED),
          // Its bush may sway by its own code.
          entry("kilns", Set.of("sprouts.drawn", "overlays.added", "sway.active")),
          entry("plant-crash", ALL_COUNTS),
          entry("random-brodgar", ALL_COUNTS),
          entry("random-upstream", ALL_COUNTS),
          entry("rooms", Set.of("map.void", "map.indoors")));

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
    conform(folder, List.of(folder.resolve("session.rec"), "--resources", Run.RESOURCES));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void fromItsLogWithNoResources(Path folder) throws IOException {
    Path log = scratch.resolve("session.hlog");
    Run.of("import", folder.resolve("session.rec"), "--resources", Run.RESOURCES, "-o", log).ok();
    conform(folder, List.of(log));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void withNoResourcesOnlyWhatDependsOnThemIsUnknown(Path folder) throws IOException {
    String name = folder.getFileName().toString();
    Set<String> unknown = UNKNOWN_WITHOUT_RESOURCES.getOrDefault(name, Set.of());
    List<Object> source = List.of(folder.resolve("session.rec"), "--resources", scratch);
    Run trace = trace(folder, source);
    Path expected = folder.resolve("expected.csv");
    List<String> lines = trace.out().lines().toList();
    if (name.equals("plant-crash")) {
      // Only a plant's resource tells that it crashes the client, so the replay goes on.
      lines = trace.ok().lines().limit(Files.readAllLines(expected).size()).toList();
    } else {
      assertThat(trace.status()).as(trace.err()).isEqualTo(status(folder));
    }
    assertThat(compare(lines, expected, unknown)).as("the unknown fields").isEqualTo(unknown);
    if (unknown.isEmpty()) {
      compareTables(folder, source);
    } else {
      assertThat(trace.err()).contains("not looked at: what depends on the missing resources");
    }
  }

  private static void conform(Path folder, List<Object> source) throws IOException {
    Run trace = trace(folder, source);
    assertThat(trace.status()).as(trace.err()).isEqualTo(status(folder));
    compare(trace.out().lines().toList(), folder.resolve("expected.csv"), Set.of());
    compareTables(folder, source);
  }

  private static Run trace(Path folder, List<Object> source) throws IOException {
    return Run.of("replay", source, words(folder, "flags"), words(folder, "columns"));
  }

  private static int status(Path folder) throws IOException {
    return Files.exists(folder.resolve("exit"))
        ? Integer.parseInt(words(folder, "exit").get(0))
        : 0;
  }

  private static void compareTables(Path folder, List<Object> source) throws IOException {
    for (String table : List.of("overlays", "sprouts", "positions")) {
      Path expected = folder.resolve(table + ".csv");
      if (Files.exists(expected)) {
        List<String> asked = List.of("--at", "end", "--table", table, "--format", "csv");
        Run state = Run.of("state", source, words(folder, "flags"), asked);
        compare(state.ok().lines().toList(), expected, Set.of());
      }
    }
  }

  private static List<String> words(Path folder, String name) throws IOException {
    return List.of(Files.readString(folder.resolve(name)).strip().split("\\s+", -1));
  }

  /** Gives those of the optional columns that lack a value which the client had. */
  private static Set<String> compare(List<String> lines, Path expected, Set<String> optional)
      throws IOException {
    List<String[]> got = lines.stream().map(line -> line.split(",", -1)).toList();
    List<String[]> want =
        Files.readAllLines(expected).stream().map(line -> line.split(",", -1)).toList();
    assertThat(got.size()).isEqualTo(want.size());
    assertThat(got.get(0)).isEqualTo(want.get(0));
    Set<String> lacking = new HashSet<>();
    for (int column = 0; column < want.get(0).length; column++) {
      String name = want.get(0)[column];
      double slack = SLACK.containsKey(name) ? SLACK.get(name) * peak(want, column) : -1;
      for (int row = 1; row < want.size(); row++) {
        String cell = got.get(row)[column];
        if (same(name, cell, want.get(row)[column], slack)) {
          continue;
        }
        if (cell.isEmpty() && optional.contains(name)) {
          lacking.add(name);
        } else {
          assertThat(cell)
              .as("%s, line %d, %s", expected, row + 1, name)
              .isEqualTo(want.get(row)[column]);
        }
      }
    }
    return lacking;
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
