package hafensim.internal.sim.view;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The single things that a client holds. */
public enum Table {
  OVERLAYS(
      Topic.OBJECTS,
      "gob COUNT, overlay COUNT, resource TEXT, bytes TEXT, shown FLAG, ending FLAG"),
  SPROUTS(Topic.OBJECTS, "gob COUNT, sprout COUNT, mesh COUNT, x NUMBER, y NUMBER, angle NUMBER"),
  GOBS(
      Topic.OBJECTS,
      "gob COUNT, resource TEXT, bytes TEXT, x NUMBER, y NUMBER, angle NUMBER, virtual FLAG,"
          + " overlays COUNT, sprouts COUNT, sways FLAG, swayX NUMBER, swayY NUMBER"),
  WEATHER(Topic.WEATHER, "resource TEXT, built FLAG, drawn FLAG, arguments VALUES"),
  PARTICLES(
      Topic.WEATHER,
      "kind TEXT, particle COUNT, x NUMBER, y NUMBER, z NUMBER, vx NUMBER, vy NUMBER, vz NUMBER,"
          + " age NUMBER, life NUMBER, normal COUNT"),
  WTH(Topic.WEATHER, "pair COUNT, resource TEXT, count COUNT, arguments VALUES"),
  ARGUMENTS(
      Topic.WEATHER, "resource TEXT, argument COUNT, type TEXT, number NUMBER, colour COLOUR"),
  UNDRAWN(Topic.WEATHER, "resource TEXT, why LIST"),
  UNSHOWN(Topic.OBJECTS, "gob COUNT, overlay COUNT, resource TEXT, why LIST"),
  GRIDS(Topic.MAP, "x COUNT, y COUNT, void NUMBER, camera FLAG, tilesets LIST"),
  POSITIONS(Topic.OBJECTS, "gob COUNT, x NUMBER, y NUMBER, mode TEXT");

  private final Topic topic;
  private final String declaration;

  Table(Topic topic, String declaration) {
    this.topic = topic;
    this.declaration = declaration;
  }

  public Topic topic() {
    return topic;
  }

  /** All that a log has to have for it. */
  public Set<Topic> topics() {
    return this == POSITIONS ? BuiltInField.MOVES_COUNT.topics() : Set.of(topic);
  }

  public List<String> columns() {
    return List.of(declaration.split(" [A-Z]+(, |$)", 0));
  }

  public Field.Type type(int column) {
    String declared = declaration.split(", ", -1)[column];
    return Field.Type.valueOf(declared.substring(declared.indexOf(' ') + 1));
  }

  /** Whether only the model has it, since a real client keeps no such thing. */
  public boolean modelOnly() {
    return kin(-1) == null;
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
      case POSITIONS -> BuiltInField.MOVES_COUNT;
      case PARTICLES -> BuiltInField.RAIN_DROPS;
      case GRIDS -> column < 2 ? BuiltInField.MAP_GRIDS : BuiltInField.MAP_VOID;
      case WTH, ARGUMENTS, UNDRAWN, UNSHOWN -> null;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
