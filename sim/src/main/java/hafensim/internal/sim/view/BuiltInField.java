package hafensim.internal.sim.view;

import static hafensim.internal.sim.view.Field.Type.COLOUR;
import static hafensim.internal.sim.view.Field.Type.COUNT;
import static hafensim.internal.sim.view.Field.Type.ESTIMATE;
import static hafensim.internal.sim.view.Field.Type.FLAG;
import static hafensim.internal.sim.view.Field.Type.LIST;
import static hafensim.internal.sim.view.Field.Type.NUMBER;
import static hafensim.internal.sim.view.Field.Type.TEXT;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields that the model has. The commands and the docs all come from this one declaration. */
public enum BuiltInField implements Field {
  CLOCK_GTIME("clock.gtime", NUMBER, "The client's own game time, in game seconds"),
  CLOCK_SGTIME("clock.sgtime", NUMBER, "The last game time that the server sent"),
  CLOCK_EPOCH(
      "clock.epoch", NUMBER, "When that server time (tm) arrived, in seconds of the session"),
  CLOCK_CTIMEFAC("clock.ctimefac", NUMBER, "The rate of the client's clock"),
  CLOCK_STIMEFAC("clock.stimefac", NUMBER, "The server's rate, as the client estimates it"),
  CLOCK_PROJECTED("clock.projected", NUMBER, "Where the client thinks the server's clock is now"),
  CLOCK_GAP("clock.gap", NUMBER, "projected - gtime; above 0 while the client is behind"),
  ASTRO_DT("astro.dt", NUMBER, "The fraction of the day: 0 at midnight, 0.5 at noon"),
  ASTRO_MP("astro.mp", NUMBER, "The moon's phase"),
  ASTRO_YT("astro.yt", NUMBER, "The fraction of the year"),
  ASTRO_NIGHT("astro.night", FLAG, "Whether the server says that it is night"),
  ASTRO_MC("astro.mc", COLOUR, "The moon's colour"),
  ASTRO_IS("astro.is", COUNT, "The season's index, from 0 to 3; 1 if not sent"),
  ASTRO_SP("astro.sp", NUMBER, "The first calendar value; 0.5 if not sent"),
  ASTRO_SD("astro.sd", NUMBER, "The second calendar value; 0.5 if not sent"),
  ASTRO_YEARS("astro.years", NUMBER, "The third calendar value; 0.5 if not sent"),
  ASTRO_YM("astro.ym", NUMBER, "The fourth calendar value; 0.5 if not sent"),
  ASTRO_MD("astro.md", NUMBER, "The fifth calendar value; 0.5 if not sent"),
  ASTRO_SUN_ANGLE("astro.sunAngle", NUMBER, "Where the calendar draws the sun, in radians"),
  ASTRO_MOON_ANGLE("astro.moonAngle", NUMBER, "Where the calendar draws the moon, in radians"),
  LIGHT_AMB("light.amb", COLOUR, "The ambient light"),
  LIGHT_DIF("light.dif", COLOUR, "The diffuse light"),
  LIGHT_SPC("light.spc", COLOUR, "The specular light"),
  LIGHT_ANG("light.ang", NUMBER, "The light's angle, in radians"),
  LIGHT_ELEV("light.elev", NUMBER, "The light's elevation, in radians"),
  LIGHT_REBUILDS("light.rebuilds", COUNT, "Frames so far in which the sun's five values had moved"),
  WEATHER_HELD("weather.held", LIST, "The weather that the session holds; #ID while unnamed"),
  WEATHER_DRAWN("weather.drawn", LIST, "The weather drawn in this frame"),
  CLOUDS_SCALE("clouds.scale", NUMBER, "The scale of the cloud shadows"),
  CLOUDS_CMIN("clouds.cmin", NUMBER, "The clouds' first percentage, as a fraction"),
  CLOUDS_CMAX("clouds.cmax", NUMBER, "The clouds' second percentage, as a fraction"),
  CLOUDS_RMIN("clouds.rmin", NUMBER, "The clouds' third percentage, as a fraction"),
  CLOUDS_RMAX("clouds.rmax", NUMBER, "The clouds' fourth percentage, as a fraction"),
  WET_SHINE("wet.shine", NUMBER, "The shine of wet ground"),
  RAIN_RATE("rain.rate", NUMBER, "Drops a second"),
  RAIN_SPAWNED("rain.spawned", COUNT, "Drops spawned since this rain was built"),
  RAIN_DROPS("rain.drops", ESTIMATE, "Drops in the air"),
  RAIN_SPLASHES("rain.splashes", ESTIMATE, "Splashes on the ground"),
  SNOW_RATE("snow.rate", NUMBER, "Flakes a second"),
  SNOW_SPAWNED("snow.spawned", COUNT, "Flakes spawned since this snow was built, lost ones too"),
  SNOW_FLAKES("snow.flakes", ESTIMATE, "Flakes in the air"),
  GOBS_COUNT("gobs.count", COUNT, "Objects that have joined and not left"),
  OVERLAYS_COUNT("overlays.count", COUNT, "Overlays on those objects"),
  OVERLAYS_ADDED("overlays.added", COUNT, "Overlays ever added or replaced, on any object"),
  PLUMES_COUNT("plumes.count", COUNT, "Overlays that are smoke plumes"),
  PLUMES_SHOWN("plumes.shown", COUNT, "Plumes in the scene"),
  SPROUTS_DRAWN("sprouts.drawn", COUNT, "Parts of those objects' plants"),
  SWAY_ACTIVE("sway.active", COUNT, "Objects that sway"),
  // A new field goes last, in a new group, so that no pattern's columns move.
  MAP_GRIDS("map.grids", COUNT, "Grids held"),
  MAP_VOID("map.void", NUMBER, "The share of void among the grids around the camera's"),
  MAP_INDOORS(
      "map.indoors",
      FLAG,
      "Whether the fork counts the player as indoors; checked only while ambience is on"),
  SKY_FIRST("sky.first", TEXT, "The first resource of the last sky message"),
  SKY_SECOND("sky.second", TEXT, "Its second resource"),
  SKY_BLEND("sky.blend", NUMBER, "The blend between those two; 0 if not sent"),
  WIND_X("wind.x", NUMBER, "The rain's wind, in units a second"),
  WIND_Y("wind.y", NUMBER, "Its second component"),
  WIND_Z("wind.z", NUMBER, "Its upward component"),
  WIND_SPREAD_X(
      "wind.spreadX", NUMBER, "How far a drop's velocity may be from the wind, either way"),
  WIND_SPREAD_Y("wind.spreadY", NUMBER, "Its second component"),
  WIND_SPREAD_Z("wind.spreadZ", NUMBER, "Its upward component"),
  DRIFT_X("drift.x", NUMBER, "The clouds' drift"),
  DRIFT_Y("drift.y", NUMBER, "Its second component"),
  GROUND_WET_COLOUR("ground.wetColour", COLOUR, "The colour of wet ground, to the nearest byte"),
  DRAWN_TIME("drawn.time", NUMBER, "The game time that the client draws by: its globtime()"),
  DRAWN_AMB("drawn.amb", COLOUR, "The ambient light that the scene is lit with"),
  DRAWN_DIF("drawn.dif", COLOUR, "The diffuse light that the scene is lit with"),
  DRAWN_SPC("drawn.spc", COLOUR, "The specular light that the scene is lit with"),
  MOVES_COUNT("moves.count", COUNT, "Objects that walk, home or follow"),
  MOTION_CHECKSUM(
      "motion.checksum", COUNT, "A checksum of how far each of those has got, and at what speed"),
  SCENE_NODES(
      "scene.nodes", COUNT, "Slots in the map view's render tree. Only a real client has it."),
  SCENE_ADDED("scene.added", COUNT, "Slots ever added to that tree. Only a real client has it."),
  WIDGETS_COUNT("widgets.count", COUNT, "Widgets under the root. Only a real client has it."),
  SENT_COUNT(
      "sent.count",
      COUNT,
      "Widget messages that it has sent to the server. Only a real client has it.");

  private final String key;
  private final Type type;
  private final String meaning;
  private final Topic topic;

  @SuppressWarnings("ImmutableEnumChecker") // It is made by Set.of.
  private final Set<Topic> topics;

  BuiltInField(String key, Type type, String meaning) {
    this.key = key;
    this.type = type;
    this.meaning = meaning;
    this.topic =
        switch (key.substring(0, key.indexOf('.'))) {
          case "clock" -> Topic.CLOCK;
          case "astro", "light", "sky" -> Topic.SKY;
          case "weather", "clouds", "wet", "rain", "snow", "wind", "drift", "ground" ->
              Topic.WEATHER;
          case "map" -> Topic.MAP;
          case "widgets", "sent" -> Topic.INTERFACE;
          case "drawn" -> type == COLOUR ? Topic.SKY : Topic.CLOCK;
          case "gobs", "overlays", "plumes", "sprouts", "sway", "moves", "motion", "scene" ->
              Topic.OBJECTS;
          default -> throw new IllegalArgumentException(key + " has no topic");
        };
    this.topics =
        key.startsWith("moves.") || key.startsWith("motion.")
            ? Set.of(topic, Topic.MOVEMENT)
            : Set.of(topic);
  }

  public static @Nullable BuiltInField named(String key) {
    for (BuiltInField field : values()) {
      if (field.key.equals(key)) {
        return field;
      }
    }
    return null;
  }

  @Override
  public int release() {
    return compareTo(SWAY_ACTIVE) <= 0
        ? 1
        : compareTo(GROUND_WET_COLOUR) <= 0 ? 2 : compareTo(MOTION_CHECKSUM) <= 0 ? 3 : 4;
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public boolean clientOnly() {
    return this == SCENE_NODES || this == SCENE_ADDED || topic == Topic.INTERFACE;
  }

  public String meaning() {
    return meaning;
  }

  public Topic topic() {
    return topic;
  }

  @Override
  public Set<Topic> topics() {
    return topics;
  }

  /** The name that users write. */
  @Override
  public String toString() {
    return key;
  }
}
