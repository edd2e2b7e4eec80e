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
 * CSV with a header. Most cells stand still for most rows, so a row is the one above with changes.
 */
final class CsvRows implements Rows {
  private final Writer out;
  private final Datum[] above;

  /** The length of each cell in the line, without the comma after it. */
  private final int[] lengths;

  private char[] line;
  private int length;

  CsvRows(Writer out, List<String> columns) {
    this.out = out;
    above = new Datum[columns.size()];
    lengths = new int[columns.size()];
    char[] header = record(columns).toCharArray();
    write(header, header.length);
    line = (",".repeat(columns.size() - 1) + "\n").toCharArray();
    length = line.length;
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
    for (int i = 0, start = 0; i < above.length; start += lengths[i++] + 1) {
      Datum cell = row.get(i);
      if (!standsStill(cell, above[i])) {
        above[i] = cell;
        replace(i, start, spelt(cell, i));
      }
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

  private static String spelt(Datum cell, int column) {
    String text = Cells.text(cell);
    if (Datum.numeric(cell) || (cell instanceof Datum.Colour && column > 0)) {
      return text;
    }
    // The library has more to quote in a record's first cell.
    String quoted = record(column == 0 ? List.of(text, "") : List.of("", text));
    return column == 0
        ? quoted.substring(0, quoted.length() - 2)
        : quoted.substring(1, quoted.length() - 1);
  }

  private void replace(int column, int start, String text) {
    int end = start + lengths[column];
    int growth = text.length() - lengths[column];
    if (growth != 0) {
      line = length + growth > line.length ? Arrays.copyOf(line, 2 * (length + growth)) : line;
      System.arraycopy(line, end, line, end + growth, length - end);
      length += growth;
      lengths[column] = text.length();
    }
    text.getChars(0, text.length(), line, start);
  }

  private void write(char[] text, int count) {
    try {
      out.write(text, 0, count);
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
