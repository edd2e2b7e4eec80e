package hafensim.internal.replay.scenario.expr;

import hafensim.internal.sim.view.Table;

/**
 * A class that a check names, or a pattern of classes.
 *
 * @param table the one whose rows have such classes
 * @param offset where it is in the check's text
 */
public record ClassName(Table table, String text, boolean pattern, int offset) {
  public boolean matches(String name) {
    return pattern ? new Wildcard(text).matches(name) : text.equals(name);
  }
}
