package hafensim.internal.sim.view;

import java.util.Collection;
import java.util.Collections;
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
  MAP,
  /** It goes with the objects, but a log from before format 3 has those without it. */
  MOVEMENT,
  /**
   * Only a real client has one. It has one with any log, although no {@code .hlog} has its inputs.
   */
  INTERFACE;

  /** With those that they cannot do without. The fork judges by the map whether to draw clouds. */
  public static Set<Topic> withNeeds(Set<Topic> chosen) {
    Set<Topic> topics = EnumSet.noneOf(Topic.class);
    topics.addAll(chosen);
    if (chosen.contains(WEATHER)) {
      topics.add(MAP);
    }
    if (chosen.contains(OBJECTS) || chosen.contains(MOVEMENT)) {
      Collections.addAll(topics, OBJECTS, MOVEMENT);
    }
    return topics;
  }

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
