package hafensim.internal.replay;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.InputKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The house rule that a new kind of input cannot be overlooked: code either picks out a few kinds,
 * or switches on all of them. It reads the sources, as the formatter lays them out.
 */
class InputKindsTest {
  private static final int MOST_INPUTS = 3;
  private static final int MOST_ATTRIBUTES = 2;

  /** These pick out more, and are right to pass over any other kind. */
  private static final Map<String, Long> EXCUSED =
      Map.of(
          // It declares them.
          "Input.java",
          (long) InputKind.values().length,
          // It holds back all of them, and follows these.
          "FrameLoop.java",
          5L,
          // What it has no column for is written in full.
          "Packer.java",
          4L,
          // It follows the messages that bear on its findings.
          "OtherVersions.java",
          4L,
          // It names the message that sets each part of the world, to quote it as a cause.
          "Aspect.java",
          5L);

  private static final Pattern INPUT = picking("Input", "InputKind");
  private static final Pattern ATTRIBUTE = picking("Attribute", "Attribute\\.Kind");
  private static final Pattern DEFAULT =
      Pattern.compile(
          "switch \\(.*kind.*\\) \\{\\n(?: *//.*\\n)*( +)case (?:"
              + Stream.of(InputKind.values(), Attribute.Kind.values())
                  .flatMap(Stream::of)
                  .map(Enum::name)
                  .collect(joining("|"))
              + ")\\b.*\\n(?:(?!\\1default)(?:\\1.*)?\\n)*+\\1default");

  /** An import counts, since it would let a kind be picked out by its short name. */
  private static Pattern picking(String type, String kind) {
    return Pattern.compile(
        "(?:instanceof\\s+|import .*\\.input\\.|\\b(?="
            + type
            + "\\.\\w+\\.class))"
            + type
            + "\\.(?!Of)(\\w+)|\\b"
            + kind
            + "\\.([A-Z_]+)\\b");
  }

  private static long picked(Pattern family, String source) {
    return family
        .matcher(source)
        .results()
        .map(found -> found.group(1) == null ? found.group(2) : found.group(1))
        .distinct()
        .count();
  }

  private static boolean overlooks(String source, long mostInputs) {
    return picked(INPUT, source) > mostInputs
        || picked(ATTRIBUTE, source) > MOST_ATTRIBUTES
        || DEFAULT.matcher(source).find();
  }

  private static Map<Path, String> sources() throws IOException {
    Map<Path, String> sources = new TreeMap<>();
    for (String module : List.of("sim", "recorder", "replay")) {
      try (Stream<Path> files = Files.walk(Run.ROOT.resolve(module + "/src/main"))) {
        for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
          sources.put(file, Files.readString(file).replace("\r\n", "\n"));
        }
      }
    }
    return sources;
  }

  @Test
  void aFilePicksOutAFewKindsOrSwitchesOnThemAll() throws IOException {
    Map<Path, String> sources = sources();
    Map<String, Long> excused = new TreeMap<>();
    List<Path> faulty =
        sources.keySet().stream()
            .filter(
                file -> {
                  String name = file.getFileName().toString();
                  if (EXCUSED.containsKey(name)) {
                    excused.put(name, picked(INPUT, sources.get(file)));
                  }
                  return overlooks(
                      sources.get(file), EXCUSED.getOrDefault(name, (long) MOST_INPUTS));
                })
            .toList();
    assertThat(faulty).as("files that should switch on kind(), with no default").isEmpty();
    assertThat(excused).as("the kinds that each excused file picks out").isEqualTo(EXCUSED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        if (each instanceof Attribute.Move move) {
        } else if (each instanceof Attribute.Drawable drawable) {
        } else if (each
            instanceof Attribute.Custom custom) {}
        """,
        """
        import hafensim.internal.sim.input.Input.Mark;
        return input instanceof Input.Grid
            || input.kind() == InputKind.TM
            || Input.SkyChange.class.isInstance(input);
        """,
        """
        switch (input.kind()) {
          case TM -> {
            receive(input);

          }
          default -> {}
        }
        """
      })
  void aChainOrADefaultIsFound(String source) {
    assertThat(overlooks(source, MOST_INPUTS)).isTrue();
  }

  @Test
  void theDefaultOfAnotherSwitchIsLeftAlone() {
    String source =
        """
        switch (input.kind()) {
          case TM -> {
            switch (number) {
              default -> {}
            }
          }
        }
        switch (number) {
          default -> {}
        }
        """;
    assertThat(overlooks(source, MOST_INPUTS)).isFalse();
  }
}
