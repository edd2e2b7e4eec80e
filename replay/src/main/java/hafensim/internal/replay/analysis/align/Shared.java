package hafensim.internal.replay.analysis.align;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hafensim.internal.recorder.text.FieldPatterns;
import hafensim.internal.replay.analysis.diff.RowMismatch;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.session.Resource;
import hafensim.internal.sim.view.BuiltInField;
import hafensim.internal.sim.view.Datum;
import hafensim.internal.sim.view.Field;
import hafensim.internal.sim.view.OwnField;
import hafensim.internal.sim.view.Schema;
import hafensim.internal.sim.view.Table;
import hafensim.internal.sim.view.Topic;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which fields and columns two players in one world should see alike. The verdict names all of
 * the others, so a new field is never left out unnoticed.
 */
final class Shared {
  /** These count from the player's login, or from when a weather was built. */
  private static final Set<Field> TALLIES =
      Set.of(BuiltInField.LIGHT_REBUILDS, BuiltInField.RAIN_SPAWNED, BuiltInField.SNOW_SPAWNED);

  /** These depend on a session's origin, on what it saw before, or on how late its news is. */
  private static final Map<Table, List<String>> OWN_COLUMNS =
      Map.of(
          Table.GOBS, List.of("x", "y", "angle", "overlays", "swayX", "swayY"),
          Table.WEATHER, List.of("built"));

  /** The tables whose cells are compared. Movement is compared by where it puts an object. */
  static final List<Table> TABLES =
      Stream.of(Table.values())
          .filter(table -> table.ofObjects() || table.topic() == Topic.WEATHER)
          .filter(table -> !table.modelOnly() && !table.clientOnly() && !table.random())
          .filter(table -> !table.topics().contains(Topic.MOVEMENT))
          .toList();

  private Shared() {}

  /** Null if it is each player's own, as a count of the objects in view is. */
  static @Nullable Aspect aspectOf(BuiltInField field) {
    if (TALLIES.contains(field) || field.type() == Field.Type.ESTIMATE) {
      return null;
    }
    return switch (field.topic()) {
      case CLOCK ->
          field == BuiltInField.CLOCK_GTIME || field == BuiltInField.DRAWN_TIME
              ? Aspect.CLOCK
              : null;
      case SKY ->
          switch (field.group()) {
            case "astro" -> Aspect.CALENDAR;
            case "sky" -> Aspect.SKY;
            default -> Aspect.LIGHT;
          };
      case WEATHER -> Aspect.WEATHER;
      default -> null;
    };
  }

  /** Whether it shows that the two saw different things. */
  static boolean counts(RowMismatch mismatch) {
    Table table = mismatch.table();
    if (mismatch.unknown() || mismatch.ofPresence()) {
      return false;
    } else if (mismatch.ofRow()) {
      return switch (table) {
        // A log may not say when other overlays end, so one that came earlier holds more of them.
        case OVERLAYS ->
            List.of(mismatch.a(), mismatch.b()).contains(new Datum.Text(Resource.PLUME));
        // These show in weather.held, and in the object's count of sprouts.
        case WEATHER, SPROUTS -> false;
        default -> true;
      };
    }
    String column = mismatch.column();
    // Each log may have serial numbers of its own in place of a state that is over one byte long.
    return column.equals("bytes")
        ? Cells.text(mismatch.a()).length() <= 2 || Cells.text(mismatch.b()).length() <= 2
        : !OWN_COLUMNS.getOrDefault(table, List.of()).contains(column);
  }

  private static String ownColumns(Table table, Schema schema) {
    List<String> declared = requireNonNull(OWN_COLUMNS.get(table));
    return table.columnsWith(schema.ownColumns()).stream()
        .filter(name -> declared.contains(name) || OwnField.isName(name))
        .collect(joining(", "));
  }

  /** All that is left out, in words. */
  static String leftOut(Schema schema) {
    List<Field> fields =
        schema.fields().stream()
            .filter(field -> !(field instanceof BuiltInField known) || aspectOf(known) == null)
            .toList();
    Stream<String> columns =
        TABLES.stream()
            .filter(OWN_COLUMNS::containsKey)
            .map(table -> table + " (" + ownColumns(table, schema) + ")");
    Stream<String> tables =
        Stream.of(Table.values())
            .filter(table -> schema.client() || !table.clientOnly())
            .filter(
                table ->
                    !TABLES.contains(table) && table != Table.POSITIONS && table != Table.HEALTH)
            .map(Table::toString);
    return "the fields "
        + FieldPatterns.shorten(fields)
        + ", the tables "
        + Stream.concat(columns, tables).collect(joining(", "))
        + ", poses, health, states of over one byte, and distant objects and overlays other than"
        + " smoke that only one has";
  }
}
