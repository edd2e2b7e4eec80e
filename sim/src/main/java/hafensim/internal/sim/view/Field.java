package hafensim.internal.sim.view;

import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A value that a client holds, and a column of a trace. Its text is the name that users write. */
public sealed interface Field permits BuiltInField, OwnField, CellField {
  /** The built-in ones as they are declared, and then the others by name. */
  static int compare(Field a, Field b) {
    if (a instanceof BuiltInField first) {
      return b instanceof BuiltInField second ? first.compareTo(second) : -1;
    }
    return b instanceof BuiltInField ? 1 : a.toString().compareTo(b.toString());
  }

  enum Type {
    NUMBER,
    COUNT,
    /** The expected size of a population that the client draws at random, rounded. */
    ESTIMATE,
    FLAG,
    COLOUR,
    LIST,
    TEXT,
    /** Tagged values as they were sent; only in tables. */
    VALUES,
    /** A number, a flag, a colour or an enum's constant, as the client gives it. */
    OWN;

    public boolean numeric() {
      return this == NUMBER || this == COUNT || this == ESTIMATE;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Null unless the name is built in, or is one that a client's own field could have. */
  static @Nullable Field named(String name) {
    return OwnField.isName(name) ? new OwnField(name) : BuiltInField.named(name);
  }

  static SortedSet<Field> newSet() {
    return new TreeSet<>(Field::compare);
  }

  static <V> SortedMap<Field, V> newMap() {
    return new TreeMap<>(Field::compare);
  }

  Type type();

  /** Those whose inputs its value may depend on. */
  Set<Topic> topics();

  /**
   * Whether it has a value in a replay of these topics alone. Nobody knows which an own field
   * needs, so it has one, and the verdict names the topics that are missing.
   */
  default boolean isKnownWith(Set<Topic> replayed) {
    return this instanceof OwnField || replayed.containsAll(topics());
  }

  /** Whether only a real client has it. */
  boolean clientOnly();

  /** Counts the releases up to the first that had it. A client's own fields come after all. */
  int release();

  /** The field whose code computes it. */
  default Field kin() {
    return this;
  }

  /** The part of its name before the dot. */
  default String group() {
    return toString().substring(0, toString().indexOf('.'));
  }
}
