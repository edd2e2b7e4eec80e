package hafensim.internal.replay.output.trace;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import hafensim.internal.replay.output.text.Cells;
import hafensim.internal.sim.view.Datum;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * CSV with a header. Most cells stand still for most rows, so each is spelt only when it changes.
 */
final class CsvRows implements Rows {
  private final Writer out;
  private final Datum[] above;

  /** Each cell as it is written, with the comma or the end of the line after it. */
  private final char[][] cells;

  private char[] line = new char[0];

  CsvRows(Writer out, List<String> columns) {
    this.out = out;
    cells = new char[columns.size()][];
    above = new Datum[columns.size()];
    char[] header = record(columns).toCharArray();
    write(header, header.length);
  }

  private static String record(List<String> texts) {
    StringWriter text = new StringWriter();
    CsvWriter.builder()
        .lineDelimiter(LineDelimiter.LF)
        .bufferSize(0)
        .build(text)
        .writeRecord(texts);
    return text.toString();
  }

  @Override
  public void add(List<Datum> row) {
    int length = 0;
    for (int i = 0; i < cells.length; i++) {
      Datum cell = row.get(i);
      if (!standsStill(cell, above[i])) {
        above[i] = cell;
        cells[i] = spelt(cell, i);
      }
      if (length + cells[i].length > line.length) {
        line = Arrays.copyOf(line, 2 * (length + cells[i].length));
      }
      System.arraycopy(cells[i], 0, line, length, cells[i].length);
      length += cells[i].length;
    }
    write(line, length);
  }

  /** A record's own {@code equals} is slow until the optimising compiler has seen it. */
  private static boolean standsStill(Datum cell, @Nullable Datum was) {
    if (cell instanceof Datum.Real now) {
      return was instanceof Datum.Real old
          && Double.doubleToRawLongBits(now.value()) == Double.doubleToRawLongBits(old.value());
    } else if (cell instanceof Datum.Count now) {
      return was instanceof Datum.Count old && now.value() == old.value();
    }
    return cell.equals(was);
  }

  private char[] spelt(Datum cell, int column) {
    String text = Cells.text(cell);
    if (!Datum.numeric(cell) && !(cell instanceof Datum.Colour)) {
      // The library has more to quote in a record's first cell.
      String quoted = record(column == 0 ? List.of(text) : List.of("", text));
      text = quoted.substring(column == 0 ? 0 : 1, quoted.length() - 1);
    }
    char[] spelt = new char[text.length() + 1];
    text.getChars(0, text.length(), spelt, 0);
    spelt[text.length()] = column == cells.length - 1 ? '\n' : ',';
    return spelt;
  }

  private void write(char[] text, int length) {
    try {
      out.write(text, 0, length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
