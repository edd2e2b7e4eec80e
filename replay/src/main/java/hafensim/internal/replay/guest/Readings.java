package hafensim.internal.replay.guest;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands each field and table to the part that reads it. */
final class Readings {
  final SkyReadings sky;
  final SceneReadings scene;

  private final Weathers weathers;
  private final Object glob;

  Readings(SkyReadings sky, SceneReadings scene, Weathers weathers, Object glob) {
    this.sky = sky;
    this.scene = scene;
    this.weathers = weathers;
    this.glob = glob;
  }

  List<Datum> read(List<Field> fields) {
    Set<Topic> topics = Topic.of(fields);
    Map<Field, Datum> values = new EnumMap<>(Field.class);
    if (topics.contains(Topic.WEATHER)) {
      values.putAll(weathers.read(glob));
    }
    if (topics.contains(Topic.OBJECTS)) {
      values.putAll(scene.read());
    }
    return fields.stream().map(field -> values.computeIfAbsent(field, sky::read)).toList();
  }

  /** With an id, only the rows of that object. */
  List<List<Datum>> rows(Table table, @Nullable Long gob) {
    return table == Table.WEATHER ? weathers.rows(glob) : scene.rows(table, gob);
  }

  Map<Field, Origin> origins() {
    Map<Field, Origin> origins = new EnumMap<>(Field.class);
    for (Field field : Field.values()) {
      origins.put(
          field,
          switch (field.topic()) {
            case CLOCK, SKY -> sky.origin(field);
            case WEATHER -> weathers.origin(field);
            case OBJECTS -> scene.origin(field);
            case MAP -> Origin.UNSUPPORTED;
          });
    }
    return origins;
  }
}
