package hafensim.internal.replay.analysis.explain;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Picks one method to represent a frame's stacks, so that frames with the same cause get the same
 * name. The few samples of a single frame would often share some minor method by chance.
 */
final class SlowMethods {
  private static final int LEAST_SAMPLES = 3;

  /** For each method, the stacks that have it, and all the stacks of the frames that have it. */
  private final Map<String, Integer> having = new HashMap<>();

  private final Map<String, Integer> beside = new HashMap<>();

  /** Takes the stacks of one frame, as {@link SampledStacks#methods} gives them. */
  void add(List<List<String>> stacks) {
    stacks.forEach(stack -> stack.forEach(method -> having.merge(method, 1, Integer::sum)));
    stacks.stream()
        .flatMap(List::stream)
        .distinct()
        .forEach(method -> beside.merge(method, stacks.size(), Integer::sum));
  }

  /** The deepest method in these that takes most of the time of the frames that it is in. */
  String of(List<List<String>> stacks) {
    return stacks.stream()
        .flatMap(stack -> stack.stream().filter(this::takesMost).limit(1))
        .min(Comparator.comparingInt(method -> having.getOrDefault(method, 0)))
        .orElse("");
  }

  private boolean takesMost(String method) {
    int count = having.getOrDefault(method, 0);
    return count >= LEAST_SAMPLES && 3 * count > 2 * beside.getOrDefault(method, 0);
  }
}
