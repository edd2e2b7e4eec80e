package hafensim.internal.sim.view;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The parts of a session that replay apart from each other. */
public enum Topic {
  CLOCK,
  SKY,
  WEATHER,
  OBJECTS,
  MAP;

  public static Set<Topic> of(Collection<Field> fields) {
    Set<Topic> topics = EnumSet.noneOf(Topic.class);
    fields.forEach(field -> topics.add(field.topic()));
    return topics;
  }

  public Set<Field> fields() {
    Set<Field> fields = EnumSet.allOf(Field.class);
    fields.removeIf(field -> field.topic() != this);
    return fields;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
