package hafensim.internal.replay.scenario.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.replay.Run;
import hafensim.internal.sim.view.Topic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Makes scenarios that pass, and takes something away from each. One whose check needed that may
 * not pass in silence, and one whose check did not must still pass.
 */
class SilenceTest {
  private static final int SEEDS = 30;
  private static final long END_SECONDS = 12;

  /** What a check reads, by the topic that it is of. The object is a crop. */
  private static final List<Map.Entry<Topic, String>> TERMS =
      List.of(
          Map.entry(Topic.CLOCK, "clock.sgtime"),
          Map.entry(Topic.WEATHER, "rain.rate"),
          Map.entry(Topic.WEATHER, "wth(0).count"),
          Map.entry(Topic.OBJECTS, "gobs.count"),
          Map.entry(Topic.OBJECTS, "sprouts.drawn"),
          Map.entry(Topic.OBJECTS, "gob(1974970828).sprouts"),
          Map.entry(Topic.OBJECTS, "sprout(1974970828, 0).x"));

  enum Harm {
    CUT,
    TRIM,
    NO_RESOURCES,
    CRASH
  }

  /** A check that holds, and that an absent value would leave holding. */
  private record Claim(Topic topic, String term, int seconds, String text) {
    static Claim of(Random random) {
      Map.Entry<Topic, String> read = TERMS.get(random.nextInt(TERMS.size()));
      String term = read.getValue();
      int seconds = 4 + random.nextInt(8);
      String wrong = "(present(" + term + ") and " + term + " == 0.123)";
      String window = "\n    during: " + (seconds - 1) + "s.." + seconds + "s";
      String text =
          switch (random.nextInt(4)) {
            case 0 -> "at: " + seconds + "s\n    that: not " + wrong;
            case 1 -> "always: not " + wrong + window;
            case 2 -> "never: " + wrong + window;
            default -> "when: t > 0\n    eventually: not " + wrong + "\n    within: 0s" + window;
          };
      return new Claim(read.getKey(), term, seconds, text);
    }
  }

  /**
   * @param session a scenario's keys, but for its checks
   * @param needed whether the check needed what was taken
   */
  private record Harmed(String session, String otherChecks, boolean needed) {}

  @TempDir Path scratch;

  @ParameterizedTest
  @EnumSource(Harm.class)
  void noCheckPassesInSilenceOnWhatItDidNotHave(Harm harm) throws IOException {
    Random random = new Random(harm.name().hashCode());
    int needed = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Claim claim = Claim.of(random);
      String whole = verdict(new Harmed(session(Run.recording("fields")), "", false), claim);
      assertThat(whole).as(claim.text()).contains(" 1 check passed");
      Harmed harmed = harm(harm, claim, random);
      String verdict = verdict(harmed, claim);
      String story = harmed + "\n" + claim.text() + "\n" + verdict;
      boolean passed = verdict.contains(" 1 check passed");
      if (harmed.needed()) {
        needed++;
        // A cut log is checked as far as it goes, and anything else stops the check from passing.
        boolean told = verdict.matches("(?s).*no close.*\n1 scenario: [^\n]*Not looked at: .*");
        assertThat(!passed || (harm == Harm.CUT && told)).as(story).isTrue();
      } else {
        assertThat(passed).as(story).isTrue();
      }
    }
    assertThat(needed).as("both kinds of case were made").isBetween(3, SEEDS - 3);
  }

  private String verdict(Harmed harmed, Claim claim) throws IOException {
    String text = harmed.session() + "expect:\n  - " + claim.text() + "\n" + harmed.otherChecks();
    return Run.of("check", Files.writeString(scratch.resolve("a.yaml"), text)).out();
  }

  private static String session(Path log) {
    return withNoResources(log) + "resources: " + Run.RESOURCES + "\n";
  }

  private static String withNoResources(Path log) {
    return "log: " + log + "\nfps: 2\nend: " + END_SECONDS + "s\n";
  }

  private Harmed harm(Harm harm, Claim claim, Random random) throws IOException {
    Path whole = Run.recording("fields");
    int seconds = 3 + random.nextInt(9);
    return switch (harm) {
      case CUT -> new Harmed(session(cut(whole, seconds, random)), "", claim.seconds() >= seconds);
      case TRIM -> {
        Topic kept = List.of(Topic.CLOCK, Topic.WEATHER, Topic.OBJECTS).get(random.nextInt(3));
        Path log = Files.createTempDirectory(scratch, "trim").resolve("a.hlog");
        Run.of("trim", whole, "--keep", kept, "--resources", Run.RESOURCES, "-o", log).ok();
        yield new Harmed(session(log), "", claim.topic() != kept);
      }
      case NO_RESOURCES -> new Harmed(withNoResources(whole), "", claim.term().contains("sprout"));
      case CRASH ->
          new Harmed(
              session(whole) + "given: [{at: " + seconds + "s, wth: {rain: []}}]\n",
              "  - {crash: false, known: rain with no rate}\n",
              claim.seconds() >= seconds);
    };
  }

  /**
   * Its lines before a time: as they are, gzipped with the trailer lost, or as an unfinished log.
   */
  private Path cut(Path recording, int seconds, Random random) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "cut");
    Path plain =
        Files.writeString(
            folder.resolve("a.rec"),
            Files.readAllLines(recording).stream()
                .takeWhile(
                    line -> Double.parseDouble(line.substring(0, line.indexOf(' '))) < seconds)
                .collect(joining("\n", "", "\n")));
    int kind = random.nextInt(3);
    if (kind == 0) {
      return plain;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (kind == 1) {
      try (OutputStream gzip = new GZIPOutputStream(bytes)) {
        Files.copy(plain, gzip);
      }
    } else {
      Run.of("import", plain, "--resources", Run.RESOURCES, "-o", folder.resolve("a.hlog")).ok();
      Files.copy(folder.resolve("a.hlog"), bytes);
    }
    return Files.write(folder.resolve("cut"), Arrays.copyOf(bytes.toByteArray(), bytes.size() - 3));
  }
}
