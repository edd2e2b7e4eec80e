package hafensim.internal.replay.scenario;

import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.replay.engine.Frame;
import hafensim.internal.replay.scenario.expr.Expression;
import hafensim.internal.replay.scenario.expr.Mistake;
import hafensim.internal.replay.scenario.expr.Truth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads one item of {@code expect}. */
final class CheckReader {
  static final List<String> KEYS =
      List.of(
          "at",
          "that",
          "always",
          "never",
          "when",
          "eventually",
          "within",
          "during",
          "crash",
          "leaks",
          "known",
          "name");

  private CheckReader() {}

  static Check read(Yaml item) {
    Keys keys = item.keys(KEYS);
    Check.Claim claim = claim(item, keys);
    String written =
        keys.names().stream()
            .filter(key -> !key.equals("known") && !key.equals("name"))
            .map(key -> key + ": " + keys.get(key).text().replaceAll("\\s+", " "))
            .collect(joining(", "));
    String title =
        keys.find("name").map(name -> name.text() + " (" + written + ")").orElse(written);
    Map<String, String> values = new LinkedHashMap<>();
    keys.names().stream()
        .filter(key -> !key.equals("known"))
        .forEach(key -> values.put(key, keys.get(key).text()));
    return new Check(
        item.place(),
        title,
        claim,
        keys.find("known").map(CheckReader::known).orElse(Map.of()),
        values);
  }

  private static Check.Claim claim(Yaml item, Keys keys) {
    for (String kind : List.of("always", "never")) {
      if (keys.has(kind)) {
        only(keys, kind, "during");
        return new Check.Throughout(
            kind.equals("always") ? Truth.TRUE : Truth.FALSE,
            condition(keys.get(kind)),
            Window.of(keys));
      }
    }
    if (keys.has("when") || keys.has("eventually")) {
      only(keys, "when", "eventually", "within", "during");
      long within = keys.find("within").map(Yaml::time).orElse(Frame.END);
      return new Check.Response(
          condition(keys.get("when")), condition(keys.get("eventually")), within, Window.of(keys));
    } else if (keys.has("crash")) {
      Boolean expected = keys.get("crash").flagOrNull();
      only(keys, "crash", Boolean.FALSE.equals(expected) ? "crash" : "during");
      return new Check.Crash(
          expected == null || expected,
          expected == null ? keys.get("crash").text() : "",
          Window.of(keys));
    } else if (keys.has("leaks")) {
      only(keys, "leaks");
      if (!Boolean.FALSE.equals(keys.get("leaks").flagOrNull())) {
        throw keys.get("leaks")
            .error("write `leaks: false`; to expect a leak, add `known:` with the reason");
      }
      return new Check.NoLeaks();
    } else if (keys.has("at") || keys.has("that")) {
      only(keys, "at", "that");
      return new Check.At(keys.get("at").parse(Frame::parseTime), condition(keys.get("that")));
    }
    throw item.error(
        "this checks nothing; it needs at and that, always, never, when and eventually, crash, or"
            + " leaks");
  }

  private static void only(Keys keys, String... allowed) {
    List<String> others = new ArrayList<>(KEYS);
    others.removeAll(List.of(allowed));
    others.removeAll(List.of("known", "name"));
    keys.forbid(
        others, "does not go with " + allowed[0] + "; to start another check, put '- ' before it");
  }

  private static Check.Condition condition(Yaml yaml) {
    try {
      return new Check.Condition(new Expression(yaml.text()), yaml::place);
    } catch (Mistake e) {
      throw yaml.place(e.offset()).error(e.getMessage() + yaml.colourHint());
    }
  }

  private static Map<String, String> known(Yaml yaml) {
    Map<String, String> reasons = new TreeMap<>();
    for (String engine : Check.ENGINES) {
      Yaml reason = yaml.isScalar() ? yaml : yaml.keys(Check.ENGINES).find(engine).orElse(null);
      if (reason != null && !Boolean.FALSE.equals(reason.flagOrNull())) {
        if (reason.flagOrNull() != null || reason.text().isEmpty()) {
          throw reason.error("say why it fails, as in `known: a long frame overshoots`");
        }
        reasons.put(engine, reason.text());
      }
    }
    return reasons;
  }
}
