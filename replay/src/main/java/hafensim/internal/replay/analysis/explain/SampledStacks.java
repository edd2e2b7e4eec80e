package hafensim.internal.replay.analysis.explain;

import hafensim.internal.sim.input.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads sampled stacks, each with its top first. */
final class SampledStacks {
  private SampledStacks() {}

  /** The client's methods in a stack, the deepest first and each once. */
  static List<String> methods(List<Call> stack) {
    return stack.stream()
        .filter(call -> Call.isOfTheClient(call.type()))
        .map(Call::name)
        .distinct()
        .toList();
  }

  /**
   * The deepest method that over half of these lists of {@link #methods} have, and then those of
   * its callers that are as common. Empty if there is none.
   */
  static List<String> shared(List<List<String>> stacks) {
    Map<String, Integer> counts = new HashMap<>();
    stacks.forEach(stack -> stack.forEach(method -> counts.merge(method, 1, Integer::sum)));
    List<List<String>> common =
        stacks.stream()
            .map(
                stack ->
                    stack.stream()
                        .filter(method -> 2 * counts.getOrDefault(method, 0) > stacks.size())
                        .toList())
            .filter(stack -> !stack.isEmpty())
            .toList();
    return common.isEmpty()
        ? List.of()
        : commonest(commonest(common, stack -> stack.get(0)), stack -> stack).get(0);
  }

  /** The largest group of those that are alike, or the first such. There must be an item. */
  static <T> List<T> commonest(List<T> items, Function<T, ?> likeness) {
    Map<Object, List<T>> groups = new LinkedHashMap<>();
    items.forEach(
        item -> groups.computeIfAbsent(likeness.apply(item), key -> new ArrayList<>()).add(item));
    return groups.values().stream()
        .reduce((first, next) -> next.size() > first.size() ? next : first)
        .orElseThrow();
  }
}
