package hafensim.internal.replay.scenario;

import static hafensim.internal.replay.scenario.GivenWriter.unless;

import hafensim.internal.recorder.wire.Pose;
import hafensim.internal.recorder.wire.RawAttributes;
import hafensim.internal.recorder.wire.ResourceUse;
import hafensim.internal.sim.Times;
import hafensim.internal.sim.input.Attribute;
import hafensim.internal.sim.input.Input;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes raw attributes in the form that {@link GivenRaw} reads. */
final class RawSpelling {
  private RawSpelling() {}

  /** The resources that have to keep their ids, since those are written inside bytes. */
  static Stream<Integer> idsInBytes(Input input) {
    return input instanceof Input.ObjectDelta delta
        ? delta.attributes().stream()
            .flatMap(
                each ->
                    each instanceof Attribute.Raw raw && wholePose(raw) == null
                        ? raw.resources().stream()
                        : Stream.empty())
        : Stream.empty();
  }

  /** Null unless {@code pose} can say every byte of it. */
  private static @Nullable Pose wholePose(Attribute.Raw raw) {
    Pose pose = Pose.of(raw);
    return pose != null && pose.attribute().equals(raw) ? pose : null;
  }

  /** Takes the sequence number that a pose has if none is written. */
  static Map<String, Object> of(Attribute.Raw raw, int sequence, IntFunction<String> names) {
    Pose pose = wholePose(raw);
    int quarters = RawAttributes.quarters(raw).orElse(Integer.MAX_VALUE);
    if (pose != null) {
      return Map.of("pose", pose(pose, sequence, names));
    } else if (quarters <= RawAttributes.FULL_HEALTH) {
      return Map.of("health", quarters);
    }
    Map<String, Object> keys = new LinkedHashMap<>(Map.of("type", raw.type()));
    unless("", "bytes", raw.bytes().toString(), keys);
    return Map.of("attribute", keys);
  }

  private static Object pose(Pose pose, int sequence, IntFunction<String> names) {
    Map<String, Object> keys = new LinkedHashMap<>();
    if (pose.held() != null) {
      keys.put("held", uses(pose.held(), names));
    }
    if (pose.once() != null) {
      keys.put("once", uses(pose.once(), names));
      keys.put("for", Times.format(pose.tenths() * Times.SECOND / 10));
    }
    unless(false, "blend", pose.blends(), keys);
    unless(sequence, "sequence", pose.sequence(), keys);
    return keys.size() == 1 ? keys.getOrDefault("held", keys) : keys;
  }

  private static List<Object> uses(List<ResourceUse> uses, IntFunction<String> names) {
    return uses.stream()
        .map(use -> ObjectSpelling.use(names.apply(use.resource()), use.state()))
        .toList();
  }
}
