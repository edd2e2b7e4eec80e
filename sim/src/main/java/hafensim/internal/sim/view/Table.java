package hafensim.internal.sim.view;

import java.util.List;
import java.util.Locale;

/** The single things that a client holds. */
public enum Table {
  OVERLAYS(Topic.OBJECTS, "gob overlay resource bytes shown ending"),
  SPROUTS(Topic.OBJECTS, "gob sprout mesh x y angle"),
  GOBS(Topic.OBJECTS, "gob resource bytes x y angle virtual overlays sprouts sways swayX swayY"),
  WEATHER(Topic.WEATHER, "resource built drawn arguments");

  private final Topic topic;
  private final String columns;

  Table(Topic topic, String columns) {
    this.topic = topic;
    this.columns = columns;
  }

  public Topic topic() {
    return topic;
  }

  public List<String> columns() {
    return List.of(columns.split(" ", -1));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
