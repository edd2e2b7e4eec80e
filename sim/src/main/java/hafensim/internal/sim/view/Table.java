package hafensim.internal.sim.view;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables of things that a client holds, with a row for each thing. In a declaration, the
 * columns before the bar identify a row. {@code diff} compares every table and column that is
 * declared here.
 */
public enum Table {
  OVERLAYS(
      Topic.OBJECTS,
      "gob COUNT, overlay COUNT | resource TEXT, bytes TEXT, shown FLAG, ending FLAG"),
  SPROUTS(Topic.OBJECTS, "gob COUNT, sprout COUNT | mesh COUNT, x NUMBER, y NUMBER, angle NUMBER"),
  GOBS(
      Topic.OBJECTS,
      "gob COUNT | resource TEXT, bytes TEXT, x NUMBER, y NUMBER, angle NUMBER, virtual FLAG,"
          + " overlays COUNT, sprouts COUNT, sways FLAG, swayX NUMBER, swayY NUMBER"),
  WEATHER(Topic.WEATHER, "resource TEXT | built FLAG, drawn FLAG, arguments VALUES"),
  PARTICLES(
      Topic.WEATHER,
      "kind TEXT, particle COUNT | x NUMBER, y NUMBER, z NUMBER, vx NUMBER, vy NUMBER, vz NUMBER,"
          + " age NUMBER, life NUMBER, normal COUNT"),
  WTH(Topic.WEATHER, "pair COUNT | resource TEXT, count COUNT, arguments VALUES"),
  ARGUMENTS(
      Topic.WEATHER, "resource TEXT, argument COUNT | type TEXT, number NUMBER, colour COLOUR"),
  UNDRAWN(Topic.WEATHER, "resource TEXT | why LIST"),
  UNSHOWN(Topic.OBJECTS, "gob COUNT, overlay COUNT | resource TEXT, why LIST"),
  GRIDS(Topic.MAP, "x COUNT, y COUNT | void NUMBER, camera FLAG, tilesets LIST"),
  POSITIONS(Topic.OBJECTS, "gob COUNT | x NUMBER, y NUMBER, mode TEXT"),
  MOVES(
      Topic.OBJECTS,
      "gob COUNT | follows COUNT, chases COUNT, toX NUMBER, toY NUMBER, speed NUMBER,"
          + " fromX NUMBER, fromY NUMBER, vx NUMBER, vy NUMBER"),
  PARTS(Topic.OBJECTS, "gob COUNT, class TEXT | nodes COUNT"),
  HEALTH(Topic.OBJECTS, "gob COUNT | hp NUMBER"),
  WIDGETS(
      Topic.INTERFACE,
      "widget TEXT | class TEXT, parent TEXT, visible FLAG, x COUNT, y COUNT, width COUNT,"
          + " height COUNT, text TEXT"),
  SENT(Topic.INTERFACE, "name TEXT | count COUNT, widget TEXT, arguments TEXT");

  private final Topic topic;
  private final int keys;

  @SuppressWarnings("ImmutableEnumChecker") // It is made by toList.
  private final List<String> columns;

  @SuppressWarnings("ImmutableEnumChecker") // It is made by toList.
  private final List<Field.Type> types;

  Table(Topic topic, String declaration) {
    List<String[]> declared =
        Stream.of(declaration.split(", | \\| ", -1)).map(each -> each.split(" ", -1)).toList();
    this.topic = topic;
    this.keys = declaration.substring(0, declaration.indexOf('|')).split(",", -1).length;
    this.columns = declared.stream().map(words -> words[0]).toList();
    this.types = declared.stream().map(words -> Field.Type.valueOf(words[1])).toList();
  }

  public Topic topic() {
    return topic;
  }

  /** All that a log has to have for it. */
  public Set<Topic> topics() {
    return this == POSITIONS || this == MOVES ? BuiltInField.MOVES_COUNT.topics() : Set.of(topic);
  }

  public List<String> columns() {
    return columns;
  }

  /** With those of a profile's {@code objects:} after them, if this is the table that has those. */
  public List<String> columnsWith(List<OwnField> own) {
    return this == GOBS && !own.isEmpty()
        ? Stream.concat(columns.stream(), own.stream().map(OwnField::name)).toList()
        : columns;
  }

  public Field.Type type(int column) {
    return types.get(column);
  }

  /** How many of its first columns pick out a row. */
  public int keys() {
    return keys;
  }

  /** Whether each row belongs to an object, whose id is in the first column. */
  public boolean ofObjects() {
    return columns.get(0).equals("gob");
  }

  /** Whether a client draws its rows at random, so that two runs of it need not agree. */
  public boolean random() {
    return this == PARTICLES;
  }

  /** Whether only the model has it, since it is not read from a real client. */
  public boolean modelOnly() {
    return kin(-1) == null;
  }

  /** Whether only a real client has it. */
  public boolean clientOnly() {
    return kin(-1) instanceof BuiltInField field && field.clientOnly();
  }

  /** The field whose code computes a column too; with -1, whether there is a row at all. */
  public @Nullable Field kin(int column) {
    String name = column < 0 ? "" : columns().get(column);
    return switch (this) {
      case OVERLAYS -> BuiltInField.OVERLAYS_COUNT;
      case SPROUTS -> BuiltInField.SPROUTS_DRAWN;
      case GOBS ->
          name.equals("sprouts")
              ? BuiltInField.SPROUTS_DRAWN
              : name.startsWith("sway") ? BuiltInField.SWAY_ACTIVE : BuiltInField.GOBS_COUNT;
      case WEATHER -> BuiltInField.WEATHER_HELD;
      case POSITIONS, MOVES -> BuiltInField.MOVES_COUNT;
      case PARTICLES -> BuiltInField.RAIN_DROPS;
      case GRIDS -> column < 2 ? BuiltInField.MAP_GRIDS : BuiltInField.MAP_VOID;
      case PARTS, HEALTH -> BuiltInField.SCENE_NODES;
      case WIDGETS -> BuiltInField.WIDGETS_COUNT;
      case SENT -> BuiltInField.SENT_COUNT;
      case WTH, ARGUMENTS, UNDRAWN, UNSHOWN -> null;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
