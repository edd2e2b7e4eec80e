package hafensim.internal.recorder.profile;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hafensim.internal.recorder.yaml.Misplaced;
import hafensim.internal.recorder.yaml.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PathParserTest {
  private static final List<String> PIECES =
      List.of(
          "glob",
          "a",
          "new ",
          ".",
          ".",
          "(",
          ")",
          "()",
          ",",
          " ",
          "=",
          "::",
          "1",
          "-2.5f",
          "1e999",
          "99999999999999999999",
          "\"",
          "\"s\"",
          "true",
          "null",
          "value",
          "é",
          ";");

  private static Line line(String text) {
    return new Line(new Place(Path.of("p.yaml"), 3, 5), text, false);
  }

  private static String spell(PathTerm term) {
    if (term instanceof PathTerm.Literal literal) {
      return literal.value() instanceof String text
          ? '"' + text + '"'
          : String.valueOf(literal.value());
    }
    return ((PathTerm.Chain) term)
        .names().stream()
            .map(
                name ->
                    name.text()
                        + (name.arguments() == null
                            ? ""
                            : name.arguments().stream()
                                .map(PathParserTest::spell)
                                .collect(joining(", ", "(", ")"))))
            .collect(joining("."));
  }

  private static String path(Random random, int depth) {
    List<String> names = new ArrayList<>();
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      List<String> arguments = new ArrayList<>();
      for (int more = depth < 3 ? random.nextInt(3) : 0; more > 0; more--) {
        arguments.add(
            random.nextBoolean()
                ? path(random, depth + 1)
                : List.of("-7", "0.5", "true", "null", "\"a, (b)\"").get(random.nextInt(5)));
      }
      String word = List.of("glob", "newer", "trueName", "$x_1").get(random.nextInt(4));
      names.add(word + (random.nextBoolean() ? "(" + String.join(", ", arguments) + ")" : ""));
    }
    return String.join(".", names);
  }

  @Test
  void aPathReadsBackAsItWasWritten() {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      String text = path(random, 0);
      assertThat(spell(PathParser.path(line(text)))).isEqualTo(text);
    }
  }

  @Test
  void anyTextIsAStatementOrAMistakeOnItsLine() {
    Random random = new Random(2);
    int parsed = 0;
    for (int i = 0; i < 5000; i++) {
      String text =
          random
              .ints(1 + random.nextInt(8), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(joining());
      try {
        PathParser.statement(line(text));
        parsed++;
      } catch (Misplaced e) {
        assertThat(e.place().column()).as(text).isBetween(5, 5 + text.length());
      }
    }
    assertThat(parsed).isPositive();
  }

  @Test
  void aPathPastALimitIsRefused() {
    assertThatThrownBy(() -> PathParser.path(line("a(".repeat(50_000))))
        .hasMessageContaining("nest deeper than the limit");
    assertThatThrownBy(() -> PathParser.path(line("a.".repeat(50_000))))
        .hasMessageContaining("more than the limit");
  }

  @Test
  void aStringIsTheSameObjectAsJavasLiteral() {
    PathTerm argument =
        PathParser.path(line("gameui.uimsg(\"err\")")).names().get(1).arguments().get(0);
    assertThat(((PathTerm.Literal) argument).value()).isSameAs("err");
  }
}
