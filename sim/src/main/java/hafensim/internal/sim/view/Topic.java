package hafensim.internal.sim.view;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The parts of a session that replay apart from each other. */
public enum Topic {
  CLOCK,
  SKY,
  WEATHER,
  OBJECTS,
  MAP;

  public static Set<Topic> of(Collection<Field> fields) {
    Set<Topic> topics = EnumSet.noneOf(Topic.class);
    fields.forEach(field -> topics.addAll(field.topics()));
    return topics;
  }

  /** The built-in ones. */
  public Set<Field> fields() {
    Set<Field> fields = Field.newSet();
    Stream.of(BuiltInField.values()).filter(field -> field.topic() == this).forEach(fields::add);
    return fields;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
