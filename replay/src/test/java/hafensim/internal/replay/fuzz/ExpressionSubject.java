package hafensim.internal.replay.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.engine.Replay;
import hafensim.internal.replay.scenario.Scenario;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.sim.view.BuiltInField;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The scenarios' expressions, joined and changed. Those that compile are put to busy frames. */
final class ExpressionSubject implements Subject {
  private static final List<String> JOINS =
      List.of("A and B", "not (A) or B", "(A) == (B)", "prev(A)", "absent(A)", "A");
  private static final List<String> WRAPS =
      List.of(
          "abs(A)",
          "prev(A)",
          "min(A, 0)",
          "count(A)",
          "isnan(A)",
          "-A",
          "A % 0",
          "A / 0",
          "gob(A).x",
          "distance(A, player)",
          "travelled(A)",
          "near(A, A, 1)",
          "A in A",
          "A like \"*a*\"",
          "count(gobs where A)",
          "all(overlays, A)");

  private static final List<String> OVER_ROWS =
      List.of(
          "count(overlays where ending) == 0",
          "any(gobs where resource like \"gfx/*/k*\")",
          "all(gobs where gob > 0, present(gob(gob).resource))",
          "all(overlays, count(gobs where x < 5) > 0 or not shown)",
          "any(weather where prev(built))",
          "any(parts where class like \"haven.*\") or sent(\"cl\").count == 1 or"
              + " widget(\"menu\").visible");

  private final List<String> samples = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>();
  private final TextMutator mutator;

  ExpressionSubject() {
    for (Path file : Corpus.SCENARIOS) {
      Scenario scenario = Scenario.read(file);
      scenario
          .checks()
          .forEach(check -> check.expressions().forEach(each -> samples.add(each.toString())));
      if (file.toString()
          .matches(".*(first-rain|why-not-\\w+|trellis|verdict|small-gap|sway)\\.yaml")) {
        // A replay that is left open stands still at its frame.
        Replay replay = scenario.source().start(scenario.source().open());
        Frame frame = requireNonNull(replay.next());
        while (frame.nextNanos() < 1_100_000_000L) {
          frame = requireNonNull(replay.next());
        }
        frames.add(frame);
      }
    }
    List<String> words = new ArrayList<>(samples);
    words.addAll(OVER_ROWS);
    Stream.of(BuiltInField.values()).forEach(field -> words.add(field.toString()));
    mutator = new TextMutator(words);
  }

  @Override
  public byte[] make(Luck luck) {
    String text =
        luck.pick(JOINS)
            .replace("B", luck.pick(samples))
            .replace("A", luck.pick(luck.oneIn(3) ? OVER_ROWS : samples));
    for (int i = luck.oneIn(2) ? 1 : luck.few(); i > 0; i--) {
      Matcher operand = Pattern.compile("(?<![\\w.])[\\w.]++(?!\\()").matcher(text);
      if (luck.oneIn(4) && operand.find(luck.below(text.length()))) {
        text =
            text.substring(0, operand.start())
                + luck.pick(WRAPS).replace("A", operand.group())
                + text.substring(operand.end());
      } else {
        text = mutator.change(text, luck);
      }
    }
    return text.getBytes(UTF_8);
  }

  @Override
  public void take(byte[] input, Luck luck) {
    Expression expression = new Expression(new String(input, UTF_8));
    for (int i = 0; i < 3; i++) {
      Frame frame = luck.pick(frames);
      expression.test(frame);
      expression.terms(frame);
      expression.remember(frame);
    }
    expression.checkResourceNames(new TreeSet<>(List.of("gfx/fx/rain")));
  }
}
