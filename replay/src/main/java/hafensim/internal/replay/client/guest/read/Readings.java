package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.profile.ClientReader;
import hafensim.internal.recorder.profile.FieldReader;
import hafensim.internal.recorder.profile.LineTrials;
import hafensim.internal.recorder.profile.Scope;
import hafensim.internal.replay.client.guest.standin.HeldMap;
import hafensim.internal.replay.client.guest.standin.Weathers;
import hafensim.internal.sim.input.Choice;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Passes the reading of each field and table to the class that handles it. */
public final class Readings {
  public final SceneReadings scene;
  public final SceneCounts counts;
  public final GobWatch gobWatch;
  public final Widgets widgets;
  private final SentMessages sent;
  private final ClientReader reader;
  private final FieldReader kept;
  private final OwnColumns ownColumns;
  private final Weathers weathers;
  private final HeldMap map;
  private final ViewReadings view;
  private final Object glob;

  public Readings(
      ClientReader reader,
      long originNanos,
      SceneReadings scene,
      SceneCounts counts,
      Weathers weathers,
      HeldMap map,
      ViewReadings view,
      Widgets widgets,
      SentMessages sent,
      Object glob) {
    this.widgets = widgets;
    this.sent = sent;
    this.view = view;
    this.map = map;
    this.counts = counts;
    this.reader = reader;
    this.kept = new FieldReader(reader, originNanos);
    this.scene = scene;
    this.ownColumns = new OwnColumns(reader, glob);
    this.gobWatch = new GobWatch(scene, ownColumns);
    this.weathers = weathers;
    this.glob = glob;
  }

  public void buildSun() {
    kept.sunBuilt(new Scope(glob), Choice.Switch.OFF);
  }

  public void adopt(Input.ClockRace race) {
    reader.assign(glob, BuiltInField.CLOCK_GTIME, race.gameTime());
    reader.assign(glob, BuiltInField.CLOCK_CTIMEFAC, race.rate());
  }

  /** Takes the time that the client's clock stands at, from the session's start. */
  public List<Datum> read(List<Field> fields, long nanos) {
    Scope scope = new Scope(glob);
    Map<BuiltInField, Datum> totals = Map.of();
    Map<BuiltInField, Datum> movement = Map.of();
    List<Datum> values = new ArrayList<>(fields.size());
    for (Field field : fields) {
      Datum drawn = view.read(field);
      if (drawn != null) {
        values.add(drawn);
      } else if (field instanceof BuiltInField builtIn
          && builtIn.topics().contains(Topic.MOVEMENT)) {
        movement = movement.isEmpty() ? counts.readMovement() : movement;
        values.add(movement.getOrDefault(builtIn, Datum.UNKNOWN));
      } else if (is(field, Topic.OBJECTS)) {
        totals = totals.isEmpty() ? counts.read() : totals;
        values.add(totals.getOrDefault((BuiltInField) field, Datum.UNKNOWN));
      } else if (is(field, Topic.WEATHER)) {
        values.add(weathers.read((BuiltInField) field, scope));
      } else if (is(field, Topic.INTERFACE)) {
        values.add(
            new Datum.Count(field == BuiltInField.SENT_COUNT ? sent.count() : widgets.count()));
      } else if (is(field, Topic.MAP)) {
        values.add(map.read((BuiltInField) field));
      } else {
        values.add(kept.read(field, scope, nanos));
      }
    }
    return values;
  }

  private static boolean is(Field field, Topic topic) {
    return field instanceof BuiltInField builtIn && builtIn.topic() == topic;
  }

  /** Takes the ids of the objects that are wanted; null for all. */
  public List<List<Datum>> rows(Table table, @Nullable Set<Long> wanted) {
    if (table == Table.WEATHER) {
      return weathers.rows(new Scope(glob));
    } else if (table == Table.PARTICLES) {
      return weathers.particleRows(new Scope(glob));
    } else if (table == Table.GRIDS) {
      return map.rows();
    } else if (table.topic() == Topic.INTERFACE) {
      return table == Table.SENT ? sent.rows() : widgets.rows();
    }
    return wanted == null ? scene.rows(table) : scene.rows(table, counts.gobs(wanted));
  }

  /** As {@link #rows} of the objects' table, with some of the profile's columns after the rest. */
  public List<List<Datum>> objects(List<OwnField> columns, @Nullable Set<Long> wanted) {
    return (wanted == null ? scene.all() : counts.gobs(wanted))
        .stream()
            .sorted(Comparator.comparingLong(GobParts::id))
            .map(
                gob ->
                    Stream.concat(
                            scene.describe(gob).stream(), ownColumns.of(gob, columns).stream())
                        .toList())
            .toList();
  }

  public Map<Field, Origin> origins() {
    Map<Field, Origin> origins = Field.newMap();
    for (Field field : reader.profile.schema().fields()) {
      origins.put(
          field,
          is(field, Topic.OBJECTS)
              ? scene.origin((BuiltInField) field)
              : is(field, Topic.WEATHER)
                  ? weathers.origin((BuiltInField) field)
                  : is(field, Topic.MAP)
                      ? map.origin((BuiltInField) field)
                      : is(field, Topic.INTERFACE) ? Origin.CLIENT : kept.origin(field));
    }
    return origins;
  }

  public List<LineTrials.Result> tryLines() {
    return LineTrials.run(reader, glob, scene.all());
  }
}
