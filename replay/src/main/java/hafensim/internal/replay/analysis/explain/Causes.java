package hafensim.internal.replay.analysis.explain;

import java.util.List;

/**
 * The results of testing an incident's suspects, with a line for each.
 *
 * @param tested those without which a replay lost the incident, or that the log shows by itself
 * @param justBefore those that are not known to be causes, each with the reason
 */
public record Causes(List<String> tested, List<String> justBefore) {
  static final Causes NONE = new Causes(List.of(), List.of());
}
