package hafensim.internal.sim.input;

import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Topic;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A part of a client's state that no message carries. Its text is the key that users write. */
public sealed interface Setting permits BuiltInSetting, OwnSetting {
  /** The built-in ones as they are declared, and then a client's own by name. */
  static int compare(Setting a, Setting b) {
    if (a instanceof BuiltInSetting first) {
      return b instanceof BuiltInSetting second ? first.compareTo(second) : -1;
    }
    return b instanceof BuiltInSetting ? 1 : a.toString().compareTo(b.toString());
  }

  /** Null unless the key is built in, or is one that a client's own setting could have. */
  static @Nullable Setting named(String key) {
    return OwnField.isName(key) ? new OwnSetting(key) : BuiltInSetting.named(key);
  }

  static SortedSet<Setting> newSet() {
    return new TreeSet<>(Setting::compare);
  }

  static <V> SortedMap<Setting, V> newMap() {
    return new TreeMap<>(Setting::compare);
  }

  /** Whether it can change a field of that topic. */
  boolean bearsOn(Topic topic);

  boolean accepts(Choice choice);
}
