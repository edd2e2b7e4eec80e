package hafensim.junit;

import hafensim.internal.recorder.yaml.Place;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.recorder.yaml.YamlFile;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Mistake;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Reads the text of a {@link Game}'s steps. Each is placed at the test's line that gave it. */
final class Steps {
  private static final Set<Class<?>> OURS =
      Set.of(Steps.class, Game.class, Client.class, Playback.class);

  private Steps() {}

  static List<Yaml> items(String... items) {
    Place caller = caller();
    List<Yaml> read = new ArrayList<>();
    for (String item : items) {
      String mapping = item.strip().startsWith("{") ? item : "{" + item + "}";
      read.add(YamlFile.parse(caller.file(), "\n".repeat(caller.line() - 1) + mapping, "an item"));
    }
    return read;
  }

  static Check.Condition expression(String text, Function<String, Expression> compiler) {
    Place caller = caller();
    IntFunction<Place> locate = offset -> new Place(caller.file(), caller.line(), offset + 1);
    try {
      return new Check.Condition(compiler.apply(text), locate);
    } catch (Mistake e) {
      throw locate.apply(e.offset()).error(String.valueOf(e.getMessage()));
    }
  }

  private static Place caller() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames.dropWhile(frame -> OURS.contains(frame.getDeclaringClass())).findFirst())
        .filter(frame -> frame.getFileName() != null && frame.getLineNumber() > 0)
        .map(frame -> new Place(Path.of(frame.getFileName()), frame.getLineNumber(), 1))
        .orElse(new Place(Path.of("step"), 1, 1));
  }
}
