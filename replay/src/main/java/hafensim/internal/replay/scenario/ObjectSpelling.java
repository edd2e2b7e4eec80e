package hafensim.internal.replay.scenario;

import static hafensim.internal.replay.scenario.GivenWriter.unless;

import hafensim.internal.replay.output.text.Numbers;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Bytes;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.PlumeState;
import hafensim.internal.sim.session.Resource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Writes deltas and removals in the form that {@link GivenObject} reads. */
final class ObjectSpelling {
  private ObjectSpelling() {}

  /**
   * @param frames has seen the messages before this one
   */
  static Map<String, Object> delta(
      Input.ObjectDelta delta, ServerFrames frames, IntFunction<String> names) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("gob", delta.id());
    unless(frames.next(delta.id()), "frame", delta.frame(), keys);
    if (delta.initFrame() > 0) {
      keys.put(
          "init", delta.initFrame() == delta.frame() ? (Object) true : (Object) delta.initFrame());
    }
    unless(false, "virtual", delta.virtual(), keys);
    unless(false, "old", delta.old(), keys);
    List<Map<String, Object>> attributes = new ArrayList<>();
    for (Attribute attribute : delta.attributes()) {
      int sequence = frames.nextPose(delta.id(), delta.attributes().subList(0, attributes.size()));
      attributes.add(attribute(attribute, sequence, names));
    }
    if (attributes.stream().map(Map::keySet).distinct().count() == attributes.size()) {
      attributes.forEach(keys::putAll);
    } else {
      keys.put("attributes", attributes);
    }
    return keys;
  }

  static Map<String, Object> removal(Input.ObjectRemoval removal, ServerFrames frames) {
    Map<String, Object> keys = new LinkedHashMap<>(Map.of("gob", removal.id()));
    unless(frames.next(removal.id()), "frame", removal.frame(), keys);
    keys.put("remove", true);
    return keys;
  }

  static Map<String, Object> end(Input.SpriteEnd end) {
    Map<String, Object> keys = new LinkedHashMap<>(Map.of("gob", end.id()));
    keys.put("finish", end.overlay());
    return keys;
  }

  private static Map<String, Object> attribute(
      Attribute attribute, int sequence, IntFunction<String> names) {
    String name =
        attribute instanceof Attribute.OfResource user ? names.apply(user.resource()) : "";
    Map<String, Object> keys = new LinkedHashMap<>();
    return switch (attribute.kind()) {
      case MOVE -> {
        var move = (Attribute.Move) attribute;
        units("x", move.x(), keys);
        units("y", move.y(), keys);
        unless(0L, "angle", steps(move.angle(), 2 * Math.PI / 65536), keys);
        yield Map.of("move", keys);
      }
      case DRAWABLE -> Map.of("drawable", use(name, ((Attribute.Drawable) attribute).state()));
      case COMPOSITE -> Map.of("composite", name);
      case WALK -> {
        var walk = (Attribute.Walk) attribute;
        units("x", walk.x(), keys);
        units("y", walk.y(), keys);
        units("vx", walk.vx(), keys);
        units("vy", walk.vy(), keys);
        yield Map.of("walk", keys);
      }
      case WALK_STEP -> {
        var step = (Attribute.WalkStep) attribute;
        keys.put("time", seconds(step.time()));
        keys.put("end", seconds(Math.max(step.end(), 0)));
        yield Map.of("step", step.end() < 0 ? seconds(step.time()) : keys);
      }
      case HOMING -> {
        var homing = (Attribute.Homing) attribute;
        keys.put("target", homing.target());
        units("x", homing.x(), keys);
        units("y", homing.y(), keys);
        keys.put("speed", steps(homing.speed(), Attribute.Move.UNITS_A_STEP));
        yield Map.of("homing", keys);
      }
      case FOLLOW -> Map.of("follow", ((Attribute.Follow) attribute).target());
      case STOP -> Map.of("stop", ((Attribute.Stop) attribute).motion().toString());
      case OVERLAY -> overlay((Attribute.OverlaySet) attribute, name);
      case OVERLAY_REMOVAL ->
          Map.of("removeOverlay", ((Attribute.OverlayRemoval) attribute).overlay());
      case CUSTOM -> {
        Bytes state = ((Attribute.Custom) attribute).state();
        yield name.equals(Attribute.Custom.SWAY)
            ? Map.of("sway", true)
            : Map.of("custom", state == null ? name : withBytes(name, state));
      }
      case RAW -> RawSpelling.of((Attribute.Raw) attribute, sequence, names);
    };
  }

  static Object use(String name, Bytes state) {
    return state.length() == 0 ? name : withBytes(name, state);
  }

  private static Map<String, Object> withBytes(String name, Bytes state) {
    Map<String, Object> keys = new LinkedHashMap<>(Map.of("resource", name));
    unless("", "bytes", state.toString(), keys);
    return keys;
  }

  private static Map<String, Object> overlay(Attribute.OverlaySet overlay, String name) {
    int life = PlumeState.life(overlay.state()).orElse(0);
    boolean plume = name.equals(Resource.PLUME) && overlay.state().equals(PlumeState.of(life, 0));
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("id", overlay.overlay());
    if (plume) {
      unless("2s", "life", Times.format(life * Times.SECOND / 10), keys);
    } else {
      keys.put("resource", name);
      unless("", "bytes", overlay.state().toString(), keys);
    }
    unless(true, "persistent", overlay.persistent(), keys);
    return Map.of(plume ? "plume" : "overlay", keys.size() == 1 ? overlay.overlay() : keys);
  }

  private static void units(String key, int steps, Map<String, Object> keys) {
    unless(0L, key, steps(steps, Attribute.Move.UNITS_A_STEP), keys);
  }

  private static String seconds(int ticks) {
    return Times.format(
        Math.round(((Number) steps(ticks, Attribute.WalkStep.SECONDS_A_TICK)).doubleValue() * 1e4)
            * 100_000);
  }

  /** The shortest decimal that rounds to that many steps. */
  private static Object steps(int count, double step) {
    for (int decimals = 0; ; decimals++) {
      double value = Double.parseDouble(Numbers.rounded(count * step, decimals));
      if (Math.round(value / step) == count) {
        return WorldSpelling.number(value);
      }
    }
  }
}
