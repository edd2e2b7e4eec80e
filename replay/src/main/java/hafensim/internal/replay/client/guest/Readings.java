package hafensim.internal.replay.client.guest;

import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.FieldReader;
import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** Hands each field and table to the part that reads it. */
final class Readings {
  final SceneReadings scene;
  final GobWatch gobWatch;
  private final ClientReader reader;
  private final FieldReader kept;
  private final Weathers weathers;
  private final Object glob;

  Readings(
      ClientReader reader, long originNanos, SceneReadings scene, Weathers weathers, Object glob) {
    this.reader = reader;
    this.kept = new FieldReader(reader, originNanos);
    this.scene = scene;
    this.gobWatch = new GobWatch(scene);
    this.weathers = weathers;
    this.glob = glob;
  }

  void buildSun() {
    kept.sunBuilt(new Scope(glob), Choice.Switch.OFF);
  }

  void adopt(Input.ClockRace race) {
    reader.assign(glob, BuiltInField.CLOCK_GTIME, race.gameTime());
    reader.assign(glob, BuiltInField.CLOCK_CTIMEFAC, race.rate());
  }

  /** Takes the time that the client's clock stands at, from the session's start. */
  List<Datum> read(List<Field> fields, long nanos) {
    Scope scope = new Scope(glob);
    Map<BuiltInField, Datum> counts =
        fields.stream().anyMatch(field -> is(field, Topic.OBJECTS)) ? scene.read() : Map.of();
    return fields.stream()
        .map(
            field -> {
              if (is(field, Topic.OBJECTS)) {
                return counts.getOrDefault((BuiltInField) field, Datum.UNKNOWN);
              }
              return is(field, Topic.WEATHER)
                  ? weathers.read((BuiltInField) field, scope)
                  : kept.read(field, scope, nanos);
            })
        .toList();
  }

  private static boolean is(Field field, Topic topic) {
    return field instanceof BuiltInField builtIn && builtIn.topic() == topic;
  }

  /** Of a table of objects, only the rows of those whose ids are wanted. */
  List<List<Datum>> rows(Table table, LongPredicate wanted) {
    return table == Table.WEATHER ? weathers.rows(new Scope(glob)) : scene.rows(table, wanted);
  }

  Map<Field, Origin> origins() {
    Map<Field, Origin> origins = Field.newMap();
    for (Field field : reader.profile.schema().fields()) {
      origins.put(
          field,
          is(field, Topic.OBJECTS)
              ? scene.origin((BuiltInField) field)
              : is(field, Topic.WEATHER)
                  ? weathers.origin((BuiltInField) field)
                  : kept.origin(field));
    }
    return origins;
  }

  List<LineTrials.Result> tryLines() {
    return LineTrials.run(reader, glob);
  }
}
