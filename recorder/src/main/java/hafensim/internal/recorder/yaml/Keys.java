package hafensim.internal.recorder.yaml;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.sim.input.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A YAML mapping whose keys are all known. */
public final class Keys {
  private final Yaml owner;
  private final Map<String, Yaml.Pair> pairs = new LinkedHashMap<>();

  Keys(Yaml owner, List<String> allowed) {
    this.owner = owner;
    for (Yaml.Pair pair : owner.pairs()) {
      String key = pair.key().text();
      if (!allowed.contains(key)) {
        throw pair.key().error(unknown(key, allowed));
      }
      pairs.put(key, pair);
    }
  }

  private static String unknown(String key, List<String> allowed) {
    if (key.contains(")")) {
      return "'"
          + key
          + "' was read as a key; inside {...}, an expression with commas needs quotes";
    }
    return Setting.named(key) != null && allowed.contains("set")
        ? key + " is a setting, so it goes under `set:`"
        : Suggestions.unknown("key", key, allowed);
  }

  /** In the order written. */
  public Set<String> names() {
    return pairs.keySet();
  }

  public boolean has(String key) {
    return pairs.containsKey(key);
  }

  public Yaml get(String key) {
    Yaml.Pair pair = pairs.get(key);
    if (pair == null) {
      throw owner.error("this needs `" + key + ":` as well");
    }
    return pair.value();
  }

  public Optional<Yaml> find(String key) {
    return has(key) ? Optional.of(get(key)) : Optional.empty();
  }

  public List<Yaml> list(String key) {
    return has(key) ? get(key).list() : List.of();
  }

  public boolean flag(String key, boolean otherwise) {
    return has(key) ? get(key).flag() : otherwise;
  }

  /** Refuses any of these keys, which would otherwise be ignored. */
  public void forbid(List<String> keys, String why) {
    for (Yaml.Pair pair : pairs.values()) {
      if (keys.contains(pair.key().text())) {
        throw pair.key().error("'" + pair.key().text() + "' " + why);
      }
    }
  }
}
