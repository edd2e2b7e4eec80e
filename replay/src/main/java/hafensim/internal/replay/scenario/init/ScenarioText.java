package hafensim.internal.replay.scenario.init;

import hafensim.internal.replay.output.text.Plain;
import hafensim.internal.replay.scenario.Check;
import hafensim.internal.replay.scenario.ScenarioWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The text of a bundled scenario, changed a check at a time so that its comments stay. Each check
 * has to be an item that starts a line with two spaces and a dash.
 */
final class ScenarioText {
  private final List<String> original;

  /** One for each original line, so that places stay true. Each has its line ends. */
  private final List<String> changed;

  ScenarioText(String text) {
    original = text.lines().toList();
    changed = new ArrayList<>(original.stream().map(line -> line + "\n").toList());
  }

  /** Gives a check these reasons to fail, by engine, in place of those that it had. */
  void mark(Check check, Map<String, String> known) {
    int first = check.place().line() - 1;
    Collections.fill(changed.subList(first, end(first)), "");
    changed.set(first, item(check.written(), known));
  }

  void leaveOut(Check check, String why) {
    commentOut(check.place().line() - 1, "  ", why);
  }

  void leaveOutGolden(String why) {
    commentOut(keyLine("golden"), "", why);
  }

  /** For when none of its checks is left, since the key cannot stand alone. */
  void leaveOutExpect() {
    int expect = keyLine("expect");
    if (expect >= 0) {
      changed.set(expect, "# " + changed.get(expect));
    }
  }

  private void commentOut(int first, String indent, String why) {
    for (int i = first; i < end(first); i++) {
      changed.set(i, indent + "# " + original.get(i).substring(indent.length()) + "\n");
    }
    changed.set(first, indent + "# Left out: " + Plain.line(why) + "\n" + changed.get(first));
  }

  private static String item(Map<String, String> written, Map<String, String> known) {
    Map<String, Object> keys = new LinkedHashMap<>(written);
    if (!known.isEmpty()) {
      keys.put("known", new TreeMap<>(known));
    }
    return new ScenarioWriter().check(keys).toString();
  }

  private int keyLine(String key) {
    return IntStream.range(0, original.size())
        .filter(i -> original.get(i).startsWith(key + ":"))
        .findFirst()
        .orElse(-1);
  }

  /** The next line that is indented no further than this one. */
  private int end(int first) {
    int end = first + 1;
    while (end < original.size() && indent(end) > indent(first)) {
      end++;
    }
    return end;
  }

  private int indent(int line) {
    return original.get(line).length() - original.get(line).stripLeading().length();
  }

  @Override
  public String toString() {
    return String.join("", changed);
  }
}
