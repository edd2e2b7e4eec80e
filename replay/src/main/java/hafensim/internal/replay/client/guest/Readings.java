package hafensim.internal.replay.client.guest;

import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;

/** Hands each field and table to the part that reads it. */
final class Readings {
  final SkyReadings sky;
  final SceneReadings scene;

  final GobWatch gobWatch;
  private final Weathers weathers;
  private final Object glob;

  Readings(SkyReadings sky, SceneReadings scene, Weathers weathers, Object glob) {
    this.sky = sky;
    this.scene = scene;
    this.gobWatch = new GobWatch(scene);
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
    return fields.stream().map(field -> values.computeIfAbsent(field, this::readOther)).toList();
  }

  /** A weather's field has no value while that weather is not built. */
  private Datum readOther(Field field) {
    return field.topic() == Topic.WEATHER && weathers.origin(field) != Origin.UNSUPPORTED
        ? Datum.ABSENT
        : sky.read(field);
  }

  /** Of a table of objects, only the rows of those whose ids are wanted. */
  List<List<Datum>> rows(Table table, LongPredicate wanted) {
    return table == Table.WEATHER ? weathers.rows(glob) : scene.rows(table, wanted);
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
