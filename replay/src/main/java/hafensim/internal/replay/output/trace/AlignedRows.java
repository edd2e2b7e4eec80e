package hafensim.internal.replay.output.trace;

import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** Columns padded to line up. */
public final class AlignedRows implements Rows {
  private final Writer out;
  private final List<List<String>> lines = new ArrayList<>();

  AlignedRows(Writer out, List<String> columns) {
    this.out = out;
    lines.add(columns);
  }

  @Override
  public void add(List<Datum> row) {
    lines.add(
        row.stream().map(cell -> cell instanceof Datum.Absent ? "-" : Cells.text(cell)).toList());
  }

  @Override
  public void close() {
    try {
      out.write(align(lines));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The lines, with two spaces between columns. */
  public static String align(List<List<String>> lines) {
    int[] widths = new int[lines.isEmpty() ? 0 : lines.get(0).size()];
    for (List<String> line : lines) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], line.get(i).length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      StringBuilder padded = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        padded.append(line.get(i)).append(" ".repeat(widths[i] - line.get(i).length() + 2));
      }
      text.append(padded.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
