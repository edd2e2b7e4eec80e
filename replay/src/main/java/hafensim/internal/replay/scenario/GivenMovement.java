package hafensim.internal.replay.scenario;

import static hafensim.internal.replay.scenario.GivenObject.steps;

import hafensim.internal.recorder.text.Suggestions;
import hafensim.internal.recorder.yaml.Keys;
import hafensim.internal.recorder.yaml.Yaml;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import hafensim.internal.sim.input.Motion;
import java.util.ArrayList;
import java.util.List;

/** Reads a hand-written walk, step, homing, follow or stop, in the game's units and seconds. */
final class GivenMovement {
  static final List<String> ATTRIBUTES = List.of("walk", "step", "homing", "follow", "stop");
  static final List<String> WALK_KEYS = List.of("x", "y", "vx", "vy", "for", "steps");
  static final List<String> STEP_KEYS = List.of("time", "end");
  static final List<String> HOMING_KEYS = List.of("target", "x", "y", "speed");

  /** As {@code stop:} names them. */
  static final List<Motion> STOPPABLE = List.of(Motion.WALKING, Motion.HOMING, Motion.FOLLOWING);

  private static final long USUAL_STEPS_NANOS = Times.SECOND / 4;

  private GivenMovement() {}

  static Attribute attribute(String key, Yaml yaml) {
    return switch (key) {
      case "walk" -> walk(yaml.keys(WALK_KEYS));
      case "step" -> step(yaml);
      case "homing" -> {
        Keys keys = yaml.keys(HOMING_KEYS);
        yield new Attribute.Homing(
            target(keys.get("target")),
            steps(keys, "x"),
            steps(keys, "y"),
            steps(keys.get("speed")));
      }
      case "follow" -> new Attribute.Follow(target(yaml));
      default ->
          new Attribute.Stop(yaml.parse(text -> Suggestions.choose("movement", text, STOPPABLE)));
    };
  }

  /** On the wire, the highest id ends the movement. */
  private static long target(Yaml yaml) {
    return yaml.whole(0, 0xfffffffeL);
  }

  private static Attribute.Walk walk(Keys keys) {
    if (!keys.has("for")) {
      keys.forbid(List.of("steps"), "needs `for:` beside it");
    }
    return new Attribute.Walk(
        steps(keys, "x"), steps(keys, "y"), steps(keys, "vx"), steps(keys, "vy"));
  }

  private static Attribute step(Yaml yaml) {
    if (yaml.isScalar()) {
      return new Attribute.WalkStep(ticks(yaml), Attribute.WalkStep.NO_END);
    }
    Keys keys = yaml.keys(STEP_KEYS);
    return new Attribute.WalkStep(
        ticks(keys.get("time")),
        keys.find("end").map(GivenMovement::ticks).orElse(Attribute.WalkStep.NO_END));
  }

  private static int ticks(Yaml time) {
    if (ticks(time.time()) >= Integer.MAX_VALUE) {
      throw time.error("the wire carries a walk of up to 24 days");
    }
    return (int) ticks(time.time());
  }

  private static long ticks(long nanos) {
    return Math.round((double) nanos / 1e9 / Attribute.WalkStep.SECONDS_A_TICK);
  }

  /** What a server sends after a walk that has a {@code for}: its steps, and then where it ends. */
  static List<Script.Cue> sequel(Keys item, long startNanos, long sessionEndNanos) {
    List<Script.Cue> cues = new ArrayList<>();
    for (Yaml yaml : item.list("walk")) {
      Keys keys = yaml.keys(WALK_KEYS);
      if (keys.has("for")) {
        item.forbid(
            List.of("every"),
            "does not go with a walk that has `for:`; its steps are `steps:` apart");
        cues.addAll(sequel(GivenObject.id(item.get("gob")), keys, startNanos, sessionEndNanos));
      }
    }
    return cues;
  }

  private static List<Script.Cue> sequel(
      long id, Keys keys, long startNanos, long sessionEndNanos) {
    Attribute.Walk walk = walk(keys);
    long endNanos = startNanos + keys.get("for").time();
    double seconds = ticks(keys.get("for")) * Attribute.WalkStep.SECONDS_A_TICK;
    long apart = keys.find("steps").map(Yaml::time).orElse(USUAL_STEPS_NANOS);
    if (apart < Times.SECOND / 1000) {
      throw keys.get("steps").error("steps come every 1ms at the most");
    }
    Script.Message step =
        (time, frames) ->
            delta(
                id,
                frames,
                keys.get("for"),
                new Attribute.WalkStep((int) ticks(time - startNanos), Attribute.WalkStep.NO_END));
    List<Script.Cue> cues = new ArrayList<>();
    if (startNanos + apart < endNanos) {
      cues.add(new Script.Cue(startNanos + apart, apart, endNanos - 1, step));
    }
    if (endNanos <= sessionEndNanos) {
      Attribute arrival =
          new Attribute.Move(
              arrival(walk.x() + walk.vx() * seconds, keys),
              arrival(walk.y() + walk.vy() * seconds, keys),
              0);
      cues.add(
          new Script.Cue(
              endNanos,
              1,
              endNanos,
              (time, frames) ->
                  delta(id, frames, keys.get("for"), new Attribute.Stop(Motion.WALKING), arrival)));
    }
    return cues;
  }

  private static int arrival(double steps, Keys walk) {
    if (Math.round(steps) != (int) Math.round(steps)) {
      throw walk.get("for")
          .error(
              "this walk ends at "
                  + Math.round(steps * Attribute.Move.UNITS_A_STEP)
                  + ", and "
                  + GivenObject.WIRE_RANGE);
    }
    return (int) Math.round(steps);
  }

  private static Input delta(long id, ServerFrames frames, Yaml item, Attribute... attributes) {
    return new Input.ObjectDelta(
        id, GivenObject.nextFrame(id, frames, item), 0, false, false, List.of(attributes));
  }
}
