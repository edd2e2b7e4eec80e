package hafensim.internal.replay.output.text;

import java.util.List;

/** Short paragraphs under headings, wrapped for a terminal. */
public final class Sections {
  private static final int MARGIN = 11;
  private static final int WIDTH = 100;

  private final StringBuilder text = new StringBuilder();

  /** Each of the lines starts on a line of its own. With none, the heading is left out too. */
  public void add(String heading, List<String> lines) {
    String lead = heading;
    for (String line : lines) {
      String rest = Plain.line(line);
      while (!rest.isEmpty()) {
        int space = rest.length() <= WIDTH - MARGIN ? -1 : rest.lastIndexOf(' ', WIDTH - MARGIN);
        int end = space <= 0 ? rest.length() : space;
        text.append(lead)
            .append(" ".repeat(MARGIN - lead.length()))
            .append(rest, 0, end)
            .append('\n');
        rest = rest.substring(end).stripLeading();
        lead = "";
      }
    }
  }

  public void add(String heading, String line) {
    add(heading, List.of(line));
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
