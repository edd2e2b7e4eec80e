package hafensim.internal.replay.client.guest.read;

import hafensim.internal.recorder.probe.GobMotion;
import hafensim.internal.recorder.probe.GobParts;
import hafensim.internal.recorder.probe.Peek;
import hafensim.internal.replay.client.guest.boot.LoadedClient;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Origin;
import hafensim.internal.sim.view.Table;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Asks the client where it draws its objects, and how they were told to move. */
final class Positions {
  private final LoadedClient client;
  private final @Nullable Executable place;
  private final boolean checksummed;

  Positions(LoadedClient client) {
    this.client = client;
    place = client.has("haven.Moving") ? client.find("haven.Gob", "getc()") : null;
    checksummed =
        client.has("haven.LinMove", "t")
            && client.has("haven.LinMove", "v")
            && client.has("haven.Homing", "dist")
            && client.has("haven.Homing", "v");
  }

  Origin origin(BuiltInField field) {
    if (field == BuiltInField.MOTION_CHECKSUM) {
      return place != null && checksummed ? Origin.DERIVED : Origin.UNSUPPORTED;
    }
    return place != null ? Origin.CLIENT : Origin.UNSUPPORTED;
  }

  List<Datum> row(Object gob) {
    Object at = place(gob);
    return List.of(
        new Datum.Count(GobParts.id(gob)),
        at == null ? Datum.UNKNOWN : new Datum.Real(Peek.number(at, "x").doubleValue()),
        at == null ? Datum.UNKNOWN : new Datum.Real(Peek.number(at, "y").doubleValue()),
        place == null
            ? Datum.UNKNOWN
            : new Datum.Text(GobMotion.kind(GobMotion.movement(gob)).toString()));
  }

  /** Its row of the moves' table, if it walks, homes or follows. */
  static List<List<Datum>> moves(Object gob) {
    Object movement = GobMotion.movement(gob);
    Map<String, Datum> cells =
        switch (GobMotion.kind(movement)) {
          case STILL -> Map.of();
          case FOLLOWING -> Map.of("follows", cell(movement, "tgt"));
          case HOMING ->
              Map.of(
                  "chases", cell(movement, "tgt"),
                  "toX", cell(movement, "tc", "x"),
                  "toY", cell(movement, "tc", "y"),
                  "speed", cell(movement, "v"));
          case WALKING ->
              Map.of(
                  "fromX", cell(movement, "s", "x"),
                  "fromY", cell(movement, "s", "y"),
                  "vx", cell(movement, "v", "x"),
                  "vy", cell(movement, "v", "y"));
        };
    if (cells.isEmpty()) {
      return List.of();
    }
    List<Datum> row = new ArrayList<>();
    Table.MOVES.columns().forEach(column -> row.add(cells.getOrDefault(column, Datum.ABSENT)));
    row.set(0, new Datum.Count(GobParts.id(gob)));
    return List.of(row);
  }

  /** The id or number at the end of a chain of fields. It is unknown if a fork has other fields. */
  private static Datum cell(@Nullable Object owner, String... fields) {
    Object value = owner;
    for (String field : fields) {
      value = SceneReadings.member(value, field);
    }
    if (value instanceof Long id) {
      return new Datum.Count(id);
    }
    return value instanceof Number number ? new Datum.Real(number.doubleValue()) : Datum.UNKNOWN;
  }

  /** Null if the client cannot say yet. */
  private @Nullable Object place(Object gob) {
    try {
      return place == null ? null : LoadedClient.invoke(place, gob);
    } catch (RuntimeException e) {
      if (!client.isLoading(e)) {
        throw e;
      }
      return null;
    }
  }
}
